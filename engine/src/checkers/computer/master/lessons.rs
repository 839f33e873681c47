//! The searches that the tuner learns from.

use super::{
    Evaluations, MOVE,
    candidates::candidates,
    contest::Contest,
    forecast::{Forecast, Rivalry},
    node::Node,
};
use crate::{
    Dice,
    checkers::{Move, Position, TableSize},
    search::{Tree, Window, value::is_decisive},
    thinking::Meter,
};

/// How many of the likeliest moves are appraised, beside a few others.
const LIKELY: usize = 7;
const UNLIKELY: usize = 3;
const DUEL_DEPTH: i32 = 5;
const CROWD_DEPTH: i32 = 3;
const FORECASTS: i32 = 3;

/// Some moves of a duel or a crowd, each with its model's score in moves after a short search.
pub(crate) fn appraise(
    position: &Position,
    evaluations: &Evaluations,
    dice: &mut Dice,
) -> Vec<(Move, f32)> {
    let is_duel = position.size() == TableSize::Two;
    let evaluation = if is_duel { &evaluations.duel } else { &evaluations.crowd };
    let mut steps: Vec<_> = candidates(position, evaluation, false, dice)
        .iter()
        .map(|candidate| candidate.mv)
        .collect();
    dice.shuffle(steps.get_mut(LIKELY..).unwrap_or_default());
    steps.truncate(LIKELY + UNLIKELY);
    let never = &mut || false;
    let meter = Meter::new(Some(1 << 14), never);
    let values: Vec<_> = if is_duel {
        let mut contest =
            Contest::new(Node::new(position, evaluation), evaluation, evaluation.constant, meter);
        let mut value = |step| {
            (1..=DUEL_DEPTH)
                .step_by(2)
                .map(|depth| contest.try_move(step, 0, depth, Window::FULL).ok())
                .last()?
        };
        steps.iter().map(|&step| value(step).filter(|&value| !is_decisive(value))).collect()
    } else {
        let mut forecast =
            Forecast { root: position, evaluation, rivalry: Rivalry { stake: 0, envy: 0 }, meter };
        let standing = evaluation.army(position, position.turn()) + evaluation.constant;
        let lots = [(); FORECASTS as usize].map(|()| dice.below(u32::MAX).into());
        let mut total = |step| {
            lots.iter()
                .map(|&lot| forecast.try_step(position, step, CROWD_DEPTH, lot).ok())
                .sum::<Option<i32>>()
        };
        steps.iter().map(|&step| Some(standing + total(step)? / FORECASTS)).collect()
    };
    steps
        .iter()
        .zip(values)
        .filter_map(|(step, value)| Some((step.mv(), value? as f32 / MOVE as f32)))
        .collect()
}
