//! Everything about Star Checkers and Starchess that is true without a screen.
//!
//! ```
//! use starboard_engine::{Action, GameConfig, Kind, Level, Match, Mode, Rules, Seat, computer};
//!
//! let game = GameConfig::new(Rules::new(Kind::Checkers)).game(1);
//! let mut table = Match::new(game, Mode::Play);
//!
//! let hop = table.game().position().parse_move("4-15")?;
//! table.apply(Action::Move(Seat::FIRST, hop))?;
//! let refusal = table.apply(Action::Move(Seat::FIRST, hop)).unwrap_err();
//! assert_eq!(refusal.to_string(), "it is not your turn");
//!
//! let reply = computer::choose(table.game(), Level::Sharp).ok_or("no move")?;
//! table.apply(Action::Move(Seat::SECOND, reply))?;
//! assert_eq!(table.ply(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`checkers`] and [`chess`] hold each game's moves and computer players. [`Rules`], [`Position`]
//! and [`Move`] give both one face, a [`Game`] adds history and players, and a [`Match`] is a game
//! being played. [`lineup`] describes one in the terms that a table needs. [`record`], [`link`] and
//! [`protocol`] are the text interfaces, and [`daily`] is the game of the day. [`coach`] explains,
//! grades and sets moves, [`analysis`] gives the best lines, and [`notes`] keeps what is said of them.
//! The computer plays as a [`Rung`], against which a person earns a [`Rating`].
#![warn(missing_docs)]

pub mod analysis;
pub mod bench;
mod bit_set;
pub mod checkers;
pub mod chess;
mod clock;
pub mod coach;
mod colour;
pub mod computer;
mod config;
pub mod daily;
mod deprecated;
mod game;
mod hex_grid;
mod identity;
#[allow(missing_docs)]
mod ladder;
mod level;
pub mod lineup;
pub mod link;
mod matches;
mod network;
pub mod notes;
mod outcome;
mod perft;
mod position;
pub mod protocol;
mod ranking;
mod rating;
pub mod record;
mod rng;
mod rules;
mod search;
mod seat;
mod seating;
mod text;
pub mod tuning;
mod weights;

pub use clock::{Clocks, TimeControl};
pub use colour::Colour;
pub use config::{GameConfig, Odds};
#[allow(deprecated)]
pub use deprecated::{Dice, Thought};
pub use game::{EndingError, Game, Player};
pub use identity::Identity;
pub use ladder::{Character, Rung};
pub use level::{Level, UnknownLevel};
pub use matches::{Action, Attempt, Controller, Match, Mode, Mover, Pending, Refusal, RoomError};
pub use outcome::{Outcome, Reason};
pub use perft::perft;
pub use position::{Kind, Move, MoveError, Objection, Position, PositionError};
pub use ranking::Rank;
pub use rating::{Rating, Unrated};
pub use rng::Rng;
pub use rules::{HouseRule, OptionError, Rules, RulesError};
pub use search::{Limits, Score, SearchResult};
pub use seat::{Seat, Seats};
pub use seating::Verdict;
