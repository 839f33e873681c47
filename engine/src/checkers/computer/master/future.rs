//! The hero's best plan in one future, where a lot has settled what the others will do.
//!
//! It is a beam search: after each of the hero's moves only the most promising plans go on.

use super::{
    evaluation::Evaluation,
    habit::{Habit, last_arrival},
    key::key,
    pairs::MOVE,
    step::Step,
};
use crate::{
    Seat,
    checkers::{Move, Position},
    search::{Budget, Stopped},
};

/// A move that promises this much less than another is not worth a place in the beam.
const HOPELESS: i32 = MOVE;
/// Rating every move of the hero's takes about as long as this many nodes.
const EXPANSION_NODES: u64 = 3;
/// The steps of a usual stride.
const USUAL_GAIN: i32 = 4;

/// What the hero minds, beside getting home soon.
#[derive(Clone, Copy, Default)]
pub(super) struct Rivalry {
    /// The worth of winning, and the cost of another's win.
    pub(super) stake: i32,
    /// The cost of each step that every rival gains.
    pub(super) envy: i32,
    /// The worth of each step that a partner gains.
    pub(super) goodwill: i32,
}

/// How much of a future is searched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reach {
    /// The hero's moves in a plan.
    pub(super) moves: u32,
    /// The plans that are kept after each.
    pub(super) plans: usize,
}

pub(super) struct Future<'a, 'b> {
    pub(super) root: &'a Position,
    pub(super) evaluation: &'a Evaluation,
    pub(super) habits: [Habit; Seat::MAX],
    pub(super) rivalry: Rivalry,
    pub(super) budget: Budget<'b>,
}

/// Where a plan has got to.
#[derive(Clone, Copy)]
struct Stage {
    position: Position,
    /// How far it has beaten the root's evaluation, which already expects each move to save one.
    value: i32,
    key: u64,
    /// The plan's second move.
    second: Option<Step>,
}

/// A move from one stage. The most promising is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    finishes: bool,
    value: i32,
    parent: usize,
    step: Step,
}

impl Future<'_, '_> {
    /// Whether most of the others keep to their habits.
    pub(super) fn is_predictable(&self) -> bool {
        let others = self.root.size().seats().filter(|&seat| seat != self.root.turn());
        let settled = others.filter(|seat| self.habits[seat.index()].is_settled()).count();
        2 * settled >= self.root.size().players()
    }

    /// By how much the best plan that begins with `first` beats the root's evaluation.
    pub(super) fn value(&mut self, first: Step, reach: Reach, lot: u64) -> Result<i32, Stopped> {
        self.plan(*self.root, first, reach, lot).map(|(value, _)| value)
    }

    /// The moves after `first` in one future, up to the last of the hero's that is within `reach`.
    pub(super) fn sequel(&mut self, first: Step, reach: Reach) -> Vec<Move> {
        let (mut position, mut step, mut line) = (*self.root, first, Vec::new());
        for moves in (2..=reach.moves).rev() {
            let Ok((_, Some(next))) = self.plan(position, step, Reach { moves, ..reach }, 0) else {
                break;
            };
            position = position.after(step.mv());
            while position.turn() != self.root.turn() {
                match self.predict(&position, 0) {
                    Ok(mv) if position.check(mv).is_ok() => line.push(mv),
                    _ => return line,
                }
                position = position.after(line[line.len() - 1]);
            }
            line.push(next.mv());
            step = next;
        }
        line
    }

