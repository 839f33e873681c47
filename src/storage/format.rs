//! What is stored: RON texts that each carry the format's version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use starboard_engine::{daily::DailyError, record::RecordError};

use crate::language::{say, words};

/// The newest format that this release reads.
const VERSION: u32 = 2;

/// A value that is stored.
pub(super) trait Save: Serialize {
    /// Whether it holds a game with house rules. Only such values take format 2, so that a release
    /// without those rules leaves them alone and still opens the rest.
    fn has_variant(&self) -> bool {
        false
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("format {0}")]
    Newer(u32),
    #[error(transparent)]
    Syntax(#[from] ron::error::SpannedError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Daily(#[from] DailyError),
}

words! {
    FormatError: |error| match error {
        FormatError::Newer(format) => say!(newer_format, format),
        FormatError::Syntax(_) => say!(cut_short),
        FormatError::Record(error) => error.to_text(),
        FormatError::Daily(error) => error.to_text(),
    };
}

/// All that every format, past or future, has in common.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    value: T,
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    let (version, value) = match ron::from_str(text) {
        Ok(Stored { version, value }) => (version, Ok(value)),
        Err(error) => (ron::from_str(text).map_or(VERSION, |it: Versioned| it.version), Err(error)),
    };
    if version > VERSION { Err(FormatError::Newer(version)) } else { Ok(value?) }
}

pub(super) fn write(value: &impl Save) -> ron::Result<String> {
    ron::to_string(&Stored { version: if value.has_variant() { 2 } else { 1 }, value })
}
