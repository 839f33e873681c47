//! Choosing at a crowded table by sampling what the others will do.
//!
//! Between two turns of the searching player, the *hero*, every rival moves, and none spends its
//! move on hindering the hero alone. So each is expected to keep to its [`Habit`]. A *forecast*
//! settles what is in doubt by lot, and finds the hero's best plan in the [`Future`] that results.
//! A move is worth its mean over many forecasts; all moves meet the same lots, so that luck cancels
//! between them.

use std::cmp::Reverse;

use super::{
    future::{Future, Reach},
    pairs::MOVE,
    step::Step,
};
use crate::{
    Rng, Score, SearchResult,
    checkers::Move,
    search::{Budget, Candidate, Stopped},
};

/// One round of comparing the candidates.
#[derive(Clone, Copy)]
struct Pass {
    /// How many of the best are still compared.
    kept: usize,
    forecasts: i32,
    reach: Reach,
}

const fn pass(kept: usize, forecasts: i32, moves: u32, plans: usize) -> Pass {
    Pass { kept, forecasts, reach: Reach { moves, plans } }
}

/// Among players who keep to their habits, long plans come true.
const FAR_SIGHTED: [Pass; 5] =
    [pass(20, 1, 2, 1), pass(16, 1, 3, 2), pass(10, 1, 5, 4), pass(6, 2, 7, 6), pass(4, 2, 7, 6)];
/// Among others the far future is noise, and a long plan waits for ladders that never come.
const WARY: [Pass; 5] =
    [pass(24, 2, 2, 1), pass(12, 4, 3, 3), pass(8, 8, 4, 3), pass(6, 8, 4, 3), pass(4, 8, 4, 3)];
/// The last pass is repeated up to this many in all.
const MOST_PASSES: usize = 256;

/// The best of `candidates`, looking at most `depth` of the hero's moves ahead. Its score is
/// `standing`, and what the hero is expected to make up on its evaluation.
pub(super) fn choose(
    future: &mut Future,
    candidates: Vec<Candidate<Step>>,
    standing: i32,
    depth: Option<u32>,
    rng: &mut Rng,
) -> Option<SearchResult<Move>> {
    let mut best = candidates.first()?.mv;
    let (mut lead, mut reached) = (standing + best.merit() - MOVE, Reach { moves: 1, plans: 1 });
    let mut totals: Vec<_> = candidates.into_iter().map(|candidate| (0, candidate)).collect();
    let passes = if future.is_predictable() { FAR_SIGHTED } else { WARY };
    let count = match depth {
        _ if totals.len() == 1 => 1,
        Some(depth) => passes.iter().filter(|pass| pass.reach.moves <= depth.max(2)).count(),
        None => MOST_PASSES,
    };
    let mut forecasts = 0;
    'passes: for pass in (0..count).map(|nth| passes[nth.min(passes.len() - 1)]) {
        totals.truncate(pass.kept);
        if pass.reach != reached {
            forecasts = 0;
            totals.iter_mut().for_each(|(total, _)| *total = 0);
        }
        for _ in 0..pass.forecasts {
            if compare(future, &mut totals, pass.reach, rng.below(u32::MAX).into()).is_err() {
                break 'passes;
            }
            forecasts += 1;
        }
        totals.sort_by_key(|&(total, candidate)| Reverse(total + candidate.bias * forecasts));
        (best, lead, reached) = (totals[0].1.mv, standing + totals[0].0 / forecasts, pass.reach);
    }
    let nodes = std::mem::replace(&mut future.budget, Budget::unlimited()).nodes();
    Some(SearchResult {
        best: best.mv(),
        sequel: future.sequel(best, reached),
        score: Some(Score::Centipawns(lead * 100 / MOVE)),
        depth: reached.moves,
        nodes,
    })
}

/// Adds one forecast to the total of each candidate.
fn compare(
    future: &mut Future,
    totals: &mut [(i32, Candidate<Step>)],
    reach: Reach,
    lot: u64,
) -> Result<(), Stopped> {
    for (total, candidate) in totals {
        *total += future.value(candidate.mv, reach, lot)?;
    }
    Ok(())
}
