//! The searches that the tuner learns from.

use super::{
    best_reply::BestReplySearch,
    candidates::candidates,
    evaluation::Evaluations,
    forecast::{Forecast, Rivalry},
    node::{Node, Step},
    pairs::MOVE,
};
use crate::{
    Rng,
    checkers::{Move, Position, TableSize},
    search::Budget,
    search::{Tree, Window, value::is_decisive},
};

/// How many of the likeliest moves are appraised, beside a few others.
const LIKELY: usize = 7;
const UNLIKELY: usize = 3;
const DUEL_DEPTH: i32 = 5;
const CROWD_DEPTH: i32 = 3;
const FORECASTS: usize = 3;
const MOST_NODES: u64 = 1 << 14;

/// Some moves of a duel or a crowd, each with its model's score in moves after a short search.
pub(crate) fn appraise(
    position: &Position,
    evaluations: &Evaluations,
    rng: &mut Rng,
) -> Vec<(Move, f32)> {
    let is_duel = position.size() == TableSize::Two;
    let evaluation = if is_duel { &evaluations.duel } else { &evaluations.crowd };
    let mut candidates = candidates(position, evaluation, false, rng);
    rng.shuffle(candidates.get_mut(LIKELY..).unwrap_or_default());
    let steps = candidates.iter().take(LIKELY + UNLIKELY).map(|candidate| candidate.mv);
    let in_moves = |step: Step, value: i32| (step.mv(), value as f32 / MOVE as f32);
    let never = &mut || false;
    let budget = Budget::new(Some(MOST_NODES), never);
    if is_duel {
        let root = Node::new(position, evaluation);
        let tree = &mut BestReplySearch::new(root, evaluation, evaluation.constant, budget);
        steps.filter_map(|step| Some(in_moves(step, in_duel(tree, step)?))).collect()
    } else {
        let rivalry = Rivalry { stake: 0, envy: 0, goodwill: 0 };
        let forecast = &mut Forecast { root: position, evaluation, rivalry, budget };
        let lots = [(); FORECASTS].map(|()| rng.below(u32::MAX).into());
        steps.filter_map(|step| Some(in_moves(step, in_crowd(forecast, step, lots)?))).collect()
    }
}

/// The lead after `step`, unless the search sees the end of the game.
fn in_duel(tree: &mut BestReplySearch, step: Step) -> Option<i32> {
    let mut value = 0;
    for depth in (1..=DUEL_DEPTH).step_by(2) {
        value = tree.try_move(step, 0, depth, Window::FULL).ok()?;
    }
    (!is_decisive(value)).then_some(value)
}

/// The moves that the hero needs if it begins with `step`, negated.
fn in_crowd(forecast: &mut Forecast, step: Step, lots: [u64; FORECASTS]) -> Option<i32> {
    let Forecast { root, evaluation, .. } = *forecast;
    let mut total = 0;
    for lot in lots {
        total += forecast.try_step(root, step, CROWD_DEPTH, lot).ok()?;
    }
    Some(evaluation.army(root, root.turn()) + evaluation.constant + total / FORECASTS as i32)
}
