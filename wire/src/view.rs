//! A room as it stands, whole.

use serde::{Deserialize, Serialize};
use starboard_engine::{
    Match, Mode, Mover, Pending, Seat, Seats,
    protocol::result_name,
    record::{self, RecordError},
};

use crate::{SeatNumber, VERSION, seats::list};

/// What a client is sent on entering a room, and after every change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    /// The server's [`VERSION`].
    pub version: u32,
    /// The single moves so far.
    pub moves: Vec<String>,
    /// The position after them.
    pub position: String,
    /// `none`, `draw`, or `p1win` to `p6win`.
    pub result: String,
    /// The seats that the receiver's key holds.
    #[serde(with = "list")]
    pub you: Seats,
    /// Who is in each seat, or `None` for a free one.
    pub seats: Vec<Option<Occupant>>,
    /// The milliseconds left on each clock, in a timed game.
    pub clocks: Option<[u64; 2]>,
    /// The person whose move is awaited.
    pub turn: Option<SeatNumber>,
    /// If they are not connected, the milliseconds until the others may claim.
    pub claim_in: Option<u64>,
    /// The seats that have asked for a rematch.
    #[serde(with = "list")]
    pub rematch: Seats,
    /// The seats that have asked to play on for places.
    #[serde(with = "list")]
    pub play_on: Seats,
    /// Free seats, offers and absences.
    pub pending: Unsettled,
    /// The game, with the clocks as they read now.
    pub record: String,
}

/// Whoever has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// A person's name, which may be empty, or the computer's level or rung.
    pub name: String,
    /// Whether they are connected. The computer always is.
    pub online: bool,
    /// The level that plays the seat now, if the computer does. For a rung it is the nearest below.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
}

/// A [`Pending`], as it is sent and as the server stores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Unsettled {
    #[serde(with = "list")]
    vacant: Seats,
    #[serde(with = "list")]
    absent: Seats,
    draw: Option<SeatNumber>,
    takeback: Option<SeatNumber>,
    #[serde(with = "list")]
    undecided: Seats,
    #[serde(with = "list")]
    declined: Seats,
}

impl From<Pending> for Unsettled {
    fn from(Pending { vacant, absent, draw, takeback, undecided, declined, .. }: Pending) -> Self {
        let [draw, takeback] = [draw, takeback].map(|seat| seat.map(SeatNumber));
        Self { vacant, absent, draw, takeback, undecided, declined }
    }
}

impl From<Unsettled> for Pending {
    fn from(sent: Unsettled) -> Self {
        let mut pending = Self::default();
        (pending.vacant, pending.absent) = (sent.vacant, sent.absent);
        (pending.undecided, pending.declined) = (sent.undecided, sent.declined);
        [pending.draw, pending.takeback] = [sent.draw, sent.takeback].map(|it| it.map(|it| it.0));
        pending
    }
}

/// Why a client cannot show a room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ViewError {
    #[error("its server speaks version {0}, and this Starboard version {VERSION}")]
    Version(u32),
    #[error("it needs a newer Starboard: {0}")]
    Record(#[from] RecordError),
    #[error("its server plays by rules that this Starboard does not know")]
    Rules,
}

impl RoomView {
    /// `live` as a watcher sees it, with people connected in the `online` seats.
    pub fn of(live: &Match, online: Seats) -> Self {
        let game = live.game();
        let occupant = |seat: Seat| {
            let (player, rung) = (game.player(seat), game.first_rung(seat));
            let name = player.name.clone().or(rung.map(|it| it.to_string())).unwrap_or_default();
            (!live.pending().vacant.contains(seat)).then(|| Occupant {
                name,
                online: rung.is_some() || online.contains(seat),
                level: player.level.map(|level| level.to_string()),
            })
        };
        let readings = |clocks: starboard_engine::Clocks| {
            [Seat::FIRST, Seat::SECOND].map(|seat| clocks.left(seat).as_millis() as u64)
        };
        Self {
            version: VERSION,
            moves: game.moves().iter().map(ToString::to_string).collect(),
            position: game.position().to_string(),
            result: result_name(game.outcome()),
            you: Seats::default(),
            seats: game.start().seats().map(occupant).collect(),
            clocks: game.clocks.map(readings),
            turn: if let Mover::Person(seat) = live.mover() {
                Some(SeatNumber(seat))
            } else {
                None
            },
            claim_in: None,
            rematch: Seats::default(),
            play_on: Seats::default(),
            pending: live.pending().into(),
            record: record::write(game),
        }
    }

    /// The match as its receiver has it. Its moves are played through, and must give what the
    /// server says they do, so that no game is misread.
    pub fn read(&self) -> Result<Match, ViewError> {
        if self.version != VERSION {
            return Err(ViewError::Version(self.version));
        }
        let game = record::read(&self.record)?;
        if game.position().to_string() != self.position
            || result_name(game.outcome()) != self.result
        {
            return Err(ViewError::Rules);
        }
        let you = game.start().seats().filter(|&seat| self.you.contains(seat)).collect();
        Ok(Match::new(game, Mode::Joined(you)).with_pending(self.pending.into()))
    }

    /// The seats whose people are not connected.
    pub fn offline(&self) -> Seats {
        let seats = Seat::all(Seat::MAX).zip(&self.seats);
        seats
            .filter(|(_, it)| it.as_ref().is_some_and(|it| !it.online))
            .map(|(seat, _)| seat)
            .collect()
    }
}
