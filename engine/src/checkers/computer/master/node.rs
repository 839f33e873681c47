//! A position inside the search of a duel, with what is kept up move by move to judge it quickly.

use super::{
    evaluation::{Evaluation, Pulls},
    key::key,
    pairs::{self, MOVE, seen_in_duel},
    step::{Step, Steps},
};
use crate::{
    checkers::{Holes, Move, Position, lattice::Region},
    network::{Network, Sums},
    search::value::MOST,
};

/// The weights for a duel.
pub(super) struct Duel {
    pub(super) pairs: Evaluation,
    pub(super) network: Network,
}

/// As much of a position as it takes to judge it.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    /// How far the player to move is ahead, by the pairs.
    lead: i32,
    /// The mover's, and then the other's.
    views: [Sums; 2],
}

impl Estimate {
    /// The evaluation for the player to move.
    #[inline]
    pub(super) fn value(&self, duel: &Duel) -> i32 {
        let correction = duel.network.value(self.views.each_ref(), MOVE);
        (self.lead + duel.pairs.constant + correction).clamp(-MOST / 2, MOST / 2)
    }

    #[inline(always)]
    pub(super) fn after(&self, step: Step, duel: &Duel) -> Self {
        let [mut own, mut theirs] = self.views;
        if let Move::Marble { from, to } = step.mv() {
            let [left, entered] = [from, to].map(|hole| pairs::inputs_of(step.seat(), hole));
            for (nth, view) in [&mut own, &mut theirs].into_iter().enumerate() {
                duel.network.turn_off(view, left[nth]);
                duel.network.turn_on(view, entered[nth]);
            }
        }
        Self { lead: -(self.lead + step.merit()), views: [theirs, own] }
    }
}

pub(super) struct Node {
    position: Position,
    pub(super) estimate: Estimate,
    pub(super) key: u64,
    /// The mover's, and then the other's.
    pulls: [Pulls; 2],
}

impl Node {
    pub(super) fn new(position: &Position, duel: &Duel) -> Self {
        let [mover, other] = [0, 1].map(|later| position.turn().after(later, 2));
        let lead = duel.pairs.army(position, mover) - duel.pairs.army(position, other)
            + duel.pairs.encounter(position, mover);
        let views = pairs::inputs(position).map(|inputs| duel.network.view(inputs));
        let pulls = [mover, other].map(|seat| duel.pairs.pulls(position, seat));
        Self { position: *position, estimate: Estimate { lead, views }, key: 0, pulls }
    }

    /// The moves that lose no ground, or else a pass. One that `is_last` in its line must gain some.
    #[inline]
    pub(super) fn add_steps(&self, duel: &Duel, is_last: bool, steps: &mut Steps) {
        let (seat, reach) = (self.position.turn(), self.position.reach());
        let point = self.position.size().far_point(seat);
        for from in self.position.marbles(seat).iter() {
            let merit = duel.pairs.merits(&self.pulls[0], seen_in_duel(seat, from));
            reach.visit(from, Region::onward(point, from, is_last), |to| {
                steps.push(Step::new(seat, from, to, merit(seen_in_duel(seat, to))));
            });
        }
        if steps.is_empty() {
            steps.push(Step::pass(seat));
        }
    }

    /// Finds a step that wins at once, and drops those that lose at once.
    pub(super) fn sift_endings(&self, steps: &mut Steps) -> Option<Step> {
        let position = &self.position;
        let seats = position.size().seats().filter(|&seat| position.arrivals_needed(seat) <= 1);
        let last_holes = seats.fold(Holes::EMPTY, |all, seat| all | position.unfilled(seat));
        if last_holes.is_empty() {
            return None;
        }
        let verdict = |step: Step| match step.mv() {
            Move::Marble { to, .. } if last_holes.contains(to) => self.wins_by(step),
            _ => None,
        };
        steps.retain(|&mut step| verdict(step) != Some(false));
        if steps.is_empty() {
            steps.push(Step::pass(position.turn()));
        }
        steps.iter().copied().filter(|&step| verdict(step) == Some(true)).min_by_key(|it| it.code())
    }

    /// Whether `step` wins, if it ends the game at all. It loses when it fills the other's far point.
    pub(super) fn wins_by(&self, step: Step) -> Option<bool> {
        Some(self.position.finisher(step.mv())? == step.seat())
    }

    #[inline]
    pub(super) fn after(&self, step: Step, duel: &Duel) -> Self {
        let (seat, mv) = (step.seat(), step.mv());
        let (from, to) = step.ends();
        let [left, entered] = [from, to].map(|hole| seen_in_duel(seat, hole));
        let mut pulls = [self.pulls[1], self.pulls[0]];
        duel.pairs.follow(&mut pulls, left, entered);
        Self {
            position: self.position.after_own(mv).with_turn(seat.after(1, 2)),
            estimate: self.estimate.after(step, duel),
            key: !self.key ^ key(seat, mv),
            pulls,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::SHIPPED, *};
    use crate::{Rng, checkers::TableSize, weights};

    #[test]
    fn what_is_kept_up_is_what_the_tuner_fits() {
        let (weights, rng) = (weights::read(include_str!("duel.txt")), &mut Rng::new(1));
        let duel = &SHIPPED.duel;
        let mut node = Node::new(&Position::start(TableSize::Two), duel);
        for _ in 0..60 {
            let terms = pairs::features(&node.position, node.position.turn()).into_iter();
            let sum: i32 =
                terms.map(|(nth, times)| i32::from(weights[usize::from(nth)]) * times as i32).sum();
            assert_eq!(node.estimate.lead + duel.pairs.constant, sum);
            assert_eq!(node.estimate.views, Node::new(&node.position, duel).estimate.views);
            let mut steps = Steps::new();
            node.add_steps(duel, false, &mut steps);
            node = node.after(rng.pick(&steps).unwrap(), duel);
        }
    }
}
