//! Master places its pieces by a table of [`setups`], searches the [`tree`] of moves with a tuned
//! [`evaluation`], and plays the last four men perfectly.

mod evaluation;
mod exchange;
mod inputs;
mod ordering;
mod pruning;
mod quiescence;
mod setups;
mod survey;
mod terms;
mod tree;

use std::sync::LazyLock;

pub(crate) use evaluation::{Evaluation, features};
pub(crate) use inputs::{INPUTS, visit_inputs};
pub use setups::listed_setups;
pub(crate) use terms::terms;

use super::tablebase::{self, Probe};
use crate::{
    Limits, Score, SearchResult,
    chess::{Move, MoveList, Position, endings},
    search::Budget,
    search::{Candidate, deepen},
    weights,
};

pub(crate) const WEIGHTS: &str = include_str!("weights.txt");
pub(crate) const NETWORK: &str = include_str!("network.txt");
pub(super) static SHIPPED: LazyLock<Evaluation> =
    LazyLock::new(|| Evaluation::new(&weights::read(WEIGHTS), &weights::read(NETWORK)));

/// About a second's work.
const NODES: u64 = 1_700_000;
/// Spent on a move to fall back on, in case the wait for ending tables is interrupted.
const FALLBACK_NODES: u64 = 30_000;
/// Spent on choosing among moves that the ending tables find equally good.
const ENDING_NODES: u64 = 300_000;
/// Spent on showing how the game goes after a placement.
const SETUP_NODES: u64 = 10_000;
/// While this many pawns are unmoved, moves within [`OPENING_LATITUDE`] of the best may be played.
const OPENING_PAWNS: usize = 8;
const OPENING_LATITUDE: u32 = 12;

/// Master's move in the last position of `history`, or `None` after mate or stalemate.
pub(super) fn think(
    history: &[Position],
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    let position = history.last()?;
    if position.is_placing() {
        return setups::place(position, &mut position.rng(seed));
    }
    let nodes = limits.nodes_or(NODES).unwrap_or(u64::MAX);
    let choose = |moves: &[Move], nodes, interrupted: &mut dyn FnMut() -> bool| {
        search(history, moves, &SHIPPED, seed, limits.depth, Budget::new(Some(nodes), interrupted))
    };
    if !endings::covers(position) {
        return choose(&position.legal_moves(), nodes, interrupted);
    }
    let fallback = choose(&position.legal_moves(), nodes.min(FALLBACK_NODES), interrupted)?;
    let among = |moves: &[Move], interrupted: &mut dyn FnMut() -> bool| {
        let result = choose(moves, (nodes - fallback.nodes).min(ENDING_NODES), interrupted)?;
        Some(SearchResult { nodes: fallback.nodes + result.nodes, ..result })
    };
    Some(match tablebase::probe(history, interrupted) {
        None => fallback,
        Some(Probe::Mate(result)) => SearchResult { nodes: fallback.nodes, ..result },
        Some(Probe::Search(moves)) => among(&moves, interrupted)?,
        // Searching finds the draw that is hardest for the opponent to hold.
        Some(Probe::Draw(moves)) => {
            SearchResult { score: Some(Score::Centipawns(0)), ..among(&moves, interrupted)? }
        }
    })
}

/// The best move that is not `taken`, by search alone.
pub(crate) fn best_besides(
    history: &[Position],
    taken: &[Move],
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    let mut moves = history.last()?.legal_moves();
    moves.retain(|mv| !taken.contains(mv));
    search(history, &moves, &SHIPPED, seed, limits.depth, Budget::new(limits.nodes, interrupted))
}

/// Each placement with the setup that it leads to, and then the play that gives that its worth.
pub(super) fn every_placement(position: &Position) -> Vec<SearchResult<Move>> {
    let play_on = |mut line: SearchResult<Move>| {
        let setup = line.line().fold(*position, |position, &mv| position.after(mv));
        let limits = Limits { nodes: Some(SETUP_NODES), depth: None };
        let Some(play) = best_besides(&[setup], &[], 0, limits, &mut || false) else { return line };
        if let Some(Score::Mate(moves)) = play.score {
            let plies = line.line().count() as i32 + 2 * moves.abs() - i32::from(moves > 0);
            line.score = Some(Score::Mate(if plies % 2 == 1 { plies / 2 + 1 } else { -plies / 2 }));
        }
        line.sequel.extend(play.line());
        SearchResult { nodes: line.nodes + play.nodes, ..line }
    };
    setups::weigh_each(position).into_iter().map(play_on).collect()
}

/// The best of `moves` that `evaluation` finds in the last position of `history`.
pub(crate) fn search(
    history: &[Position],
    moves: &[Move],
    evaluation: &Evaluation,
    seed: u64,
    depth: Option<u32>,
    budget: Budget,
) -> Option<SearchResult<Move>> {
    let root = history.last()?;
    let (mut moves, mut rng) = (moves.iter().copied().collect::<MoveList>(), root.rng(seed));
    rng.shuffle(&mut moves);
    super::ordering::sort(root, &mut moves);
    // However small the budget, a mate in one is played.
    moves.sort_by_key(|&mv| !root.after(mv).is_mate());
    let latitude = if root.double_steppers().len() >= OPENING_PAWNS { OPENING_LATITUDE } else { 0 };
    let candidates = moves.iter().map(|&mv| Candidate { mv, bias: rng.below(latitude) as i32 });
    deepen(&mut tree::Search::new(*root, history, evaluation, budget), candidates.collect(), depth)
}
