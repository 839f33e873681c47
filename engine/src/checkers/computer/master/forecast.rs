//! Searching a crowded table by sampling what the others will do.
//!
//! Between two turns of the hero every rival moves, and none spends its move on hindering the hero
//! alone. So each is expected to take its longest stride. A *forecast* settles their ties by lot,
//! and searches the hero's own moves in the future that results. A move is worth its mean over
//! many forecasts; all moves meet the same lots, so that luck cancels between them.

use std::cmp::Reverse;

use super::{
    evaluation::Evaluation,
    node::{Step, Steps},
    pairs::MOVE,
    stride::{last_arrival, longest_stride},
};
use crate::{
    Rng, Score, SearchResult,
    checkers::{Move, Position},
    search::{Budget, Stopped},
    search::{Candidate, take_greatest},
};

/// By pass, how many candidates are still compared, and over how many forecasts. Each pass looks one
/// more of the hero's moves ahead, but the last is repeated instead, since the far future is noise.
const PASSES: [(usize, u32); 4] = [(24, 2), (12, 4), (8, 10), (6, 16)];
const MOST_PASSES: usize = 256;
/// How many of the hero's moves are tried on each later turn.
const BREADTH: usize = 4;

/// What the hero minds, beside getting home soon.
#[derive(Clone, Copy)]
pub(super) struct Rivalry {
    /// The worth of winning, and the cost of another's win.
    pub(super) stake: i32,
    /// The cost of each step that a rival gains.
    pub(super) envy: i32,
    /// The worth of each step that a partner gains.
    pub(super) goodwill: i32,
}

pub(super) struct Forecast<'a, 'b> {
    pub(super) root: &'a Position,
    pub(super) evaluation: &'a Evaluation,
    pub(super) rivalry: Rivalry,
    pub(super) budget: Budget<'b>,
}

impl Forecast<'_, '_> {
    /// The best of `candidates`, looking at most `depth` of the hero's moves ahead. Its score is
    /// `par` less the moves that the hero is expected to need.
    pub(super) fn choose(
        mut self,
        candidates: Vec<Candidate<Step>>,
        par: i32,
        depth: Option<u32>,
        rng: &mut Rng,
    ) -> Option<SearchResult<Move>> {
        let mut result =
            SearchResult { depth: 0, ..SearchResult::chosen_from(0, candidates.first()?.mv.mv()) };
        let standing =
            par + self.evaluation.army(self.root, self.root.turn()) + self.evaluation.constant;
        let mut totals: Vec<_> = candidates.into_iter().map(|candidate| (0, candidate)).collect();
        let passes =
            depth.map_or(MOST_PASSES, |depth| (depth as usize).clamp(2, PASSES.len() + 1) - 1);
        let mut forecasts = 0;
        for pass in 0..passes {
            let stage = pass.min(PASSES.len() - 1);
            let ((kept, lots), depth) = (PASSES[stage], stage as i32 + 2);
            totals.truncate(kept);
            if stage == pass {
                forecasts = 0;
                totals.iter_mut().for_each(|(total, _)| *total = 0);
            }
            if (0..lots).try_for_each(|_| self.compare(&mut totals, depth, rng)).is_err() {
                break;
            }
            forecasts += lots as i32;
            totals.sort_by_key(|&(total, candidate)| Reverse(total + candidate.bias * forecasts));
            let (total, best) = totals[0];
            let score = Score::Centipawns((standing + total / forecasts) * 100 / MOVE);
            result = SearchResult {
                best: best.mv.mv(),
                score: Some(score),
                depth: depth as u32,
                ..result
            };
        }
        let nodes = std::mem::replace(&mut self.budget, Budget::unlimited()).nodes();
        Some(SearchResult {
            sequel: self.sequel(result.best, result.depth as i32),
            nodes,
            ..result
        })
    }

    /// Adds one forecast to the total of each candidate.
    fn compare(
        &mut self,
        totals: &mut [(i32, Candidate<Step>)],
        depth: i32,
        rng: &mut Rng,
    ) -> Result<(), Stopped> {
        let lot = rng.below(u32::MAX).into();
        for (total, candidate) in totals {
            *total += self.try_step(self.root, candidate.mv, depth, lot)?;
        }
        Ok(())
    }

    /// How far `step`, and the best of the hero's `depth - 1` moves after it, beat the evaluation of
    /// `position`, which already expects each move to save one.
    pub(super) fn try_step(
        &mut self,
        position: &Position,
        step: Step,
        depth: i32,
        lot: u64,
    ) -> Result<i32, Stopped> {
        let (hero, mut value) = (self.root.turn(), step.merit() - MOVE);
        let mut position = position.after(step.mv());
        while position.turn() != hero && !self.is_settled(&position) {
            self.budget.tick()?;
            let mv = longest_stride(&position, lot);
            // A usual stride is about four steps.
            value += (position.gain(mv) - 4) * self.interest(&position);
            position = position.after(mv);
        }
        Ok(match self.is_settled(&position) {
            true if position.has_finished(hero) => {
                let unneeded = self.evaluation.army(&position, hero) + self.evaluation.constant;
                value - unneeded + self.rivalry.stake
            }
            true => value - self.rivalry.stake,
            false => value + self.best_step(&position, depth - 1, lot)?.0,
        })
    }

    /// Whether the race is over for the hero.
    #[inline]
    fn is_settled(&self, position: &Position) -> bool {
        position.winner().is_some() || position.sits_out(self.root.turn())
    }

    /// What each step that the player to move gains is worth to the hero.
    #[inline]
    fn interest(&self, position: &Position) -> i32 {
        let (rules, seat) = (position.rules(), position.turn());
        match () {
            () if position.sits_out(seat) => 0,
            () if rules.captain(seat) == rules.captain(self.root.turn()) => self.rivalry.goodwill,
            () => -self.rivalry.envy,
        }
    }

    /// The best of the hero's likeliest moves, and its value.
    fn best_step(
        &mut self,
        position: &Position,
        depth: i32,
        lot: u64,
    ) -> Result<(i32, Step), Stopped> {
        self.budget.tick()?;
        let (hero, mut steps) = (position.turn(), Steps::new());
        let point = position.size().far_point(hero);
        self.evaluation.rate_moves(
            position,
            |from| point.onward(from, false),
            |from, to, merit| {
                steps.push(Step::new(hero, from, to, merit));
            },
        );
        let finishes = last_arrival(position);
        if let Some(&win) = steps.iter().find(|step| finishes(step.mv())) {
            return Ok((self.try_step(position, win, depth, lot)?, win));
        }
        let first = take_greatest(&mut steps).unwrap_or(Step::pass(hero));
        if depth <= 1 {
            return Ok((first.merit() - MOVE, first));
        }
        let mut best = (self.try_step(position, first, depth, lot)?, first);
        for step in std::iter::from_fn(|| take_greatest(&mut steps)).take(BREADTH - 1) {
            best = best.max((self.try_step(position, step, depth, lot)?, step));
        }
        Ok(best)
    }

    /// The moves after `best` in one forecast, up to the last of the hero's `depth`.
    fn sequel(&mut self, best: Move, mut depth: i32) -> Vec<Move> {
        let (mut position, mut line) = (self.root.after(best), Vec::new());
        while depth > 1 && !self.is_settled(&position) {
            let mut mv = longest_stride(&position, 0);
            if position.turn() == self.root.turn() {
                depth -= 1;
                mv = self.best_step(&position, depth, 0).map_or(mv, |(_, step)| step.mv());
            }
            if position.check(mv).is_err() {
                break;
            }
            line.push(mv);
            position = position.after(mv);
        }
        line
    }
}
