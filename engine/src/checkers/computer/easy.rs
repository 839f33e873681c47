//! Easy heads for home, overlooks long chains and often wanders.

use crate::{
    Rng,
    checkers::{Move, MoveList, Position},
};

const WANDER_PERCENT: u32 = 35;
/// With only this many marbles out, even a beginner keeps to the point.
const FOCUSED_WITH: usize = 3;
const DOUBLE_HOP_PERCENT: u32 = 30;

/// Chooses among shuffled `moves`, of which at least one gains.
pub(super) fn choose(position: &Position, moves: &[Move], rng: &mut Rng) -> Option<Move> {
    let most_hops = if rng.chance(DOUBLE_HOP_PERCENT) { 2 } else { 1 };
    let noticed: MoveList = (moves.iter().copied())
        .filter(|&mv| position.gain(mv) >= 0 && position.path(mv).len() <= most_hops + 1)
        .collect();
    if position.stragglers(position.turn()).len() > FOCUSED_WITH
        && rng.chance(WANDER_PERCENT)
        && let Some(aimless) = rng.pick(&noticed)
    {
        return Some(aimless);
    }
    let furthest = |moves: &[Move]| {
        moves
            .iter()
            .copied()
            .filter(|&mv| position.gain(mv) > 0)
            .max_by_key(|&mv| position.gain(mv))
    };
    furthest(&noticed).or_else(|| furthest(moves))
}