    /// The value of the best plan from `start` that begins with `first`, and its second move.
    fn plan(
        &mut self,
        start: Position,
        first: Step,
        reach: Reach,
        lot: u64,
    ) -> Result<(i32, Option<Step>), Stopped> {
        let mut stages = vec![Stage { position: start, value: 0, key: 0, second: None }];
        let value = first.merit() - MOVE;
        let mut links = vec![Link { finishes: false, value, parent: 0, step: first }];
        let mut best = None;
        for made in 1..=reach.moves {
            links.sort_unstable_by(|a, b| b.cmp(a));
            let is_last = made == reach.moves;
            let mut next: Vec<Stage> = Vec::with_capacity(reach.plans);
            let mut room = if is_last { 1 } else { reach.plans };
            for link in &links {
                let parent = &stages[link.parent];
                let key = parent.key ^ key(link.step.seat(), link.step.mv());
                if next.iter().any(|other| other.key == key) {
                    continue;
                }
                let second = parent.second.or((made > 1).then_some(link.step));
                let position = parent.position.after(link.step.mv());
                let mut stage = Stage { position, value: link.value, key, second };
                if !is_last {
                    self.play_round(&mut stage, lot)?;
                }
                match self.ending(&stage.position).or(is_last.then_some(0)) {
                    Some(worth) => best = best.max(Some((stage.value + worth, second))),
                    None => next.push(stage),
                }
                room -= 1;
                if room == 0 {
                    break;
                }
            }
            if links.first().is_none_or(|link| link.finishes) {
                break;
            }
            stages = next;
            self.expand(&stages, &mut links)?;
        }
        // With no move that holds its ground, the hero is as good as beaten.
        Ok(best.unwrap_or((value - self.rivalry.stake, None)))
    }

    /// Replaces `links` with the hero's likely moves from `stages`.
    fn expand(&mut self, stages: &[Stage], links: &mut Vec<Link>) -> Result<(), Stopped> {
        let (hero, mut floor) = (self.root.turn(), i32::MIN);
        let point = self.root.size().far_point(hero);
        links.clear();
        for (parent, stage) in stages.iter().enumerate() {
            self.budget.spend(EXPANSION_NODES)?;
            let finishes = last_arrival(&stage.position);
            let onward = |from| point.onward(from, false);
            self.evaluation.rate_moves(&stage.position, onward, |from, to, merit| {
                let (step, value) = (Step::new(hero, from, to, merit), stage.value + merit - MOVE);
                let finishes = finishes(Move::Marble { from, to });
                if finishes || value > floor {
                    floor = floor.max(value - HOPELESS);
                    links.push(Link { finishes, value, parent, step });
                }
            });
        }
        Ok(())
    }

    /// Makes the others' moves, until it is the hero's turn or its race is over.
    fn play_round(&mut self, stage: &mut Stage, lot: u64) -> Result<(), Stopped> {
        while stage.position.turn() != self.root.turn() && !self.is_over(&stage.position) {
            let mv = self.predict(&stage.position, lot)?;
            stage.value += (stage.position.gain(mv) - USUAL_GAIN) * self.interest(&stage.position);
            stage.position = stage.position.after(mv);
        }
        Ok(())
    }

    fn predict(&mut self, position: &Position, lot: u64) -> Result<Move, Stopped> {
        self.habits[position.turn().index()].predict(
            position,
            self.evaluation,
            lot,
            &mut self.budget,
        )
    }

    #[inline]
    fn is_over(&self, position: &Position) -> bool {
        position.winner().is_some() || position.sits_out(self.root.turn())
    }

    /// What it is worth that the hero's race is over, if it is.
    fn ending(&self, position: &Position) -> Option<i32> {
        let hero = self.root.turn();
        self.is_over(position).then(|| match position.has_finished(hero) {
            true => {
                self.rivalry.stake - self.evaluation.army(position, hero) - self.evaluation.constant
            }
            false => -self.rivalry.stake,
        })
    }

    /// What each step that the player to move gains is worth to the hero.
    #[inline]
    fn interest(&self, position: &Position) -> i32 {
        let (rules, seat) = (position.rules(), position.turn());
        match () {
            () if position.sits_out(seat) => 0,
            () if rules.captain(seat) == rules.captain(self.root.turn()) => self.rivalry.goodwill,
            () => -self.rivalry.envy / (rules.size.players() as i32 - 1),
        }
    }
}
