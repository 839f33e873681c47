//! Which moves Master may choose among.

use std::cmp::Reverse;

use super::{evaluation::Evaluation, pairs::MOVE, step::Step};
use crate::{
    Rng,
    checkers::{
        Holes, Move, Position,
        computer::{open_moves, regroup},
        finish,
    },
    search::Candidate,
};

/// In these first rounds, moves within [`OPENING_LATITUDE`] of the best may be played.
const OPENING_ROUNDS: u32 = 3;
const OPENING_LATITUDE: u32 = MOVE as u32 / 8;
/// After this many turns without getting nearer home, a move must gain.
const PATIENCE: usize = 4;

/// The moves to choose from besides those `taken`, the likeliest first.
///
/// The evaluation cannot see round a wall, and would wait for it to move. So a player must make
/// progress when `stalling`, by a wall, nearly home, or without a move that gains.
pub(super) fn candidates(
    position: &Position,
    taken: &[Move],
    evaluation: &Evaluation,
    stalling: bool,
    rng: &mut Rng,
) -> Vec<Candidate<Step>> {
    let (seat, mut steps) = (position.turn(), Vec::new());
    evaluation.rate_moves(
        position,
        |_| Holes::ALL,
        |from, to, merit| steps.push(Step::new(seat, from, to, merit)),
    );
    let open = open_moves(position);
    let is_by_a_wall =
        steps.iter().any(|step| position.gain(step.mv()) >= 0 && !open.contains(&step.mv()));
    steps.retain(|step| !taken.contains(&step.mv()));
    if taken.is_empty() || steps.iter().any(|step| open.contains(&step.mv())) {
        steps.retain(|step| open.contains(&step.mv()));
    }
    let wins = |step: &Step| position.finishes(step.mv());
    let loses = |step: &Step| position.hands_over_the_win(step.mv());
    steps.sort_unstable_by_key(|step| Reverse((wins(step), !loses(step), *step)));
    // The evaluations have never been taught about retreats, and overrate them.
    let holds_ground = |step: &Step| position.gain(step.mv()) >= 0 && !loses(step);
    if steps.iter().any(holds_ground) {
        steps.retain(holds_ground);
    }
    let gains = |mv| position.gain(mv) > 0 && !position.hands_over_the_win(mv);
    let prepares_a_win = |mv| !stalling && finish::shortest(&position.after_own(mv), 1).is_some();
    if steps.is_empty() {
        steps.push(Step::pass(seat));
    } else if !steps.iter().any(|step| gains(step.mv())) {
        let moves: Vec<_> = steps.iter().filter(|step| !loses(step)).map(|it| it.mv()).collect();
        let way_on = regroup::choose(position, &moves);
        steps.retain(|step| way_on.is_none_or(|mv| mv == step.mv()) || prepares_a_win(step.mv()));
    } else if stalling || is_by_a_wall || is_nearly_home(position) {
        steps.retain(|step| gains(step.mv()) || prepares_a_win(step.mv()));
    }
    let latitude = if position.round() <= OPENING_ROUNDS { OPENING_LATITUDE } else { 0 };
    steps.into_iter().map(|mv| Candidate { mv, bias: rng.below(latitude) as i32 }).collect()
}

/// Whether the player to move has at most three marbles out, and all of them past the centre.
fn is_nearly_home(position: &Position) -> bool {
    let point = position.size().far_point(position.turn());
    let stragglers = position.stragglers(position.turn());
    stragglers.len() <= 3 && stragglers.iter().all(|hole| point.steps_from(hole) <= 8)
}

/// Whether the player to move has gone [`PATIENCE`] turns without being nearer home than before.
///
/// Blocking and waiting can put off a lost game for ever, but no level may stall.
pub(super) fn is_stalling(history: &[Position]) -> bool {
    let Some(now) = history.last() else { return false };
    let steps_to_go = |position: &Position| position.steps_to_go(now.turn());
    let turns = history.iter().rev().step_by(now.size().players()).map(steps_to_go);
    let earlier = turns.clone().skip(PATIENCE).min();
    earlier.is_some_and(|earlier| turns.take(PATIENCE).all(|lately| lately >= earlier))
}
