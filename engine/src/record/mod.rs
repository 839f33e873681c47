//! Games as text, in the style of PGN.
//!
//! ```
//! use starboard_engine::record;
//!
//! let game = record::read("[Game \"Starchess\"]\n[Setup \"KNBQR/RQBNK\"]\n\n1. 12-14 26-24 *")?;
//! assert_eq!(game.moves().len(), 2);
//! assert_eq!(record::read(&record::write(&game))?, game);
//! # Ok::<(), record::RecordError>(())
//! ```

mod decode;
mod error;
mod outline;
mod read;
mod result;
mod tags;
mod tokens;
mod write;

pub use decode::{FileError, decode, open, open_all, read_bytes};
pub use error::{Cause, RecordError};
pub use outline::{Outline, outline};
pub use read::{read, read_all};
pub use write::write;

/// The largest file that is read, in bytes. It holds several thousand games.
pub const MAX_BYTES: usize = 4 << 20;
const MAX_GAMES: usize = 10_000;
const MAX_TAGS: usize = 200;
const MAX_TAG_LENGTH: usize = 2_000;
/// More than the moves and move numbers of the longest game that the rules allow.
const MAX_WORDS: usize = 30_000;
const MAX_NESTING: usize = 200;
