//! What can be wrong with a record.

use std::{fmt, path::Path};

use crate::{
    EndingError, MoveError, Objection, PositionError, RulesError, UnknownLevel, checkers,
    chess::{self, SetupError},
};

pub(super) const GAME_NAMES: &str = "Star Checkers or Starchess";

/// Why a file, or one game in it, was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The file, if the text came from one.
    pub file: Option<Box<Path>>,
    /// Which game it is, from 1, if the text holds several.
    pub game: Option<usize>,
    /// Counted from 1, unless the fault is in no one line.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(f, "{}: ", file.display()))?;
        self.game.iter().try_for_each(|game| write!(f, "game {game}, "))?;
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        self.fault.fmt(f)
    }
}

/// What is wrong with a file or a game: a [`Cause`], or something that none of those can say.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum Fault {
    #[error(transparent)]
    Record(#[from] Cause),
    #[error("move {round}, {text}: {error}")]
    Move { round: usize, text: String, error: Objection },
    #[error(transparent)]
    Rules(RulesError),
    #[error("this is a game of orthodox chess, not of {GAME_NAMES}")]
    OrthodoxChess,
    #[error("this is a picture, a document or some other file, not the record of a game")]
    NotARecord,
    #[error("{0}")]
    Unreadable(String),
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), ..self.into() }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { file: None, game: None, line: None, fault }
    }
}

/// Says as much of the fault as a [`Cause`] can.
impl From<ReadError> for RecordError {
    fn from(ReadError { line, fault, .. }: ReadError) -> Self {
        let not = |tag, value: &str, expected| Cause::BadTag { tag, value: value.into(), expected };
        let cause = match fault {
            Fault::Record(cause) => cause,
            Fault::Move { round, text, error } => {
                let nearest = match error {
                    Objection::NoResting { from, to } => {
                        checkers::MoveError::Unreachable(from, to).into()
                    }
                    _ => chess::MoveError::Unreadable.into(),
                };
                Cause::Move { round, text: format!("{text} ({error})"), error: nearest }
            }
            Fault::Rules(error) => {
                Cause::TagOutOfPlace(format!("HouseRules ({error})"), "the game")
            }
            Fault::OrthodoxChess => not("Game", "orthodox chess", GAME_NAMES),
            Fault::NotARecord | Fault::Unreadable(_) => {
                not("a record", "a picture or a document", "plain text")
            }
        };
        Self { line: line.unwrap_or(1), cause }
    }
}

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
    pub(super) fn at(self, line: usize) -> ReadError {
        Fault::from(self).at(line)
    }
}
