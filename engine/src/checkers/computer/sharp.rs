//! Sharp also counts the chain that a move opens for its next turn, for a partner, and for a lone
//! opponent.

use super::teamwork;
use crate::{
    Rng,
    checkers::{Hole, Move, Position, TableSize},
};

/// The worth of one step towards the tip; every other weight is relative to it.
const STEP: i32 = 100;
/// Added for each step that a marble still has to go, so that stragglers move first.
const STRAGGLER: i32 = 6;
/// The cost of each half step away from the line between the two tips, where ladders are.
const OFF_CENTRE: i32 = 10;
const OWN_CHAIN_PERCENT: i32 = 80;
const THEIR_CHAIN_PERCENT: i32 = 60;
const PARTNER_CHAIN_PERCENT: i32 = 50;
const WIN: i32 = 100 * STEP;
/// Enough to vary the game between moves that are all but equal.
const NOISE: u32 = 12;

/// Chooses among shuffled `moves`, of which at least one gains.
pub(super) fn choose(position: &Position, moves: &[Move], rng: &mut Rng) -> Option<Move> {
    (moves.iter().copied())
        .filter(|&mv| position.gain(mv) > 0)
        .max_by_key(|&mv| score(position, mv) + rng.below(NOISE) as i32)
}

fn score(position: &Position, mv: Move) -> i32 {
    if position.hands_over_the_win(mv) {
        return -2 * WIN;
    }
    let own_chain = best_progress(&position.after_own(mv));
    let their_chain =
        if position.size() == TableSize::Two { best_progress(&position.after(mv)) } else { 0 };
    let help = teamwork::help(position, mv, best_progress);
    progress(position, mv)
        + (own_chain * OWN_CHAIN_PERCENT + help * PARTNER_CHAIN_PERCENT
            - their_chain * THEIR_CHAIN_PERCENT)
            / 100
}

fn best_progress(position: &Position) -> i32 {
    let worth = |&mv: &Move| {
        if position.after_own(mv).is_home(position.turn()) { WIN } else { progress(position, mv) }
    };
    position.legal_moves().iter().map(worth).max().unwrap_or(0)
}

fn progress(position: &Position, mv: Move) -> i32 {
    match mv {
        Move::Marble { from, to } => work_left(position, from) - work_left(position, to),
        Move::Pass => 0,
    }
}

/// What it costs the player to move to have a marble on `hole`.
fn work_left(position: &Position, hole: Hole) -> i32 {
    let tip = position.size().far_point(position.turn()).tip();
    let steps = i32::from(hole.distance(tip));
    let [row, offset, tip_row, tip_offset] =
        [hole.row(), hole.offset(), tip.row(), tip.offset()].map(i32::from);
    // The cross product with the tip, which is eight rows from the centre.
    let off_centre = (offset * tip_row - row * tip_offset).abs() / 8;
    steps * STEP + steps * steps * STRAGGLER / 2 + off_centre * OFF_CENTRE
}
