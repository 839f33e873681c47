//! What the house rules make of the table: its points, its sides and its armies.

use super::{Holes, Point};
use crate::{HouseRule, Rules, Seat, Seats};

/// The armies that a seat can start with under [`HouseRule::HeadStart`]: four rows, three or two.
pub const HEAD_STARTS: [usize; 3] = [10, 6, 3];

/// These are for Star Checkers, and for rules that [fit](Rules::fitting).
impl Rules {
    /// The holes of `point`, for whoever starts or finishes there.
    #[inline]
    pub const fn holes_of(self, point: Point) -> Holes {
        point.rows(4 + (self.has(HouseRule::Fifteen) && point.index().is_multiple_of(3)) as usize)
    }

    /// The holes that `seat` starts from.
    pub const fn base(self, seat: Seat) -> Holes {
        self.holes_of(self.size.start(seat))
    }

    /// The holes that `seat` races to.
    #[inline]
    pub const fn goal(self, seat: Seat) -> Holes {
        self.holes_of(self.size.far_point(seat))
    }

    /// How many marbles a whole army has.
    pub const fn marbles(self) -> usize {
        self.base(Seat::FIRST).len()
    }

    /// The holes where no move of `seat` may end.
    #[inline]
    pub fn barred(self, seat: Seat) -> Holes {
        if !self.has(HouseRule::NoResting) {
            return Holes::EMPTY;
        }
        let start = self.size.start(seat);
        let others = Point::ALL.into_iter().filter(|&it| it != start && it != start.opposite());
        others.fold(Holes::EMPTY, |all, point| all | point.holes())
    }

    /// Whether play goes on after a colour has finished.
    #[inline]
    pub fn plays_on(self) -> bool {
        HouseRule::ENDINGS.iter().any(|&rule| self.has(rule))
    }

    /// Whether seats play as partners.
    #[inline]
    pub const fn has_teams(self) -> bool {
        self.has(HouseRule::TwoTeams) || self.has(HouseRule::ThreeTeams)
    }

    /// The lowest seat of the side of `seat`, which stands for the side in a result.
    #[inline]
    pub const fn captain(self, seat: Seat) -> Seat {
        match () {
            () if self.has(HouseRule::TwoTeams) => seat.after(0, 2),
            () if self.has(HouseRule::ThreeTeams) => seat.after(0, 3),
            () => seat,
        }
    }

    /// `seat` and its partners.
    pub fn side(self, seat: Seat) -> Seats {
        self.size.seats().filter(|&other| self.captain(other) == self.captain(seat)).collect()
    }

    /// The [captain](Self::captain) of each side, in turn order.
    pub fn captains(self) -> impl Iterator<Item = Seat> {
        self.size.seats().filter(move |&seat| self.captain(seat) == seat)
    }
}
