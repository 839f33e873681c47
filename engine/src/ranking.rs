//! Who came where in a race.

use std::cmp::Reverse;

use crate::{Game, HouseRule, Position, Reason, Seat, Seats};

/// One side's place in a finished race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rank {
    /// From 1. Sides that are level share one.
    pub place: usize,
    /// One seat, or a team.
    pub side: Seats,
}

impl Game {
    /// Every side of a finished race, the winners first and the rest as the move limit would rank
    /// them.
    pub fn ranking(&self) -> Vec<Rank> {
        let Some((race, outcome)) = self.position().as_checkers().zip(self.outcome()) else {
            return Vec::new();
        };
        let key = |seat: Seat| Reverse((outcome.winners.contains(seat), race.standing(seat)));
        let mut captains: Vec<_> = race.rules().captains().collect();
        captains.sort_by_key(|&seat| key(seat));
        let place = |seat| 1 + captains.partition_point(|&other| key(other) < key(seat));
        captains.iter().map(|&it| Rank { place: place(it), side: race.rules().side(it) }).collect()
    }

    /// The seats that finished by the move with this index, where play goes on, with their places.
    pub fn finishers_by(&self, index: usize) -> impl Iterator<Item = (Seat, usize)> {
        let race = |ply: usize| self.positions().get(ply).and_then(Position::as_checkers);
        let earlier = race(index).map_or(0, |race| race.finishers().count());
        race(index + 1).into_iter().flat_map(|race| race.finishers().zip(1..)).skip(earlier)
    }

    /// Whether the move with this index is only the pass of a colour that has finished.
    pub fn is_idle(&self, index: usize) -> bool {
        self.positions().get(index).is_some_and(|position| position.sits_out(position.turn()))
    }

    /// The same moves under [`HouseRule::Places`], if a win has cut short a race that could go on.
    pub(crate) fn for_places(&self) -> Option<Self> {
        let race = self.start().as_checkers().filter(|race| !race.rules().plays_on())?;
        self.outcome().filter(|outcome| outcome.reason == Reason::PointFilled)?;
        let rules =
            Some(race.rules().with(HouseRule::Places, true)).filter(|it| it.check().is_ok())?;
        let mut game = self.branch(0).starting_from(Position::Checkers(race.under(rules)));
        self.moves().iter().try_for_each(|&mv| game.play(mv)).ok()?;
        game.outcome().is_none().then_some(game)
    }
}
