//! While armies can meet, Master searches the [`contest`] between them, or at a table of six a
//! [`forecast`]. Then it plans the [`race`] home.

mod candidates;
mod contest;
mod evaluation;
mod forecast;
mod lessons;
mod line;
mod node;
mod onward;
mod pairs;
mod race;
mod run_home;
mod stride;

use std::sync::LazyLock;

pub(crate) use lessons::appraise;
pub(crate) use pairs::{features, terms};

use super::dice_for;
use crate::{
    Limits, Seat, Thought,
    checkers::{Move, Position, TableSize},
    dice::scramble,
    search::deepen,
    thinking::Meter,
    tuning::Model,
};
use candidates::{candidates, is_stalling};
use contest::Contest;
use evaluation::Evaluation;
use forecast::{Forecast, Rivalry};
use node::{Node, Step};
use run_home::run_home;

pub(crate) const DUEL_WEIGHTS: &str = include_str!("duel.txt");
pub(crate) const CROWD_WEIGHTS: &str = include_str!("crowd.txt");
pub(crate) const RACE_WEIGHTS: &str = include_str!("race.txt");
/// The worth of being one move ahead.
pub(crate) const MOVE: i32 = 400;
const RIVALRY: Rivalry = Rivalry { stake: 5 * MOVE, envy: MOVE / 20 };

/// The weights for each kind of play.
pub(crate) struct Evaluations {
    /// Against one opponent.
    duel: Evaluation,
    /// For one army among several.
    crowd: Evaluation,
    /// For one army on its own.
    race: Evaluation,
}

impl Evaluations {
    pub(crate) fn new(weights: impl Fn(Model) -> Vec<i16>) -> Self {
        let [duel, crowd, race] =
            [Model::Duel, Model::Crowd, Model::Race].map(|model| Evaluation::new(&weights(model)));
        Self { duel, crowd, race }
    }
}

/// Master's move in the last position of `history`, or `None` after a win.
pub(super) fn think(
    history: &[Position],
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<Thought<Move>> {
    static SHIPPED: LazyLock<Evaluations> = LazyLock::new(|| Evaluations::new(Model::weights));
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
    let (root, dice) = (Node::new(position, evaluation), &mut dice_for(position, seed));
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

/// What `mv` by `seat` changes in the hash key of a position.
#[inline]
fn key(seat: Seat, mv: Move) -> u64 {
    let Move::Marble { from, to } = mv else { return 0 };
    let [from, to] = [from, to].map(|hole| scramble((seat.index() << 8 | hole.index()) as u64));
    from ^ to
}
