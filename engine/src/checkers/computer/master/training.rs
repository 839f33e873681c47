//! The searches that the tuner learns from.

use super::{
    candidates::candidates,
    duel::Search,
    evaluation::Evaluations,
    future::{Future, Reach, Rivalry},
    habit::Habit,
    node::Node,
    pairs::MOVE,
    step::Step,
};
use crate::{
    Rng, Seat,
    checkers::{Move, Position, TableSize},
    search::Budget,
    search::{Tree, Window, value::is_decisive},
};

/// How many of the likeliest moves are appraised, beside a few others.
const LIKELY: usize = 7;
const UNLIKELY: usize = 3;
const DUEL_DEPTH: i32 = 5;
const CROWD_REACH: Reach = Reach { moves: 3, plans: 4 };
const FORECASTS: usize = 3;
const MOST_NODES: u64 = 1 << 14;

/// Some moves of a duel or a crowd, each with its model's score in moves after a short search.
pub(crate) fn appraise(
    position: &Position,
    evaluations: &Evaluations,
    rng: &mut Rng,
) -> Vec<(Move, f32)> {
    let is_duel = position.size() == TableSize::Two;
    let evaluation = if is_duel { &evaluations.duel.pairs } else { &evaluations.crowd };
    let mut candidates = candidates(position, &[], evaluation, false, rng);
    rng.shuffle(candidates.get_mut(LIKELY..).unwrap_or_default());
    let steps = candidates.iter().take(LIKELY + UNLIKELY).map(|candidate| candidate.mv);
    let in_moves = |step: Step, value: i32| (step.mv(), value as f32 / MOVE as f32);
    let never = &mut || false;
    let budget = Budget::new(Some(MOST_NODES), never);
    if is_duel {
        let root = Node::new(position, &evaluations.duel);
        let tree = &mut Search::new(&root, &evaluations.duel, budget);
        steps.filter_map(|step| Some(in_moves(step, in_duel(tree, step)?))).collect()
    } else {
        let (habits, rivalry) = ([Habit::UNKNOWN; Seat::MAX], Rivalry::default());
        let future = &mut Future { root: position, evaluation, habits, rivalry, budget };
        let lots = [(); FORECASTS].map(|()| rng.below(u32::MAX).into());
        steps.filter_map(|step| Some(in_moves(step, in_crowd(future, step, lots)?))).collect()
    }
}

/// The lead after `step`, unless the search sees the end of the game.
fn in_duel(tree: &mut Search, step: Step) -> Option<i32> {
    let mut value = 0;
    for depth in (1..=DUEL_DEPTH).step_by(2) {
        value = tree.try_move(step, 0, depth, Window::FULL).ok()?;
    }
    (!is_decisive(value)).then_some(value)
}

/// The moves that the hero needs if it begins with `step`, negated.
fn in_crowd(future: &mut Future, step: Step, lots: [u64; FORECASTS]) -> Option<i32> {
    let Future { root, evaluation, .. } = *future;
    let mut total = 0;
    for lot in lots {
        total += future.value(step, CROWD_REACH, lot).ok()?;
    }
    Some(evaluation.army(root, root.turn()) + evaluation.constant + total / FORECASTS as i32)
}
