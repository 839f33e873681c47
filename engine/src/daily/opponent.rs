//! The daily opponent. Its move depends on the position alone.

use crate::{
    Seat,
    checkers::{Hole, Move, Position},
};

/// More than any move saves.
const DECISIVE: i32 = 100_000;

/// The move that saves most, counting the chain that it opens for either side.
pub(super) fn reply(position: &Position) -> Option<Move> {
    if position.winner().is_some() {
        return None;
    }
    let seat = position.turn();
    let rival = seat.after(1, 2);
    let ending = |mv| match position.after(mv).winner() {
        Some(winner) if winner == seat => DECISIVE,
        Some(_) => -DECISIVE,
        None => 0,
    };
    let advance = forward_moves(position).max_by_key(|&mv| {
        let next = position.after(mv);
        ending(mv) + 10 * saving(position, seat, mv) + 8 * best_saving(&next, seat)
            - 6 * best_saving(&next, rival)
    });
    let regroup = || {
        moves(position, seat)
            .max_by_key(|&mv| (ending(mv), position.gain(mv), -detour(&position.after(mv), seat)))
    };
    Some(advance.or_else(regroup).unwrap_or(Move::Pass))
}

/// The moves of `seat`, by ascending holes, which is what breaks ties.
pub(super) fn moves(position: &Position, seat: Seat) -> impl Iterator<Item = Move> {
    (position.marbles(seat).iter()).flat_map(|from| {
        position.destinations(from).iter().map(move |to| Move::Marble { from, to })
    })
}

pub(super) fn forward_moves(position: &Position) -> impl Iterator<Item = Move> {
    moves(position, position.turn()).filter(|&mv| position.gain(mv) > 0)
}

/// What a marble on `hole` still has to do. Stragglers and marbles off the middle weigh more.
fn burden(position: &Position, seat: Seat, hole: Hole) -> i32 {
    let steps = i32::from(hole.distance(position.size().far_point(seat).tip()));
    steps * (100 + 3 * steps) + 10 * i32::from(hole.offset().abs())
}

pub(super) fn total_burden(position: &Position, seat: Seat) -> i32 {
    position.marbles(seat).iter().map(|hole| burden(position, seat, hole)).sum()
}

fn saving(position: &Position, seat: Seat, mv: Move) -> i32 {
    match mv {
        Move::Marble { from, to } => burden(position, seat, from) - burden(position, seat, to),
        Move::Pass => 0,
    }
}

pub(super) fn best_saving(position: &Position, seat: Seat) -> i32 {
    moves(position, seat).map(|mv| saving(position, seat, mv)).max().unwrap_or(0)
}

/// How far the marbles outside the far point are from its empty holes.
pub(super) fn detour(position: &Position, seat: Seat) -> i32 {
    let point = position.size().far_point(seat).holes();
    let empty = point - position.occupied();
    let nearest = |hole: Hole| empty.iter().map(|goal| hole.distance(goal)).min().unwrap_or(0);
    (position.marbles(seat) - point).iter().map(|hole| i32::from(nearest(hole))).sum()
}
