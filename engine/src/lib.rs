//! Everything about Star Checkers and Starchess that is true without a screen.
//!
//! [`checkers`] and [`chess`] hold each game's rules and computer players. [`Position`] and
//! [`Move`] give both one face, a [`Game`] adds history and players, and [`lineup`] describes a
//! game in the terms that a table needs. [`record`], [`link`] and [`protocol`] are the text
//! interfaces, and [`daily`] is the game of the day. [`coach`] explains, grades and sets moves.
//!
//! ```
//! use starboard_engine::{Game, Position, checkers::TableSize};
//!
//! let mut game = Game::new(Position::checkers(TableSize::Two));
//! game.play_text("4-15")?;
//! assert_eq!(game.position().legal_moves().len(), 14);
//! # Ok::<(), starboard_engine::MoveError>(())
//! ```
#![warn(missing_docs)]

pub mod bench;
mod bit_set;
pub mod checkers;
pub mod chess;
mod clock;
pub mod coach;
pub mod computer;
pub mod daily;
mod deprecated;
mod game;
mod hex_grid;
mod level;
pub mod lineup;
pub mod link;
mod outcome;
mod perft;
mod position;
pub mod protocol;
pub mod record;
mod rng;
mod rules;
mod search;
mod seat;
mod text;
pub mod tuning;
mod weights;

pub use clock::{Clocks, TimeControl};
#[allow(deprecated)]
pub use deprecated::{Dice, Thought};
pub use game::{EndingError, Game, Player};
pub use level::{Level, UnknownLevel};
pub use outcome::{Outcome, Reason};
pub use perft::perft;
pub use position::{Kind, Move, MoveError, NotationError, Position, PositionError};
pub use rng::Rng;
pub use rules::{HouseRule, Rules};
pub use search::{Limits, Score, SearchResult};
pub use seat::{Seat, Seats};
