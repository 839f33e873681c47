//! What is stored: RON texts that each carry the format's version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use starboard_engine::record::{self, RecordError};

use crate::play::{Sitting, Slot};

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub(super) enum FormatError {
    #[error("it was written by a newer Starboard, in format {0}")]
    Newer(u32),
    #[error("it is damaged at {0}")]
    Syntax(#[from] ron::error::SpannedError),
    #[error("its record is wrong at {0}")]
    Record(#[from] RecordError),
}

/// All that every format, past or future, has in common.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    version: u32,
    /// The whole game, with any moves that have been undone.
    record: String,
    viewed: usize,
}

#[derive(Serialize, Deserialize)]
struct LastPlayed {
    version: u32,
    slot: Slot,
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    match ron::from_str(text)? {
        Versioned { version } if version > VERSION => Err(FormatError::Newer(version)),
        _ => Ok(ron::from_str(text)?),
    }
}

pub(super) fn write_game(sitting: &Sitting) -> ron::Result<String> {
    ron::to_string(&SavedGame {
        version: VERSION,
        record: record::write(sitting.game()),
        viewed: sitting.viewed(),
    })
}

pub(super) fn read_game(text: &str, slot: Slot) -> Result<Sitting, FormatError> {
    let saved: SavedGame = read(text)?;
    Ok(Sitting::new(record::read(&saved.record)?, saved.viewed, Some(slot)))
}

pub(super) fn write_last_played(slot: Slot) -> ron::Result<String> {
    ron::to_string(&LastPlayed { version: VERSION, slot })
}

pub(super) fn read_last_played(text: &str) -> Result<Slot, FormatError> {
    read(text).map(|last: LastPlayed| last.slot)
}
