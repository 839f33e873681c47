//! While armies can meet, Master searches the [`duel`] or, at a larger table, makes a [`forecast`].
//! Then it plans the [`race`] home.

mod candidates;
mod duel;
mod evaluation;
mod forecast;
mod future;
mod habit;
mod key;
mod line;
mod node;
mod pairs;
mod race;
mod run_home;
mod step;
mod training;

use std::sync::LazyLock;

pub(crate) use evaluation::Evaluations;
pub(crate) use pairs::{INPUTS, MOVE, features, inputs, mirrored_input, terms};
pub(crate) use training::appraise;

use crate::{
    Limits, Score, SearchResult, Seat,
    checkers::{Move, Position, TableSize, finish},
    search::Budget,
    search::deepen,
    weights,
};

use candidates::{candidates, is_stalling};

use future::{Future, Rivalry};
use habit::Habit;
use node::Node;
use run_home::run_home;
use step::Step;

pub(crate) const DUEL_WEIGHTS: &str = include_str!("duel.txt");
pub(crate) const CROWD_WEIGHTS: &str = include_str!("crowd.txt");
pub(crate) const RACE_WEIGHTS: &str = include_str!("race.txt");
pub(crate) const DUEL_NETWORK: &str = include_str!("network.txt");
static SHIPPED: LazyLock<Evaluations> = LazyLock::new(|| {
    let pairs = [DUEL_WEIGHTS, CROWD_WEIGHTS, RACE_WEIGHTS].map(weights::read);
    Evaluations::new(pairs, &weights::read(DUEL_NETWORK))
});
const RIVALRY: Rivalry = Rivalry { stake: 5 * MOVE, envy: MOVE / 5, goodwill: MOVE / 6 };

/// Master's move in the last position of `history`, or `None` after a win.
pub(super) fn think(
    history: &[Position],
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    // About a second's work.
    let nodes = match history.last()?.size() {
        TableSize::Solitaire | TableSize::Two => 800_000,
        TableSize::Three | TableSize::Four | TableSize::Six => 1_500_000,
    };
    best_besides(
        history,
        &[],
        seed,
        Limits { nodes: limits.nodes_or(nodes), ..limits },
        interrupted,
    )
}

/// The best move that is not `taken`. Some other move must be legal.
pub(crate) fn best_besides(
    history: &[Position],
    taken: &[Move],
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    search(history, taken, &SHIPPED, seed, limits.depth, Budget::new(limits.nodes, interrupted))
}

/// The best move that `evaluations` find in the last position of `history`, besides those `taken`.
pub(crate) fn search(
    history: &[Position],
    taken: &[Move],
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
        let result = run_home(position, taken, &evaluations.race, nodes, &mut budget);
        if result.as_ref().is_some_and(|result| !stalling || position.gain(result.best) > 0) {
            return result;
        }
    }
    let rng = &mut position.rng(seed);
    if position.size() == TableSize::Two {
        let duel = &evaluations.duel;
        let (root, candidates) =
            (Node::new(position, duel), candidates(position, taken, &duel.pairs, stalling, rng));
        let result = deepen(&mut duel::Search::new(&root, duel, budget), candidates, depth)?;
        let foreseen = result.sequel.iter().map(|step| (step.seat(), step.mv()));
        let sequel = line::sequel(position, result.best.mv(), foreseen, &duel.pairs);
        return Some(SearchResult { sequel, ..result.map(Step::mv) });
    }
    let evaluation = &evaluations.crowd;
    let candidates = candidates(position, taken, evaluation, stalling, rng);
    if let Some(win) = candidates.first().map(|it| it.mv.mv()).filter(|&mv| position.finishes(mv)) {
        return Some(SearchResult {
            score: Some(Score::Mate(1)),
            ..SearchResult::chosen_from(1, win)
        });
    }
    let mut habits = [Habit::UNKNOWN; Seat::MAX];
    for seat in position.size().seats() {
        habits[seat.index()] = Habit::read(history, seat, evaluation);
    }
    let future = &mut Future { root: position, evaluation, habits, rivalry: RIVALRY, budget };
    forecast::choose(future, candidates, evaluation.lead_in_crowd(position), depth, rng)
}
