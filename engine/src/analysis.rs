//! Master's best lines in a position, each beginning with another move.
//!
//! ```
//! use starboard_engine::{Game, Kind, Limits, Rules, Score, analysis};
//!
//! let game = Game::new(Rules::new(Kind::Chess).parse("R5,K8,k10 w")?);
//! let lines = analysis::best_lines(&game, 3, Limits::default());
//! assert_eq!((lines.len(), lines[0].score), (3, Some(Score::Mate(1))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::{cmp::Reverse, iter::successors};

use crate::{
    Game, Limits, Move, Position, Score, SearchResult, checkers, chess, computer::history,
};

/// The most lines that can be asked for.
pub const MOST_LINES: usize = 256;
/// What the lines share when no limit is given: about a second's work.
const USUAL_NODES: u64 = 1_000_000;
/// No round is smaller than this for each line, unless it is the only one.
const LEAST_NODES: u64 = 2_000;
/// Each round has this many times the nodes of the one before.
const GROWTH: u64 = 3;

/// Whether tables give the worth of every move: while pieces are placed, and in a solved ending.
pub fn is_tabulated(position: &Position) -> bool {
    position.as_chess().is_some_and(chess::computer::is_tabulated)
}

/// Whether a move with this `score` leaves its player a game: not mated, nor a piece's worth behind.
pub const fn holds(score: Score) -> bool {
    score.rank() > -200
}

/// The `count` best lines at the end of `game`, the best first. They share `limits`.
pub fn best_lines(game: &Game, count: usize, limits: Limits) -> Vec<SearchResult<Move>> {
    let mut analysis = Analysis::new(game, count, limits);
    std::iter::from_fn(|| analysis.deepen(&mut || false)).last().unwrap_or_default()
}

/// A search for the best lines, in rounds that each look further.
pub(crate) struct Analysis<'a> {
    game: &'a Game,
    count: usize,
    depth: Option<u32>,
    /// The nodes for each line in the rounds to come, the next one last.
    rounds: Vec<u64>,
    /// `None` before the first round.
    nodes: Option<u64>,
}

impl<'a> Analysis<'a> {
    pub(crate) fn new(game: &'a Game, count: usize, limits: Limits) -> Self {
        let count = count.min(game.position().legal_moves().len());
        let each = limits.nodes_or(USUAL_NODES).unwrap_or(u64::MAX) / count.max(1) as u64;
        let smaller = |nodes: &u64| Some(nodes / GROWTH).filter(|&it| it >= LEAST_NODES);
        let rounds = successors(Some(each - each / GROWTH), smaller).filter(|_| count > 0);
        Self { game, count, depth: limits.depth, rounds: rounds.collect(), nodes: None }
    }

    /// The lines after one more round. One that is cut short counts only if it is the first.
    pub(crate) fn deepen(
        &mut self,
        interrupted: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<SearchResult<Move>>> {
        let (allowed, mut is_cut) = (self.rounds.pop()?, false);
        let interrupted = &mut || {
            is_cut = is_cut || interrupted();
            is_cut
        };
        let tabulated =
            chess::computer::every_move(&history(self.game, Position::as_chess), interrupted);
        let mut lines: Vec<_> = match tabulated {
            Some(lines) => lines.into_iter().map(|line| line.map(Move::Chess)).collect(),
            None => self.search(allowed, interrupted),
        };
        let is_settled = lines.iter().all(|line| line.nodes < allowed / 2);
        if is_cut || is_settled || is_tabulated(self.game.position()) {
            self.rounds.clear();
        }
        if is_cut && self.nodes.is_some() {
            return None;
        }
        let nodes = self.nodes.unwrap_or(0) + lines.iter().map(|line| line.nodes).sum::<u64>();
        self.nodes = Some(nodes);
        lines.sort_by_key(|line| Reverse(line.score.map(Score::rank)));
        Some(
            lines.into_iter().take(self.count).map(|line| SearchResult { nodes, ..line }).collect(),
        )
    }

    /// Each line is the best that begins with none of the earlier lines' moves.
    fn search(&self, nodes: u64, interrupted: &mut dyn FnMut() -> bool) -> Vec<SearchResult<Move>> {
        fn gather<M: Copy>(
            count: usize,
            mut best_besides: impl FnMut(&[M]) -> Option<SearchResult<M>>,
            convert: fn(M) -> Move,
        ) -> Vec<SearchResult<Move>> {
            let mut taken = Vec::new();
            let next = || best_besides(&taken).inspect(|line| taken.push(line.best));
            std::iter::from_fn(next).take(count).map(|line| line.map(convert)).collect()
        }
        let (game, limits) = (self.game, Limits { nodes: Some(nodes), depth: self.depth });
        match game.position() {
            Position::Checkers(_) => {
                use checkers::computer::master::best_besides;
                let race = history(game, Position::as_checkers);
                let next = |taken: &_| best_besides(&race, taken, game.seed, limits, interrupted);
                gather(self.count, next, Move::Checkers)
            }
            Position::Chess(_) => {
                use chess::computer::master::best_besides;
                let play = history(game, Position::as_chess);
                let next = |taken: &_| best_besides(&play, taken, game.seed, limits, interrupted);
                gather(self.count, next, Move::Chess)
            }
        }
    }
}
