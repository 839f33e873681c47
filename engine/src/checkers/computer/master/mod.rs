//! While armies can meet, Master searches the [`contest`] between them, or at a table of six a
//! [`forecast`]. Then it plans the [`race`] home.

mod candidates;
mod contest;
mod evaluation;
mod forecast;
mod key;
mod lessons;
mod line;
mod node;
mod onward;
mod pairs;
mod race;
mod run_home;
mod stride;

use std::sync::LazyLock;

pub(crate) use evaluation::Evaluations;
pub(crate) use lessons::appraise;
pub(crate) use pairs::{MOVE, features, terms};

use crate::{
    Limits, Thought,
    checkers::{Move, Position, TableSize},
    search::deepen,
    thinking::Meter,
    weights,
};
use candidates::{candidates, is_stalling};
use contest::Contest;

use forecast::{Forecast, Rivalry};
use node::{Node, Step};
use run_home::run_home;

pub(crate) const DUEL_WEIGHTS: &str = include_str!("duel.txt");
pub(crate) const CROWD_WEIGHTS: &str = include_str!("crowd.txt");
pub(crate) const RACE_WEIGHTS: &str = include_str!("race.txt");
const RIVALRY: Rivalry = Rivalry { stake: 5 * MOVE, envy: MOVE / 20 };

/// Master's move in the last position of `history`, or `None` after a win.
pub(super) fn think(
    history: &[Position],
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<Thought<Move>> {
    static SHIPPED: LazyLock<Evaluations> = LazyLock::new(|| {
        Evaluations::new([DUEL_WEIGHTS, CROWD_WEIGHTS, RACE_WEIGHTS].map(weights::read))
    });
    // About a second's work. A node of a contest holds the moves of every rival.
    let budget = match history.last()?.size() {
        TableSize::Solitaire | TableSize::Two => 800_000,
        TableSize::Three | TableSize::Four => 450_000,
        TableSize::Six => 1_000_000,
    };
    search(history, &SHIPPED, seed, limits.depth, Meter::new(limits.nodes_or(budget), interrupted))
}

/// The best move that `evaluations` find in the last position of `history`.
pub(crate) fn search(
    history: &[Position],
    evaluations: &Evaluations,
    seed: u64,
    depth: Option<u32>,
    mut meter: Meter,
) -> Option<Thought<Move>> {
    let position = history.last().filter(|position| position.winner().is_none())?;
    let stalling = is_stalling(history);
    if race::is_clear(position) {
        // A plan has no depth to limit, so each single move of a limit doubles its nodes instead.
        let nodes = depth.map_or(u64::MAX, |depth| 256 << depth.min(32));
        let thought = run_home(position, &evaluations.race, nodes, &mut meter);
        if thought.as_ref().is_some_and(|thought| !stalling || position.gain(thought.best) > 0) {
            return thought;
        }
    }
    let (evaluation, tempo) = match position.size() {
        TableSize::Two => (&evaluations.duel, evaluations.duel.constant),
        _ => (&evaluations.crowd, MOVE / 2),
    };
    let (root, dice) = (Node::new(position, evaluation), &mut position.dice(seed));
    let candidates = candidates(position, evaluation, stalling, dice);
    if position.size() == TableSize::Six && root.wins_by(candidates.first()?.mv) != Some(true) {
        // The score is a lead, so the hero's own moves count against those that its rivals need.
        let own = evaluation.army(position, position.turn()) + evaluation.constant;
        let forecast = Forecast { root: position, evaluation, rivalry: RIVALRY, meter };
        return forecast.choose(candidates, root.lead() + tempo - own, depth, dice);
    }
    let contest = &mut Contest::new(root, evaluation, tempo, meter);
    let thought = deepen(contest, candidates, depth)?;
    let foreseen = thought.sequel.iter().map(|step| (step.seat(), step.mv()));
    let sequel = line::sequel(position, thought.best.mv(), foreseen, evaluation);
    Some(Thought { sequel, ..thought.map(Step::mv) })
}
