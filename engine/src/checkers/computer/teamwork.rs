//! Playing where the game goes on after a colour has finished.
//!
//! There a marble that is shut into its starting point is never let out: its colour cannot finish,
//! and if its partner shut it in, neither can that one.

use crate::{
    Seat,
    checkers::{Holes, Move, MoveList, Position},
};

/// A starting point is left in haste once a marble that is bound for it is this near to its tip.
const NEAR: usize = 7;

/// Narrows `moves` to those that shut no partner in and, when it is time, leave the own start.
pub(super) fn keep_points_open(position: &Position, moves: &mut MoveList) {
    let (rules, seat) = (position.rules(), position.turn());
    if moves.iter().any(|&mv| position.finishes(mv)) {
        return;
    }
    if position.partners_marbles(seat).intersects(rules.goal(seat)) {
        let shut_in = |mv| shut_in(&position.after_own(mv));
        let fewest = position.legal_moves().into_iter().map(shut_in).min();
        if !narrow(moves, |mv| Some(shut_in(mv)) == fewest) {
            *moves = position.legal_moves();
            narrow(moves, |mv| Some(shut_in(mv)) == fewest);
        }
    }
    let start = rules.size.start(seat);
    let is_coming =
        |&other: &Seat| rules.size.far_point(other) == start && !position.sits_out(other);
    if rules
        .size
        .seats()
        .filter(is_coming)
        .any(|it| position.marbles(it).intersects(start.rows(NEAR)))
    {
        let is_in_base =
            |mv| matches!(mv, Move::Marble { from, .. } if rules.base(seat).contains(from));
        narrow(moves, |mv| is_in_base(mv) && position.gain(mv) > 0);
    }
}

/// Keeps only the `wanted` moves, unless there are none. Says whether there were.
fn narrow(moves: &mut MoveList, wanted: impl Fn(Move) -> bool) -> bool {
    let kept: MoveList = moves.iter().copied().filter(|&mv| wanted(mv)).collect();
    let has_any = !kept.is_empty();
    if has_any {
        *moves = kept;
    }
    has_any
}

/// How many of the partners' marbles in the mover's far point have no way out that loses no ground.
fn shut_in(position: &Position) -> usize {
    let (rules, seat) = (position.rules(), position.turn());
    let (point, goal) = (rules.size.far_point(seat), rules.goal(seat));
    let theirs = position.partners_marbles(seat);
    let walls = position.occupied() - theirs;
    let (mut free, mut inside) = (Holes::ALL - goal - walls, goal - walls);
    while let Some(hole) = inside.iter().find(|&hole| {
        (hole.neighbours() | hole.hops(walls)).intersects(free - point.onward(hole, true))
    }) {
        free |= Holes::of(hole);
        inside -= Holes::of(hole);
    }
    (inside & theirs).len()
}

/// What the mover's partners would have after `mv`, by the `worth` of each one's best move.
pub(super) fn help(position: &Position, mv: Move, worth: impl Fn(&Position) -> i32) -> i32 {
    let after = position.after_own(mv);
    position.partners(position.turn()).map(|partner| worth(&after.with_turn(partner))).sum()
}

/// Sorts `moves` by the longest strides that they leave the partners, and keeps ties in order.
pub(super) fn put_helpful_last(position: &Position, moves: &mut [Move]) {
    let stride = |theirs: &Position| theirs.legal_moves().iter().map(|&mv| theirs.gain(mv)).max();
    if position.rules().has_teams() {
        moves.sort_by_cached_key(|&mv| help(position, mv, |it| stride(it).unwrap_or(0)));
    }
}
