//! Counting the move tree, the test of truth for move generation.

use crate::{
    Position, Rng, checkers, chess,
    search::{Budget, Stopped},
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

/// Whether [`perft`] would take days, by Knuth's estimate of a tree from random lines through it.
pub(crate) fn is_out_of_reach(root: &Position, depth: u32) -> bool {
    const PROBES: u64 = 32;
    const MOST_LINES: f64 = 1e13;
    let probe = |seed| {
        let mut rng = Rng::new(seed);
        (0..depth).try_fold((*root, 1.0), |(position, lines), _| {
            let moves = position.legal_moves();
            Some((position.play(rng.pick(&moves)?).ok()?, lines * moves.len() as f64))
        })
    };
    (0..PROBES).filter_map(probe).map(|(_, lines)| lines).sum::<f64>() / PROBES as f64 > MOST_LINES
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
