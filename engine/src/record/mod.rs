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

mod asides;
mod decode;
mod error;
mod file;
mod foreign;
mod limits;
mod moves;
mod movetext;
mod outline;
mod position;
mod read;
mod result;
mod stored;
mod tags;
mod tokens;
mod words;
mod write;

pub use decode::decode;
pub use error::{Cause, Fault, ReadError, RecordError};
pub use file::{FileError, open, open_all, open_each, read_bytes};
pub use limits::MAX_BYTES;
pub use outline::{Outline, outline};
pub use position::read_position;
pub use read::{read, read_all, read_each};
pub use stored::{is_stored_variant, read_stored, write_stored};
pub use write::{Notation, write, write_in};
