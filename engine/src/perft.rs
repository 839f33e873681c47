//! Counting the move tree, the test of truth for move generation.

use crate::{
    Position, checkers, chess,
    thinking::{Budget, Stopped},
};

/// The number of lines of exactly `depth` single moves, unless `interrupted` says to stop.
pub fn perft(
    position: &Position,
    depth: u32,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<u64> {
    let budget = &mut Budget::new(None, interrupted);
    match position {
        Position::Checkers(root) => {
            count(root, depth, budget, checkers::Position::legal_moves, checkers::Position::after)
        }
        Position::Chess(root) => {
            count(root, depth, budget, chess::Position::legal_moves, chess::Position::after)
        }
    }
    .ok()
}

fn count<P, M: Copy, List: AsRef<[M]>>(
    position: &P,
    depth: u32,
    budget: &mut Budget,
    legal_moves: impl Copy + Fn(&P) -> List,
    after: impl Copy + Fn(&P, M) -> P,
) -> Result<u64, Stopped> {
    budget.tick()?;
    match depth {
        0 => Ok(1),
        1 => Ok(legal_moves(position).as_ref().len() as u64),
        _ => (legal_moves(position).as_ref().iter())
            .map(|&mv| count(&after(position, mv), depth - 1, budget, legal_moves, after))
            .sum(),
    }
}
