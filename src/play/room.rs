//! A match whose referee is elsewhere. Actions are passed on, and the table follows what comes back.

use bevy::prelude::*;
use starboard_engine::{Action, Seats};

/// What a room knows of its players, and of this device's way to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Presence {
    /// The seats that this device holds.
    pub(crate) own: Seats,
    /// The seats whose people are not connected.
    pub(crate) offline: Seats,
    pub(crate) wanting_rematch: Seats,
    pub(crate) wanting_places: Seats,
    /// The minutes, rounded up, until the player to move has been away for long enough to claim.
    pub(crate) minutes_to_claim: Option<u64>,
    pub(crate) is_cut_off: bool,
    /// Whether something has been asked for that the server has not answered.
    pub(crate) is_asking: bool,
}

/// An action for the room's referee, chosen after this many moves.
#[derive(Message)]
pub(crate) struct Relayed(pub(crate) Action, pub(crate) usize);
