//! Star Checkers: the marble race on a star of 121 holes.
//!
//! ```
//! use starboard_engine::checkers::{Position, TableSize};
//!
//! let start = Position::start(TableSize::Two);
//! let hop = start.parse_move("4-15")?;
//! assert_eq!(start.gain(hop), 2);
//! # Ok::<(), starboard_engine::checkers::MoveError>(())
//! ```

mod board;
pub(crate) mod computer;
mod ending;
pub(crate) mod finish;
mod finishers;
mod house;
mod lattice;
mod long_hops;
mod moves;
mod notation;
mod position;
mod seating;

pub use board::{Hole, Holes, Point};
pub use ending::{COUNTDOWN_FROM, MOVE_LIMIT};
pub use house::HEAD_STARTS;
pub use moves::{MoveError, MoveList};
use position::LARGEST_ARMY;
pub use position::{MARBLES, Move, Position, PositionError};
pub use seating::TableSize;
