//! The Daily Opening: one game of Star Checkers for each date, the same for everybody.
//!
//! Results are compared across platforms and releases, so nothing here may change, and nothing
//! here depends on the computer's levels or on the order in which moves are generated.
//!
//! ```
//! use starboard_engine::daily;
//!
//! let date = daily::parse_date("2026-12-25")?;
//! let game = daily::game(date);
//! assert_eq!((game.moves().len(), daily::date_of(&game)), (4, Some(date)));
//! # Ok::<(), daily::DailyError>(())
//! ```

mod error;
mod game;
mod margin;
mod opening;
mod opponent;
mod par;
mod report;

pub use error::DailyError;
pub(crate) use game::TAG;
pub use game::{date_of, finished, game, parse_date, red_moves, replay, reply, score};
pub use jiff::civil::Date;
pub use margin::Finish;
pub use opening::OPENING_MOVES;
pub use par::par;
pub(crate) use par::par_unless;
pub use report::{NAME_LENGTH, Report};
