//! What can be wrong with a record.

use crate::{EndingError, MoveError, PositionError, UnknownLevel, chess::SetupError};

/// A fault in a record, and the line where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct RecordError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a record. Text quoted from it is shortened and kept on one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    #[error("the record is empty")]
    Empty,
    #[error("the record is larger than {} bytes", super::MAX_BYTES)]
    TooLarge,
    #[error("the record has more than {1} {0}")]
    TooMany(&'static str, usize),
    #[error("a tag is written as [Name \"value\"], on one line")]
    MalformedTag,
    #[error("the {0} that opens here is never closed")]
    Unclosed(&'static str),
    #[error("the tag {0} is given twice")]
    TagTwice(String),
    #[error("{tag} cannot be {value}; it is {expected}")]
    BadTag { tag: &'static str, value: String, expected: &'static str },
    #[error("the tag {0} does not fit {1}")]
    TagOutOfPlace(String, &'static str),
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("FEN: {0}")]
    Position(#[from] PositionError),
    #[error("move {round}, {text}: {error}")]
    Move { round: usize, text: String, error: MoveError },
    #[error("{0} is not a result for this table")]
    BadResult(String),
    #[error("the result is given as {given}, but the game ended {actual}")]
    WrongResult { given: String, actual: String },
    #[error("the result {0} does not fit the way that the game is said to have ended")]
    WrongTermination(String),
    #[error(transparent)]
    Ending(#[from] EndingError),
    #[error("a second game begins, where only one is expected")]
    SecondGame,
}

impl Cause {
    pub(super) const fn at(self, line: usize) -> RecordError {
        RecordError { line, cause: self }
    }
}
