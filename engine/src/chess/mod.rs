//! Starchess: László Polgár's chess on a star of 37 cells.
//!
//! ```
//! use starboard_engine::chess::{DeadPawns, Position};
//!
//! let position = Position::parse("R5,K8,k10 w", DeadPawns::Frozen)?;
//! let mate = position.parse_move("8-15")?;
//! assert_eq!(position.describe(mate), "K8-15#");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attacks;
mod board;
pub(crate) mod computer;
mod ending;
mod endings;
mod fen;
mod letters;
mod lines;
pub(crate) mod mate;
mod moves;
mod notation;
mod piece;
mod position;
mod refusal;
mod setup;
pub(crate) mod tactics;
mod threats;
mod validation;

pub use board::{Cell, Cells, DEAD_PAWN_CELLS, MUMMIES};
pub use letters::Letters;
pub use moves::MoveList;
pub use piece::{Piece, Role, Side};
pub use position::{DeadPawns, Move, Position};
pub use refusal::MoveError;
pub use setup::{Setup, SetupError};
pub use validation::{Draft, PositionError};
