//! Who sits at the table.

/// A place in the turn order. The first seat is Red in Star Checkers and White in Starchess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The most seats that a table has.
    pub const MAX: usize = 6;
    /// The seat that moves first.
    pub const FIRST: Self = Self(0);
    /// The seat that moves second.
    pub const SECOND: Self = Self(1);

    /// The seat at `index` in the turn order, from 0.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::MAX { Some(Self(index as u8)) } else { None }
    }

    /// The seat that text forms write as `number`.
    pub(crate) fn parse(number: &str) -> Option<Self> {
        Self::new(number.parse::<usize>().ok()?.checked_sub(1)?)
    }

    /// The seats of a table of `count`, in turn order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map_while(Self::new)
    }

    /// The place in the turn order, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The place in the turn order as text forms write it, from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The seat `turns` later at a table of `count`.
    pub const fn after(self, turns: usize, count: usize) -> Self {
        Self(((self.index() + turns) % count) as u8)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// The set of `seat` alone.
    pub const fn of(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    /// Whether `seat` is in the set.
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Self::of(seat).0 != 0
    }

    /// Whether every one of `others` is in the set.
    pub const fn includes(self, others: Self) -> bool {
        others.0 & !self.0 == 0
    }

    /// The set with `seat` in it.
    #[must_use]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | Self::of(seat).0)
    }

    /// The set with `seat` left out.
    #[must_use]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !Self::of(seat).0)
    }

    /// Whether it has no member.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of members.
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The members in turn order.
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        Seat::all(Seat::MAX).filter(move |&seat| self.contains(seat))
    }

    /// The only member, if there is exactly one.
    pub fn sole(self) -> Option<Seat> {
        self.iter().next().filter(|&seat| self == Self::of(seat))
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | Self::of(seat).0))
    }
}
