//! A novice makes the best move that it notices. It misses long chains, and hops that lead
//! sideways or back, and forgets its last marbles.

use crate::{
    Rng,
    checkers::{Hole, Move, Position},
};

/// How many marbles at the rear can slip its mind.
const STRAGGLERS: usize = 2;
/// A novice that sees this many hops sees any chain.
const LONGEST_CHAIN: usize = 8;

/// Chooses among shuffled `moves`, of which at least one gains. `attention` is a percentage.
pub(super) fn choose(
    position: &Position,
    moves: &[Move],
    attention: u32,
    rng: &mut Rng,
) -> Option<Move> {
    let point = position.size().far_point(position.turn());
    let most_hops = (0..LONGEST_CHAIN).take_while(|_| rng.chance(attention)).count();
    let sees_detours = rng.chance(attention * attention / 100);
    let mut rear: Vec<_> = position.marbles(position.turn()).iter().collect();
    rear.sort_by_key(|&hole| std::cmp::Reverse(point.steps_from(hole)));
    rear.truncate(if rng.chance(attention) { 0 } else { STRAGGLERS });

    let is_noticed = |mv: Move| match position.path(mv)[..] {
        [from, ..] if rear.contains(&from) => false,
        [from, to] if from.neighbours().contains(to) => true,
        ref path => {
            let is_onward = |&[from, to]: &[Hole; 2]| point.steps_from(to) < point.steps_from(from);
            path.len() <= most_hops + 1 && (sees_detours || path.array_windows().all(is_onward))
        }
    };
    // Once it notices nothing that gains, it looks again and finds the plainest move.
    let appeal = |&mv: &Move| {
        let sign = if is_noticed(mv) { 1 } else { -1 };
        (!position.hands_over_the_win(mv), sign * position.gain(mv))
    };
    moves.iter().copied().filter(|&mv| position.gain(mv) > 0).max_by_key(appeal)
}
