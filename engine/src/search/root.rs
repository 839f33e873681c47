//! Iterative deepening over the moves at the root.

use super::{
    Window,
    value::{self, WIN, is_decisive},
};
use crate::{SearchResult, search::Stopped};

const DEEPEST: u32 = 60;
/// A move with no alternative is searched only far enough to give it a score.
const FORCED_MOVE_DEPTH: u32 = 6;
/// Reductions may hide a quicker win until the search is this much deeper than the one found.
const CONFIRMING_DEPTH: i32 = 6;

/// A game's search below the root.
pub(crate) trait Tree {
    type Move: Copy;

    /// How many of its units make a hundredth of a pawn, or of a move.
    const PER_HUNDREDTH: i32;

    /// The value of the root's `mv`, searched `depth` single moves deep after `rank` others.
    fn try_move(
        &mut self,
        mv: Self::Move,
        rank: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped>;

    /// The best line after the move last tried.
    fn replies(&self) -> &[Self::Move];

    /// The positions visited so far.
    fn nodes(&self) -> u64;
}

/// A move at the root.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<M> {
    pub(crate) mv: M,
    /// How much worse than another it may be and still be preferred. This varies openings.
    pub(crate) bias: i32,
}

/// Searches ever deeper, to `depth` at most, until the tree is stopped or the game is decided.
pub(crate) fn deepen<T: Tree>(
    tree: &mut T,
    candidates: Vec<Candidate<T::Move>>,
    depth: Option<u32>,
) -> Option<SearchResult<T::Move>> {
    let deepest = if candidates.len() == 1 { FORCED_MOVE_DEPTH } else { DEEPEST };
    let result = SearchResult { depth: 0, ..SearchResult::chosen_from(0, candidates.first()?.mv) };
    let mut root = Root { tree, candidates, result, value: 0 };
    for depth in 1..=depth.map_or(deepest, |depth| depth.clamp(1, deepest)) as i32 {
        if root.compare(depth).is_err() || depth >= WIN - root.value.abs() + CONFIRMING_DEPTH {
            break;
        }
    }
    Some(SearchResult { nodes: root.tree.nodes(), ..root.result })
}

struct Root<'a, T: Tree> {
    tree: &'a mut T,
    /// The best first.
    candidates: Vec<Candidate<T::Move>>,
    result: SearchResult<T::Move>,
    value: i32,
}

impl<T: Tree> Root<'_, T> {
    /// Searches every candidate. Each improvement is kept at once, in case the search is stopped.
    fn compare(&mut self, depth: i32) -> Result<(), Stopped> {
        let value = self.reassess_favourite(depth)?;
        self.prefer(0, value, depth);
        for rank in 1..self.candidates.len() {
            let Candidate { mv, bias } = self.candidates[rank];
            // The bias must not make a slow win look better than a quick one.
            let handicap = self.candidates[0].bias - bias;
            let alpha = self.value + if is_decisive(self.value) { 0 } else { handicap };
            let value = self.tree.try_move(mv, rank, depth, Window { alpha, beta: WIN })?;
            if value > alpha {
                self.prefer(rank, value, depth);
            }
        }
        Ok(())
    }

    /// The exact value of the best move so far, sought first near its last one.
    fn reassess_favourite(&mut self, depth: i32) -> Result<i32, Stopped> {
        let mut margin = 25 * T::PER_HUNDREDTH;
        let near = Window { alpha: self.value - margin, beta: self.value + margin };
        let mut window = if depth < 4 || is_decisive(self.value) { Window::FULL } else { near };
        loop {
            let value = self.tree.try_move(self.candidates[0].mv, 0, depth, window)?;
            margin = (margin * 3).min(WIN);
            if value <= window.alpha {
                window.alpha = (value - margin).max(-WIN);
            } else if value >= window.beta {
                window.beta = (value + margin).min(WIN);
            } else {
                return Ok(value);
            }
        }
    }

    fn prefer(&mut self, rank: usize, value: i32, depth: i32) {
        self.candidates[..=rank].rotate_right(1);
        self.value = value;
        self.result.best = self.candidates[0].mv;
        self.result.sequel = self.tree.replies().to_vec();
        self.result.score = Some(value::report(value, T::PER_HUNDREDTH));
        self.result.depth = depth as u32;
    }
}
