//! The making of a room, and the messages in one.

use serde::{Deserialize, Serialize};
use starboard_engine::{Action, Seat};

use crate::{Fault, Key, RoomId, RoomView, SeatNumber};

/// Goes up only with a change that the other side would misread.
pub const VERSION: u32 = 1;
/// In characters.
pub const LONGEST_NAME: usize = 64;

/// The wish for a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewRoom {
    /// The game to be played there.
    pub record: String,
}

/// The answer to a [`NewRoom`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Created {
    /// Its id.
    pub room: RoomId,
}

/// What a client says in a room. Where a seat is optional, the server picks the sender's likeliest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs, reason = "docs/server.md has the table")]
pub enum ClientMessage {
    Hello {
        key: Key,
        name: Option<String>,
        version: Option<u32>,
    },
    Ping,
    Sit {
        seat: SeatNumber,
        name: Option<String>,
    },
    Stand {
        seat: SeatNumber,
    },
    Move {
        index: usize,
        #[serde(rename = "move")]
        text: String,
    },
    Resign {
        seat: Option<SeatNumber>,
    },
    OfferDraw {
        index: Option<usize>,
    },
    AskTakeback {
        index: Option<usize>,
    },
    Answer {
        accept: bool,
        index: Option<usize>,
    },
    Claim,
    CallOff,
    Rematch,
    PlayOn,
    Say {
        phrase: Phrase,
    },
}

impl ClientMessage {
    /// The message that asks for `action` after `ply` moves, unless only the referee may take it.
    pub fn asking_for(action: &Action, ply: usize) -> Option<Self> {
        let index = Some(ply);
        let number = |&seat: &Seat| SeatNumber(seat);
        Some(match action {
            Action::Move(_, mv) => Self::Move { index: ply, text: mv.to_string() },
            Action::Sit(seat, name) => Self::Sit { seat: number(seat), name: name.clone() },
            Action::Stand(seat) => Self::Stand { seat: number(seat) },
            Action::Resign(seat) => Self::Resign { seat: Some(number(seat)) },
            Action::OfferDraw(_) => Self::OfferDraw { index },
            Action::AskTakeback(_) => Self::AskTakeback { index },
            Action::AcceptDraw(_) | Action::GrantTakeback(_) => {
                Self::Answer { accept: true, index }
            }
            Action::DeclineDraw(_) | Action::DeclineTakeback(_) => {
                Self::Answer { accept: false, index }
            }
            Action::Abandon(_) => Self::Claim,
            Action::CallOff => Self::CallOff,
            _ => return None,
        })
    }
}

/// What the server says in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs, reason = "docs/server.md has the table")]
pub enum ServerMessage {
    Room(Box<RoomView>),
    Error(Fault),
    Said {
        seat: SeatNumber,
        phrase: Phrase,
    },
    Pong,
    /// One that a later server has, and that this client can do without.
    #[serde(other)]
    Other,
}

/// All that can be said. Each client has its own words for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names are the phrases")]
pub enum Phrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    OneMoment,
    Thanks,
    GoodGame,
    Bye,
}

impl Phrase {
    /// Every phrase, in the order of a game.
    pub const ALL: [Self; 8] = [
        Self::Hello,
        Self::GoodLuck,
        Self::WellPlayed,
        Self::Oops,
        Self::OneMoment,
        Self::Thanks,
        Self::GoodGame,
        Self::Bye,
    ];
}
