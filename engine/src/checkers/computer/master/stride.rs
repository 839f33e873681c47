//! The move that a rival in a crowd is expected to make.

use super::onward::onward;
use crate::{
    checkers::{Holes, Move, Position},
    rng::scramble,
};

/// Whether `mv` brings a marble to the last empty hole of its far point.
#[inline]
pub(super) fn fills_point(position: &Position, mv: Move) -> bool {
    let point = position.size().far_point(position.turn()).holes();
    matches!(mv, Move::Marble { from, to } if point - position.occupied() == Holes::of(to) && !point.contains(from))
}

/// A win, or else a move of the greatest gain chosen by `lot`; a pass if every move loses ground.
pub(super) fn longest_stride(position: &Position, lot: u64) -> Move {
    let (point, ladders) = (position.size().far_point(position.turn()), position.ladders());
    let mut best = (0, Move::Pass);
    for from in position.marbles(position.turn()).iter() {
        for to in (ladders.destinations(from) & onward(point, from, false)).iter() {
            let mv = Move::Marble { from, to };
            if fills_point(position, mv) {
                return mv;
            }
            let luck = scramble(lot << 16 | (from.index() << 8 | to.index()) as u64);
            let rank = u64::from(point.steps_from(from) - point.steps_from(to)) << 56 | luck >> 8;
            if rank > best.0 {
                best = (rank, mv);
            }
        }
    }
    best.1
}
