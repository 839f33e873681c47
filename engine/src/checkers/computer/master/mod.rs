//! While armies can meet, Master searches for each rival's [`best_reply`], or at a table of six and
//! where play goes on, a [`forecast`]. Then it plans the [`race`] home.

mod best_reply;
mod candidates;
mod evaluation;
mod forecast;
mod key;
mod line;
mod node;
mod pairs;
mod race;
mod run_home;
mod stride;
mod training;

use std::sync::LazyLock;

pub(crate) use evaluation::Evaluations;
pub(crate) use pairs::{MOVE, features, terms};
pub(crate) use training::appraise;

use crate::{
    Limits, SearchResult,
    checkers::{Move, Position, TableSize, finish},
    search::Budget,
    search::deepen,
    weights,
};
use best_reply::BestReplySearch;
use candidates::{candidates, is_stalling};

use forecast::{Forecast, Rivalry};
use node::{Node, Step};
use run_home::run_home;

pub(crate) const DUEL_WEIGHTS: &str = include_str!("duel.txt");
pub(crate) const CROWD_WEIGHTS: &str = include_str!("crowd.txt");
pub(crate) const RACE_WEIGHTS: &str = include_str!("race.txt");
const RIVALRY: Rivalry = Rivalry { stake: 5 * MOVE, envy: MOVE / 20, goodwill: MOVE / 6 };

/// Master's move in the last position of `history`, or `None` after a win.
pub(super) fn think(
    history: &[Position],
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    static SHIPPED: LazyLock<Evaluations> = LazyLock::new(|| {
        Evaluations::new([DUEL_WEIGHTS, CROWD_WEIGHTS, RACE_WEIGHTS].map(weights::read))
    });
    // About a second's work. A node of a best-reply search holds the moves of every rival.
    let nodes = match history.last()?.size() {
        TableSize::Solitaire | TableSize::Two => 800_000,
        TableSize::Three | TableSize::Four => 450_000,
        TableSize::Six => 1_000_000,
    };
    search(history, &SHIPPED, seed, limits.depth, Budget::new(limits.nodes_or(nodes), interrupted))
}

/// The best move that `evaluations` find in the last position of `history`.
pub(crate) fn search(
    history: &[Position],
    evaluations: &Evaluations,
    seed: u64,
    depth: Option<u32>,
    mut budget: Budget,
) -> Option<SearchResult<Move>> {
    let position = history.last().filter(|position| position.winner().is_none())?;
    if position.sits_out(position.turn()) {
        return Some(SearchResult::chosen_from(1, Move::Pass));
    }
    let stalling = is_stalling(history);
    if finish::is_clear(position) {
        // A plan has no depth to limit, so each single move of a limit doubles its nodes instead.
        let nodes = depth.map_or(u64::MAX, |depth| 256 << depth.min(32));
        let result = run_home(position, &evaluations.race, nodes, &mut budget);
        if result.as_ref().is_some_and(|result| !stalling || position.gain(result.best) > 0) {
            return result;
        }
    }
    let (evaluation, tempo) = match position.size() {
        TableSize::Two => (&evaluations.duel, evaluations.duel.constant),
        _ => (&evaluations.crowd, MOVE / 2),
    };
    let (root, rng) = (Node::new(position, evaluation), &mut position.rng(seed));
    let candidates = candidates(position, evaluation, stalling, rng);
    let is_crowd = position.size() == TableSize::Six || position.rules().plays_on();
    if is_crowd && root.wins_by(candidates.first()?.mv) != Some(true) {
        // The score is a lead, so the hero's own moves count against those that its rivals need.
        let own = evaluation.army(position, position.turn()) + evaluation.constant;
        let forecast = Forecast { root: position, evaluation, rivalry: RIVALRY, budget };
        return forecast.choose(candidates, root.lead() + tempo - own, depth, rng);
    }
    let tree = &mut BestReplySearch::new(root, evaluation, tempo, budget);
    let result = deepen(tree, candidates, depth)?;
    let foreseen = result.sequel.iter().map(|step| (step.seat(), step.mv()));
    let sequel = line::sequel(position, result.best.mv(), foreseen, evaluation);
    Some(SearchResult { sequel, ..result.map(Step::mv) })
}
