//! Finishing, winning, and the move limit.

use super::{Holes, Move, Point, Position, TableSize};
use crate::{HouseRule, Outcome, Reason, Seat, Seats};

/// The game ends when every player has had this many moves.
pub const MOVE_LIMIT: u32 = 200;
/// The move from which a table should show how many are left.
pub const COUNTDOWN_FROM: u32 = 150;

impl Position {
    /// The marbles of the partners of `seat` that have still to finish.
    #[inline]
    pub(super) fn partners_marbles(&self, seat: Seat) -> Holes {
        if !self.rules().has_teams() {
            return Holes::EMPTY;
        }
        self.partners(seat).fold(Holes::EMPTY, |all, partner| all | self.marbles(partner))
    }

    /// The partners of `seat` that have still to finish.
    pub(crate) fn partners(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.rules().side(seat).iter().filter(move |&it| it != seat && !self.sits_out(it))
    }

    /// The holes of the far point of `seat` that do not count as filled.
    #[inline]
    pub(super) fn unfilled(&self, seat: Seat) -> Holes {
        self.rules().goal(seat) - (self.occupied() - self.partners_marbles(seat))
    }

    /// How many more marbles `seat` must bring home.
    #[inline(always)]
    pub(super) fn arrivals_needed(&self, seat: Seat) -> usize {
        match self.rules().has(HouseRule::HeadStart) {
            true => self.unfilled(seat).len().min(self.stragglers(seat).len()),
            false => self.unfilled(seat).len(),
        }
    }

    /// Whether `seat` needs no more marbles home, and has at least one there.
    #[inline]
    pub(super) fn is_home(&self, seat: Seat) -> bool {
        self.arrivals_needed(seat) == 0 && self.rules().goal(seat).intersects(self.marbles(seat))
    }

    /// Whoever just moved, and then the rest in turn: the order of those who finish at once.
    fn seats_from_last_mover(&self) -> impl Iterator<Item = Seat> + use<> {
        let (turn, players) = (self.turn(), self.size().players());
        (0..players).map(move |later| turn.after(players - 1 + later, players))
    }

    /// Notes that `earlier` have finished, and then anybody who is home now.
    pub(crate) fn with_finishers(mut self, earlier: impl IntoIterator<Item = Seat>) -> Self {
        earlier.into_iter().for_each(|seat| self.finishers.push(seat));
        // A colour that finishes may complete the point of its partner.
        while self.rules().plays_on()
            && let Some(seat) =
                self.seats_from_last_mover().find(|&it| self.is_home(it) && !self.sits_out(it))
        {
            self.finishers.push(seat);
        }
        self
    }

    /// Where play goes on, the seats that have finished, in that order.
    pub fn finishers(&self) -> impl Iterator<Item = Seat> + use<> {
        self.finishers.iter()
    }

    /// Whether `seat` is one of the [`finishers`](Self::finishers), and so only passes.
    #[inline]
    pub fn sits_out(&self, seat: Seat) -> bool {
        self.finishers().any(|finisher| finisher == seat)
    }

    /// Whether `seat` has won, or has finished where play goes on.
    pub fn has_finished(&self, seat: Seat) -> bool {
        if self.rules().plays_on() { self.sits_out(seat) } else { self.winner() == Some(seat) }
    }

    /// Who has won by finishing, once that has ended the game; of a side, its lowest seat. If
    /// several finish at once, it is whoever just moved, or else the next in turn.
    pub fn winner(&self) -> Option<Seat> {
        let rules = self.rules();
        // Nearly always no point is full, which is quicker to see than whose each point is.
        let is_open = |point: &Point| !(point.holes() - self.occupied()).is_empty();
        if rules.has(HouseRule::Places) {
            let is_over = self.finishers.seats().count() + 1 >= self.size().players();
            self.finishers().next().filter(|_| is_over)
        } else if rules.has_teams() {
            let so_far = |count| self.finishers().take(count).collect::<Seats>();
            let last =
                self.finishers().zip(1..).find(|&(it, nth)| so_far(nth).includes(rules.side(it)));
            last.map(|(seat, _)| rules.captain(seat))
        } else if !rules.has(HouseRule::HeadStart) && Point::ALL.iter().all(is_open) {
            None
        } else {
            self.seats_from_last_mover().find(|&seat| self.is_home(seat))
        }
    }

    /// The first colour that finishes by `mv`, which need not be the mover's.
    pub(crate) fn finisher(&self, mv: Move) -> Option<Seat> {
        match self.rules().plays_on() {
            true => self.after(mv).finishers().nth(self.finishers().count()),
            false => self.after(mv).winner(),
        }
    }

    /// Whether the mover finishes by `mv`.
    pub(crate) fn finishes(&self, mv: Move) -> bool {
        self.finisher(mv) == Some(self.turn())
    }

    /// Whether `mv` completes the far point of a rival, ahead of the mover's own.
    pub(super) fn hands_over_the_win(&self, mv: Move) -> bool {
        let rules = self.rules();
        self.finisher(mv).is_some_and(|seat| rules.captain(seat) != rules.captain(self.turn()))
    }

    /// The number of the round being played, from 1.
    pub const fn round(&self) -> u32 {
        (self.moves_played() / self.size().players() as u32).saturating_add(1)
    }

    /// The rounds left before the limit, counting this one, once they are worth showing.
    pub fn countdown(&self) -> Option<u32> {
        (self.round() >= COUNTDOWN_FROM).then(|| (MOVE_LIMIT + 1).saturating_sub(self.round()))
    }

    /// How the side of `seat` stands in a race that is cut short; the greater is ahead. Places
    /// that are taken come first, then most marbles home or, with a head start, fewest away.
    pub(crate) fn standing(&self, seat: Seat) -> (usize, isize) {
        let rules = self.rules();
        let place = self.finishers().position(|it| it == seat).filter(|_| !rules.has_teams());
        let marbles = rules.side(seat).iter().map(|it| match rules.has(HouseRule::HeadStart) {
            true => -(self.stragglers(it).len() as isize),
            false => self.marbles_home(it) as isize,
        });
        (place.map_or(0, |place| Seat::MAX - place), marbles.sum())
    }

    /// The players who would win if the race were cut short now. A side's is its lowest seat.
    pub fn leaders(&self) -> Seats {
        self.leaders_among(self.rules().captains().collect())
    }

    pub(crate) fn leaders_among(&self, captains: Seats) -> Seats {
        let best = captains.iter().map(|seat| self.standing(seat)).max();
        captains.iter().filter(|&seat| Some(self.standing(seat)) == best).collect()
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(seat) = self.winner() {
            return Some(Outcome::win(seat, Reason::PointFilled));
        }
        (self.round() > MOVE_LIMIT).then(|| self.outcome_at_limit())
    }

    fn outcome_at_limit(&self) -> Outcome {
        let has_left = |&seat: &Seat| !self.marbles(seat).intersects(self.rules().base(seat));
        let departed: Seats = self.size().seats().filter(has_left).collect();
        match departed.sole() {
            Some(seat) if self.size() == TableSize::Two => Outcome::win(seat, Reason::Squatting),
            _ => Outcome { winners: self.leaders(), reason: Reason::MoveLimit },
        }
    }
}
