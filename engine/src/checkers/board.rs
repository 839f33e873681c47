//! The holes, the six points, and how they touch.

use crate::{
    bit_set::places,
    hex_grid::{centred_lines, steps_between, walk},
};

places! {
    /// One of the 121 holes, numbered row by row from the bottom tip.
    Hole,
    /// A set of holes.
    Holes(u128),
    121
}

const ROW_LENGTHS: [i8; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
pub(super) const COORDINATES: [(i8, i8); Hole::COUNT] = centred_lines(&ROW_LENGTHS);
/// Along the first three the holes' numbers rise, and the rest are their opposites.
pub(super) const DIRECTIONS: [(i8, i8); 6] = [(0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)];

static NEIGHBOURS: [Holes; Hole::COUNT] = {
    let mut neighbours = [Holes::EMPTY; Hole::COUNT];
    let mut entry = 0;
    while entry < Hole::COUNT * 6 {
        if let Some(next) = walk(&COORDINATES, entry / 6, DIRECTIONS[entry % 6], 1) {
            neighbours[entry / 6].0 |= Holes::of(Hole::at(next)).0;
        }
        entry += 1;
    }
    neighbours
};

impl Hole {
    /// The row, counted up from the centre.
    pub const fn row(self) -> i8 {
        COORDINATES[self.index()].0
    }

    /// The distance to the right of the centre line, in half steps.
    pub const fn offset(self) -> i8 {
        COORDINATES[self.index()].1
    }

    /// The fewest steps from here to `other`.
    pub const fn distance(self, other: Self) -> u8 {
        steps_between(COORDINATES[self.index()], COORDINATES[other.index()])
    }

    /// The holes that touch this one.
    pub fn neighbours(self) -> Holes {
        NEIGHBOURS[self.index()]
    }
}

impl Holes {
    /// The set once a marble has moved between two holes.
    #[inline]
    pub(super) const fn moved(self, from: Hole, to: Hole) -> Self {
        Self(self.0 ^ Self::of(from).0 ^ Self::of(to).0)
    }
}

/// One of the star's six points, numbered clockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point(u8);

const TIP_NUMBERS: [usize; 6] = [1, 11, 99, 121, 111, 23];

/// By point and by number of steps, the holes that are nearer than that to its tip.
static NEARER: [[Holes; 18]; 6] = {
    let mut nearer = [[Holes::EMPTY; 18]; 6];
    let mut entry = 0;
    while entry < Hole::COUNT * 6 {
        let (hole, point) = (Hole::at(entry / 6), entry % 6);
        let mut steps = hole.distance(Point::ALL[point].tip()) as usize + 1;
        while steps < 18 {
            nearer[point][steps].0 |= Holes::of(hole).0;
            steps += 1;
        }
        entry += 1;
    }
    nearer
};

static STEPS_TO_TIP: [[u8; Hole::COUNT]; 6] = {
    let mut steps = [[0; Hole::COUNT]; 6];
    let mut entry = 0;
    while entry < Hole::COUNT * 6 {
        steps[entry % 6][entry / 6] = Hole::at(entry / 6).distance(Point::ALL[entry % 6].tip());
        entry += 1;
    }
    steps
};

impl Point {
    /// Every point, clockwise from the bottom.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The place in [`Point::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The point across the board.
    pub const fn opposite(self) -> Self {
        Self((self.0 + 3) % 6)
    }

    /// The outermost hole.
    pub const fn tip(self) -> Hole {
        Hole::at(TIP_NUMBERS[self.index()] - 1)
    }

    /// The fewest steps from `hole` to the tip.
    pub(super) fn steps_from(self, hole: Hole) -> u8 {
        STEPS_TO_TIP[self.index()][hole.index()]
    }

    /// The point's ten holes.
    pub const fn holes(self) -> Holes {
        self.rows(4)
    }

    /// The holes of the `count` rows nearest the tip.
    #[inline]
    pub(super) const fn rows(self, count: usize) -> Holes {
        NEARER[self.index()][count]
    }

    /// The holes that are no further than `from` from the tip, or if `strictly`, nearer.
    #[inline]
    pub(super) fn onward(self, from: Hole, strictly: bool) -> Holes {
        self.rows(self.rows_onward(from, strictly))
    }

    /// How many rows those are.
    #[inline]
    pub(super) fn rows_onward(self, from: Hole, strictly: bool) -> usize {
        usize::from(self.steps_from(from)) + usize::from(!strictly)
    }
}
