//! Sharp also counts the chain that a move opens for its next turn, for a partner, and for a lone
//! opponent.

use super::teamwork;
use crate::{
    Rng,
    checkers::{
        Hole, Move, Point, Position, TableSize,
        lattice::{Heights, Lattices},
    },
};

/// The worth of one step towards the tip; every other weight is relative to it.
pub(super) const STEP: i32 = 100;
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

/// Sharp's score of a move among several players, worked out quickly. It leaves out endings,
/// partners and house rules.
#[inline]
pub(super) fn quick_scores(position: &Position) -> impl Fn(Hole, Hole) -> i32 {
    let seat = position.turn();
    let work = &WORK_LEFT[position.size().far_point(seat).index()];
    let army = Lattices::of(position.marbles(seat));
    move |from, to| {
        let mut chain = position.ladders_after(from, to).longest_fall(&army.moved(from, to), work);
        // Only then can a step do better.
        if chain < 2 * STEP {
            for marble in position.marbles(seat).moved(from, to).iter() {
                for hole in (marble.neighbours() - position.occupied().moved(from, to)).iter() {
                    chain = chain.max(work.of(marble) - work.of(hole));
                }
            }
        }
        work.of(from) - work.of(to) + chain * OWN_CHAIN_PERCENT / 100
    }
}

fn best_progress(position: &Position) -> i32 {
    let worth = |&mv: &Move| {
        if position.after_own(mv).is_home(position.turn()) { WIN } else { progress(position, mv) }
    };
    position.legal_moves().iter().map(worth).max().unwrap_or(0)
}

#[inline]
fn progress(position: &Position, mv: Move) -> i32 {
    let work = &WORK_LEFT[position.size().far_point(position.turn()).index()];
    match mv {
        Move::Marble { from, to } => work.of(from) - work.of(to),
        Move::Pass => 0,
    }
}

/// By far point, what it costs to have a marble on each hole.
static WORK_LEFT: [Heights; 6] = {
    let (mut work, mut entry) = ([Heights::LEVEL; 6], 0);
    while entry < 6 * Hole::COUNT {
        let (hole, tip) = (Hole::at(entry / 6), Point::ALL[entry % 6].tip());
        let steps = hole.distance(tip) as i32;
        // The cross product with the tip, which is eight rows from the centre.
        let across =
            hole.offset() as i32 * tip.row() as i32 - hole.row() as i32 * tip.offset() as i32;
        let cost = steps * STEP + steps * steps * STRAGGLER / 2 + across.abs() / 8 * OFF_CENTRE;
        work[entry % 6].set(hole, cost);
        entry += 1;
    }
    work
};
