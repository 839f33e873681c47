//! The sockets in a room, and what is sent to them.

use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use starboard_engine::Seats;
use starboard_wire::{Code, Fault, RoomView, ServerMessage};
use tokio::sync::mpsc;

use super::state::Room;
use crate::keys::KeyHash;

/// A client that is this many messages behind is dropped, so that nobody waits for it.
const OUTBOX: usize = 64;
/// Beyond this many tabs and devices, a player's oldest socket makes way.
const SOCKETS_A_PLAYER: usize = 8;
const PHRASE_GAP: Duration = Duration::from_secs(2);

/// A message on its way to a socket.
#[derive(Clone)]
pub(crate) struct Letter {
    pub(crate) text: Utf8Bytes,
    /// Whether it is news of a timed game, whose clocks want the socket's lag measured.
    pub(crate) is_timed: bool,
}

impl Letter {
    pub(crate) fn of(message: &ServerMessage) -> Self {
        let is_timed = matches!(message, ServerMessage::Room(view) if view.clocks.is_some());
        Self { text: serde_json::to_string(message).unwrap_or_default().into(), is_timed }
    }
}

pub(super) struct Guest {
    id: u64,
    pub(super) key: KeyHash,
    pub(super) name: Option<String>,
    /// `None` once it has been dropped.
    outbox: Option<mpsc::Sender<Letter>>,
    spoke_at: Option<Instant>,
}

impl Guest {
    pub(super) fn send(&mut self, letter: Letter) {
        self.outbox.take_if(|outbox| outbox.try_send(letter).is_err());
    }

    pub(super) fn count_phrase(&mut self) -> Result<(), Fault> {
        if self.spoke_at.is_some_and(|at| at.elapsed() < PHRASE_GAP) {
            return Err(Code::RateLimited
                .with(format!("the limit is one phrase in {} seconds", PHRASE_GAP.as_secs())));
        }
        self.spoke_at = Some(Instant::now());
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Guests {
    present: Vec<Guest>,
    admitted: u64,
}

impl Guests {
    pub(super) fn admit(
        &mut self,
        room: &Room,
        key: KeyHash,
        name: Option<String>,
        most_watchers: usize,
    ) -> Result<(u64, mpsc::Receiver<Letter>), Fault> {
        if room.seats_of(&key).is_empty() {
            let watchers = self.present.iter().filter(|it| room.seats_of(&it.key).is_empty());
            if watchers.count() >= most_watchers + room.live.pending().vacant.count() {
                return Err(Code::TooManyWatchers
                    .with(format!("the limit is {most_watchers} watchers in a room")));
            }
        } else {
            let newest_first = self.present.iter_mut().rev().filter(|it| it.key == key);
            newest_first.skip(SOCKETS_A_PLAYER - 1).for_each(|guest| guest.outbox = None);
        }
        let (outbox, letters) = mpsc::channel(OUTBOX);
        self.admitted += 1;
        self.present.push(Guest {
            id: self.admitted,
            key,
            name,
            outbox: Some(outbox),
            spoke_at: None,
        });
        Ok((self.admitted, letters))
    }

    pub(super) fn get(&mut self, id: u64) -> Option<&mut Guest> {
        self.present.iter_mut().find(|guest| guest.id == id)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.present.is_empty()
    }

    pub(super) fn forget_leavers(&mut self) {
        self.present.retain(|guest| guest.outbox.as_ref().is_some_and(|it| !it.is_closed()));
    }

    /// The seats that somebody here holds.
    pub(super) fn online(&self, room: &Room) -> Seats {
        self.present.iter().flat_map(|guest| room.seats_of(&guest.key).iter()).collect()
    }

    pub(super) fn tell_all(&mut self, message: &ServerMessage) {
        let letter = Letter::of(message);
        self.present.iter_mut().for_each(|guest| guest.send(letter.clone()));
    }

    /// Sends `view` to everybody, or `only` to one. All watchers share one copy.
    pub(super) fn show(&mut self, room: &Room, view: RoomView, only: Option<u64>) {
        let (mut message, mut watchers_copy) = (ServerMessage::Room(Box::new(view)), None);
        for guest in self.present.iter_mut().filter(|it| only.is_none_or(|id| it.id == id)) {
            let you = room.seats_of(&guest.key);
            if let ServerMessage::Room(view) = &mut message {
                view.you = you;
            }
            guest.send(match you.is_empty() {
                true => watchers_copy.get_or_insert_with(|| Letter::of(&message)).clone(),
                false => Letter::of(&message),
            });
        }
    }
}
