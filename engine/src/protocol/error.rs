//! What can be wrong with a line.

use crate::{Objection, RulesError, UnknownLevel, daily::DailyError};

#[derive(Debug, thiserror::Error)]
pub(super) enum LineError {
    #[error("unknown {what} {word}")]
    Unknown { what: &'static str, word: String },
    #[error("the form is: {0}")]
    Usage(&'static str),
    #[error("{name} cannot be {value}; it is {expected}")]
    BadValue { name: String, value: String, expected: &'static str },
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    #[error(transparent)]
    Daily(#[from] DailyError),
    #[error("bad position: {0}")]
    Position(#[from] RulesError),
    #[error("bad move {text} (number {number} in the list): {error}")]
    Move { number: usize, text: String, error: Objection },
    #[error("{0} is for Starchess only")]
    ChessOnly(&'static str),
    #[error("perft was stopped before it had finished")]
    PerftStopped,
}

impl LineError {
    pub(super) fn unknown(what: &'static str, word: &str) -> Self {
        Self::Unknown { what, word: crate::text::excerpt(word) }
    }

    pub(super) fn bad_value(name: &str, value: &str, expected: &'static str) -> Self {
        Self::BadValue { name: name.into(), value: crate::text::excerpt(value), expected }
    }
}
