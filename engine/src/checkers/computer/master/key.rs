//! Hash keys, kept up move by move.

use crate::{Seat, checkers::Move, rng::scramble};

/// What `mv` by `seat` changes in the hash key of a position.
#[inline]
pub(super) fn key(seat: Seat, mv: Move) -> u64 {
    let Move::Marble { from, to } = mv else { return 0 };
    let [from, to] = [from, to].map(|hole| scramble((seat.index() << 8 | hole.index()) as u64));
    from ^ to
}
