//! Finding the way on when no move gains, as when the last marble faces the wrong hole.

use std::collections::{HashSet, VecDeque};

use super::walls::Walls;
use crate::checkers::{Move, MoveList, Position};

/// Far more than any open point needs; only a long wall or a sealed point exhausts it.
const MOST_POSITIONS: usize = 5_000;

/// A move of the greatest gain among shuffled `moves`, none of which gains: the first of the
/// fewest sideways moves that lead to a gain.
pub(super) fn choose(position: &Position, moves: &[Move]) -> Option<Move> {
    let merit = |mv: Move| (position.gain(mv), !position.hands_over_the_win(mv));
    let greatest = moves.iter().map(|&mv| merit(mv)).max()?;
    let candidates: MoveList = moves.iter().copied().filter(|&mv| merit(mv) == greatest).collect();

    let (seat, walls) = (position.turn(), Walls::facing(position));
    let mut seen = HashSet::from([position.marbles(seat)]);
    let mut queue: VecDeque<_> =
        candidates.iter().map(|&mv| (mv, position.after_own(mv))).collect();
    while let Some((first, reached)) = queue.pop_front()
        && seen.len() < MOST_POSITIONS
    {
        if !seen.insert(reached.marbles(seat)) {
            continue;
        }
        for mv in reached.legal_moves() {
            let next = reached.after_own(mv);
            if reached.gain(mv) >= 0 && walls.is_dead_end(&next) {
                continue;
            }
            if reached.gain(mv) + position.gain(first) > 0 || next.is_home(seat) {
                return Some(first);
            }
            if reached.gain(mv) == 0 && !seen.contains(&next.marbles(seat)) {
                queue.push_back((first, next));
            }
        }
    }
    walls.nearest(position, &candidates)
}
