//! A position inside the search, and the moves worth trying in it.

use arrayvec::ArrayVec;

use super::{evaluation::Evaluation, key::key};
use crate::{
    Seat,
    checkers::{Hole, Holes, Move, Position, moves::MOST_MOVES},
    search::value::MOST,
};

/// The best moves of every rival together fit with room to spare; any more are dropped.
pub(super) type Steps = ArrayVec<Step, MOST_MOVES>;

/// A move, its mover, and how much it improves the standing of the mover's side. Packed so that
/// the best step is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step(i32);

impl Step {
    const MERIT_SHIFT: u32 = 17;
    const MOST_MERIT: i32 = i32::MAX >> Self::MERIT_SHIFT;

    pub(super) fn new(seat: Seat, from: Hole, to: Hole, merit: i32) -> Self {
        let merit = merit.clamp(-Self::MOST_MERIT, Self::MOST_MERIT);
        Self(
            merit << Self::MERIT_SHIFT
                | (seat.index() << 14 | from.index() << 7 | to.index()) as i32,
        )
    }

    /// Standing still, which is all that a side with nothing worth trying does.
    pub(super) fn pass(seat: Seat) -> Self {
        Self::new(seat, Hole::at(0), Hole::at(0), 0)
    }

    pub(super) const fn merit(self) -> i32 {
        self.0 >> Self::MERIT_SHIFT
    }

    /// The two ends, for the hash table.
    pub(super) const fn code(self) -> u16 {
        self.0 as u16 & 0x3fff
    }

    pub(super) fn seat(self) -> Seat {
        Seat::new(self.0 as usize >> 14 & 7).unwrap_or(Seat::FIRST)
    }

    pub(super) const fn mv(self) -> Move {
        let (from, to) = (self.code() as usize >> 7, self.code() as usize & 127);
        if from == to {
            Move::Pass
        } else {
            Move::Marble { from: Hole::at(from), to: Hole::at(to) }
        }
    }
}

/// The searching player, the *hero*, takes turns with all of its rivals as one side.
#[derive(Clone, Copy)]
pub(super) struct Node {
    position: Position,
    hero: Seat,
    heros_turn: bool,
    /// How far the side to move is ahead. A side of several counts as their mean.
    lead: i32,
    pub(super) key: u64,
}

impl Node {
    /// The root, where the player to move is the hero.
    pub(super) fn new(position: &Position, evaluation: &Evaluation) -> Self {
        let hero = position.turn();
        let mut node = Self { position: *position, hero, heros_turn: true, lead: 0, key: 0 };
        let rivals = position.size().seats().filter(|&seat| seat != hero);
        let theirs: i32 = rivals.map(|seat| evaluation.army(position, seat)).sum();
        node.lead = evaluation.army(position, hero) + evaluation.encounter(position, hero)
            - theirs / node.rivals().max(1);
        node
    }

    fn rivals(&self) -> i32 {
        self.position.size().players() as i32 - 1
    }

    /// The evaluation for the side to move, without the worth of having the move.
    pub(super) fn lead(&self) -> i32 {
        self.lead.clamp(-MOST / 2, MOST / 2)
    }

    /// The moves of the side to move that lose no ground, or else a pass. One that `is_last` in its
    /// line must gain some.
    #[inline]
    pub(super) fn add_steps(&self, evaluation: &Evaluation, is_last: bool, steps: &mut Steps) {
        let size = self.position.size();
        for seat in size.seats().filter(|&seat| (seat == self.hero) == self.heros_turn) {
            let far_point = size.far_point(seat);
            let wanted = |from| far_point.onward(from, is_last);
            let share = if self.heros_turn { 1 } else { self.rivals() };
            evaluation.rate_moves(&self.position.with_turn(seat), wanted, |from, to, merit| {
                let merit = if share == 1 { merit } else { merit / share };
                _ = steps.try_push(Step::new(seat, from, to, merit));
            });
        }
        if steps.is_empty() {
            steps.push(Step::pass(self.hero));
        }
    }

    /// The holes where a player's last marble can arrive. Only a move to one can end the game.
    pub(super) fn last_holes(&self) -> Holes {
        let position = &self.position;
        let is_near = |&seat: &Seat| position.arrivals_needed(seat) <= 1;
        let seats = position.size().seats().filter(is_near);
        seats.fold(Holes::EMPTY, |all, seat| all | position.unfilled(seat))
    }

    /// Whether `step` wins for the side to move, if it ends the game at all. It loses when it
    /// fills the far point of the other side.
    pub(super) fn wins_by(&self, step: Step) -> Option<bool> {
        let winner = self.position.with_turn(step.seat()).finisher(step.mv())?;
        Some((winner == self.hero) == self.heros_turn)
    }

    pub(super) fn after(&self, step: Step) -> Self {
        let (seat, mv) = (step.seat(), step.mv());
        Self {
            position: self.position.with_turn(seat).after_own(mv),
            hero: self.hero,
            heros_turn: !self.heros_turn,
            lead: -(self.lead + step.merit()),
            key: !self.key ^ key(seat, mv),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::pairs::features, *};
    use crate::{Rng, checkers::TableSize, weights};

    #[test]
    fn the_running_lead_is_the_sum_that_the_tuner_fits() {
        let (weights, rng) = (weights::read(include_str!("duel.txt")), &mut Rng::new(1));
        let evaluation = Evaluation::new(&weights);
        let mut node = Node::new(&Position::start(TableSize::Two), &evaluation);
        for seat in TableSize::Two.seats().collect::<Vec<_>>().repeat(30) {
            let terms = features(&node.position.with_turn(seat), seat).into_iter();
            let sum: i32 =
                terms.map(|(nth, times)| i32::from(weights[usize::from(nth)]) * times as i32).sum();
            assert_eq!(node.lead + evaluation.constant, sum);
            let mut steps = Steps::new();
            node.add_steps(&evaluation, false, &mut steps);
            node = node.after(rng.pick(&steps).unwrap());
        }
    }
}
