//! Which moves Master may choose among.

use std::cmp::Reverse;

use super::{evaluation::Evaluation, node::Step, pairs::MOVE};
use crate::{
    Rng,
    checkers::{Holes, Position, computer::regroup},
    search::Candidate,
};

/// In these first rounds, moves within [`OPENING_LATITUDE`] of the best may be played.
const OPENING_ROUNDS: u32 = 3;
const OPENING_LATITUDE: u32 = MOVE as u32 / 8;
/// After this many turns without getting nearer home, a move must gain.
const PATIENCE: usize = 4;

/// The moves to choose from, the likeliest first. A player who is `stalling` must make progress.
pub(super) fn candidates(
    position: &Position,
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
    let wins = |step: &Step| position.after(step.mv()).winner() == Some(seat);
    let loses = |step: &Step| position.hands_over_the_win(step.mv());
    steps.sort_unstable_by_key(|step| Reverse((wins(step), !loses(step), *step)));
    // The evaluations have never been taught about retreats, and overrate them.
    let holds_ground = |step: &Step| position.gain(step.mv()) >= 0 && !loses(step);
    if steps.iter().any(holds_ground) {
        steps.retain(holds_ground);
    }
    if steps.is_empty() {
        steps.push(Step::pass(seat));
    } else if stalling {
        let gains = |step: &Step| position.gain(step.mv()) > 0 && !loses(step);
        if steps.iter().any(gains) {
            steps.retain(gains);
        } else {
            let moves: Vec<_> =
                steps.iter().filter(|step| !loses(step)).map(|step| step.mv()).collect();
            let way_on = regroup::choose(position, &moves);
            steps.retain(|step| way_on.is_none_or(|mv| mv == step.mv()));
        }
    }
    let latitude = if position.round() <= OPENING_ROUNDS { OPENING_LATITUDE } else { 0 };
    steps.into_iter().map(|mv| Candidate { mv, liking: rng.below(latitude) as i32 }).collect()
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
