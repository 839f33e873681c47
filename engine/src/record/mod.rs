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
mod limits;
mod outline;
mod read;
mod result;
mod tags;
mod tokens;
mod write;

pub use decode::{FileError, decode, open, open_all, read_bytes};
pub use error::{Cause, RecordError};
pub use limits::MAX_BYTES;
pub use outline::{Outline, outline};
pub use read::{read, read_all};
pub use write::write;
