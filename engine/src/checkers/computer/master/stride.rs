//! The move that another player in a crowd is expected to make.

use crate::{
    checkers::{Holes, Move, Position},
    rng::scramble,
};

/// Tells whether a move brings home the last marble that the player to move needs there.
#[inline]
pub(super) fn last_arrival(position: &Position) -> impl Fn(Move) -> bool {
    let seat = position.turn();
    let goal = position.rules().goal(seat);
    let last_holes = if position.arrivals_needed(seat) == 1 { goal } else { Holes::EMPTY };
    move |mv| matches!(mv, Move::Marble { from, to } if last_holes.contains(to) && !goal.contains(from))
}

/// A finish, or else a move of the greatest gain chosen by `lot`; a pass if every move loses ground.
pub(super) fn longest_stride(position: &Position, lot: u64) -> Move {
    if position.sits_out(position.turn()) {
        return Move::Pass;
    }
    let (point, reach) = (position.size().far_point(position.turn()), position.reach());
    let (finishes, mut best) = (last_arrival(position), (0, Move::Pass));
    for from in position.marbles(position.turn()).iter() {
        for to in (reach.destinations(from) & point.onward(from, false)).iter() {
            let mv = Move::Marble { from, to };
            if finishes(mv) {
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
