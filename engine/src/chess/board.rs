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

static DISTANCES: [[u8; Cell::COUNT]; Cell::COUNT] = {
    let mut distances = [[0; Cell::COUNT]; Cell::COUNT];
    let mut entry = 0;
    while entry < Cell::COUNT * Cell::COUNT {
        let (from, to) = (entry / Cell::COUNT, entry % Cell::COUNT);
        distances[from][to] = steps_between(COORDINATES[from], COORDINATES[to]);
        entry += 1;
    }
    distances
};

static FLIPPED: [Cell; Cell::COUNT] = {
    let mut flipped = [Cell::CENTRE; Cell::COUNT];
    let mut cell = 0;
    while cell < Cell::COUNT {
        flipped[cell] = Cell::at((cell as i8 - COORDINATES[cell].1) as usize);
        cell += 1;
    }
    flipped
};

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

    /// The cell as far to the south as this one is to the north.
    pub(super) fn flipped(self) -> Self {
        FLIPPED[self.index()]
    }

    /// The cell as far to the west as this one is to the east.
    pub(super) fn mirrored(self) -> Self {
        // Half a turn of the board reverses the numbering.
        Self::at(Self::COUNT - 1 - self.flipped().index())
    }

    /// The fewest king moves from here to `other`.
    pub const fn distance(self, other: Self) -> u8 {
        DISTANCES[self.index()][other.index()]
    }
}

impl Cells {
    pub(super) const fn numbered<const N: usize>(numbers: [u8; N]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < N {
            bits |= 1 << (numbers[index] - 1);
            index += 1;
        }
        Self(bits)
    }
}
