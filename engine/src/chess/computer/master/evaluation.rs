//! How good a position looks to Master without searching, in hundredths of a pawn.

use super::{
    inputs::{INPUTS, visit_inputs},
    survey::survey,
    terms::TERMS,
};
use crate::{
    chess::{Position, Role, Side},
    network::Network,
    search::value::MOST,
};

/// The [`phase`] of a full board.
const FULL: i32 = 12;

pub(crate) struct Evaluation {
    /// Each term's two weights in one word, so that one addition serves both.
    terms: Box<[i64; TERMS]>,
    network: Network,
}

impl Evaluation {
    /// Reads every term's weight for a full board, and then every term's for an empty one.
    pub(crate) fn new(weights: &[i16], network: &[i16]) -> Self {
        let weight = |index: usize| i64::from(weights.get(index).copied().unwrap_or(0));
        let terms =
            Box::new(std::array::from_fn(|term| (weight(term) << 32) + weight(TERMS + term)));
        Self { terms, network: Network::new(network, INPUTS) }
    }

    /// The position's worth to the side to move.
    fn of(&self, position: &Position) -> i32 {
        let mut views = [self.network.view([]); 2];
        visit_inputs(position, |inputs| {
            views
                .iter_mut()
                .zip(inputs)
                .for_each(|(view, input)| self.network.turn_on(view, input));
        });
        let correction = self.network.value(views.each_ref(), 100);
        (self.sum(position) + correction).clamp(-MOST / 2, MOST / 2)
    }

    /// The same by the terms alone.
    fn sum(&self, position: &Position) -> i32 {
        let mut whites = 0;
        survey(position, |side, term, times| {
            let worth = self.terms[term] * i64::from(times);
            whites += if side == Side::White { worth } else { -worth };
        });
        let lead = if position.turn() == Side::White { whites } else { -whites };
        let empty = lead as i32;
        let full = ((lead - i64::from(empty)) >> 32) as i32;
        let phase = phase(position);
        (full * phase + empty * (FULL - phase)) / FULL
    }
}

/// An evaluation that remembers its latest answers, since a search asks again and again.
pub(super) struct EvaluationCache<'a> {
    evaluation: &'a Evaluation,
    /// The top of a key above a value.
    answers: Vec<u64>,
}

impl<'a> EvaluationCache<'a> {
    const MOST_ANSWERS: u64 = 1 << 15;

    /// One that suits a search of `nodes`.
    pub(super) fn new(evaluation: &'a Evaluation, nodes: u64) -> Self {
        Self {
            evaluation,
            answers: vec![0; nodes.min(Self::MOST_ANSWERS).next_power_of_two() as usize],
        }
    }

    /// The worth of `position`, whose key is `key`, to the side to move.
    pub(super) fn of(&mut self, position: &Position, key: u64) -> i32 {
        let slot = key as usize & (self.answers.len() - 1);
        let answer = &mut self.answers[slot];
        if (*answer ^ key) >> 16 != 0 {
            *answer = key >> 16 << 16 | u64::from(self.evaluation.of(position) as u16);
        }
        (*answer as i16).into()
    }
}

/// How much force is on the board: three for a queen, and one for any other piece.
fn phase(position: &Position) -> i32 {
    let pieces = position.officers(Side::White) | position.officers(Side::Black);
    ((pieces.len() + 2 * position.all(Role::Queen).len()) as i32).min(FULL)
}

/// The weights that the evaluation of `position` for `viewer` adds up, for the tuner.
pub(crate) fn features(position: &Position, viewer: Side) -> Vec<(u16, f32)> {
    let mut net = [0; TERMS];
    survey(position, |side, term, times| {
        net[term] += if side == viewer { times } else { -times };
    });
    let fullness = phase(position) as f32 / FULL as f32;
    let both = |(term, times): (u16, i32)| {
        [(term, times as f32 * fullness), (TERMS as u16 + term, times as f32 * (1.0 - fullness))]
    };
    (0..).zip(net).filter(|&(_, times)| times != 0).flat_map(both).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Rng,
        chess::{DeadPawns, Setup},
        weights,
    };

    #[test]
    fn the_evaluation_is_the_sum_that_the_tuner_fits() {
        let (weights, rng) = (weights::read(include_str!("weights.txt")), &mut Rng::new(1));
        let (evaluation, mut position) =
            (Evaluation::new(&weights, &[]), Setup::random(rng).position(DeadPawns::Frozen));
        for _ in 0..100 {
            let terms = features(&position, position.turn()).into_iter();
            let sum: f32 =
                terms.map(|(nth, times)| f32::from(weights[usize::from(nth)]) * times).sum();
            assert!((evaluation.of(&position) as f32 - sum).abs() <= 1.0, "{position}");
            position = rng.pick(&position.legal_moves()).map_or(position, |mv| position.after(mv));
        }
    }
}
