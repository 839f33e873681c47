//! The cells, and the groups of them that the rules name.

use crate::{
    bit_set::places,
    hex_grid::{centred_lines, steps_between},
};

places! {
    /// One of the 37 cells, numbered up each column from west to east.
    Cell,
    /// A set of cells.
    Cells(u64),
    37
}

const COLUMN_LENGTHS: [i8; 9] = [1, 2, 7, 6, 5, 6, 7, 2, 1];
pub(super) const COORDINATES: [(i8, i8); Cell::COUNT] = centred_lines(&COLUMN_LENGTHS);

/// The tips of the wings.
pub const MUMMIES: Cells = Cells::numbered([1, 37]);
/// The cells where a pawn is frozen, unless the house rule is in force.
pub const DEAD_PAWN_CELLS: Cells = Cells::numbered([2, 3, 35, 36]);

impl Cell {
    /// The middle of the board.
    pub const CENTRE: Self = Self::at(18);

    /// The column, counted east from the centre.
    pub const fn column(self) -> i8 {
        COORDINATES[self.index()].0
    }

    /// The distance north of the centre line, in half cells.
    pub const fn height(self) -> i8 {
        COORDINATES[self.index()].1
    }

    /// The fewest king moves from here to `other`.
    pub const fn distance(self, other: Self) -> u8 {
        steps_between(COORDINATES[self.index()], COORDINATES[other.index()])
    }
}

impl Cells {
    pub(super) const ALL: Self = Self((1 << Cell::COUNT) - 1);

    pub(super) const fn numbered<const N: usize>(numbers: [u8; N]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < N {
            bits |= 1 << (numbers[index] - 1);
            index += 1;
        }
        Self(bits)
    }

    /// The member with the highest number.
    pub(super) const fn last(self) -> Option<Cell> {
        match self.0.checked_ilog2() {
            Some(index) => Some(Cell::at(index as usize)),
            None => None,
        }
    }
}
