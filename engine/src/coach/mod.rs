//! Teaching: why a move is good, how good it was, and positions to be solved.
//!
//! ```
//! use starboard_engine::{Kind, Rules, coach};
//!
//! let position = Rules::new(Kind::Chess).parse("R5,K8,k10 w")?;
//! let reason = coach::reason(&position, position.parse_move("8-15")?);
//! assert_eq!(reason.to_string(), "it is checkmate");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chances;

mod exercise;
mod flaw;
mod judgement;
mod puzzles;
mod reasons;
mod review;
mod slip;
mod threats;

#[allow(deprecated)]
pub use crate::deprecated::Progress;
pub use chances::{Curve, Prospect};

pub use exercise::{Exercise, Feedback, Goal, Miss};
pub use flaw::Flaw;
pub use judgement::{Advice, Judgement, advise, judge, value_of_last_move};
pub use puzzles::{
    Acquaintance, BadPuzzle, Puzzle, RatedPuzzle, Theme, compose, compose_rated, next_puzzle,
    puzzle_of_the_day, puzzle_rating, puzzles, rated_puzzles, read_puzzles,
};
pub use reasons::{Why, reason};
pub use review::{Grade, Loss, Review};
pub use threats::{attacked_men, longest_threat};

/// The fewest moves in which ten marbles can cross the empty board; it has been proved.
pub const SOLITAIRE_MINIMUM: u32 = 27;
