//! Normal always plays a move of the greatest gain.

use crate::checkers::{Move, Position};

/// Chooses among shuffled `moves`, of which at least one gains.
pub(super) fn choose(position: &Position, moves: &[Move]) -> Option<Move> {
    (moves.iter().copied()).max_by_key(|&mv| (position.gain(mv), !position.hands_over_the_win(mv)))
}
