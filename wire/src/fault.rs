//! Refusals, over HTTP and in a room alike.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use starboard_engine::{MoveError, Refusal};

/// Why the server did not do something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    /// For programs.
    pub code: Code,
    /// For people.
    pub message: String,
}

/// The kind of a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "docs/server.md has the table")]
pub enum Code {
    BadMessage,
    BadKey,
    BadRecord,
    BadDate,
    NotFound,
    UnsupportedVersion,
    NotYourTurn,
    NotAllowed,
    IllegalMove,
    Stale,
    SeatTaken,
    GameOver,
    Unfinished,
    DayClosed,
    TooLarge,
    RateLimited,
    TooManyRooms,
    TooManySockets,
    TooManyWatchers,
    Busy,
    Storage,
    /// One that a later server has.
    #[serde(other)]
    Other,
}

impl Code {
    /// The fault of this kind that says `message`.
    pub fn with(self, message: impl Display) -> Fault {
        Fault { code: self, message: message.to_string() }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::Move(MoveError::GameOver) => Code::GameOver,
            Refusal::Move(_) => Code::IllegalMove,
            Refusal::NotYourTurn | Refusal::NotYourSeat | Refusal::NotBegun => Code::NotYourTurn,
            Refusal::SeatTaken => Code::SeatTaken,
            _ => Code::NotAllowed,
        };
        code.with(refusal)
    }
}
