//! Which cells a man attacks, from tables computed at compile time.

use super::{Cell, Cells, Piece, Role, Side, board::COORDINATES, lines};
use crate::hex_grid::walk;

/// Clockwise from north, as steps in column and height.
const DIRECTIONS: [(i8, i8); 6] = [(0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)];
const NORTH: usize = 0;
const NORTH_EAST: usize = 1;
const SOUTH_EAST: usize = 2;
const SOUTH: usize = 3;
const SOUTH_WEST: usize = 4;
const NORTH_WEST: usize = 5;

type Table = [Cells; Cell::COUNT];

/// For each cell, the cells that any of `steps` reaches.
const fn table(steps: &[(i8, i8)]) -> Table {
    let mut table = [Cells::EMPTY; Cell::COUNT];
    let mut entry = 0;
    while entry < Cell::COUNT * steps.len() {
        let (cell, step) = (entry / steps.len(), steps[entry % steps.len()]);
        if let Some(reached) = walk(&COORDINATES, cell, step, 1) {
            table[cell].0 |= Cells::of(Cell::at(reached)).0;
        }
        entry += 1;
    }
    table
}

static KING: Table = table(&DIRECTIONS);

static KNIGHT: Table = {
    let mut leaps = [(0, 0); 12];
    let mut leap = 0;
    while leap < 12 {
        let (first, turn) = (leap / 2, if leap % 2 == 0 { 1 } else { 5 });
        let (straight, turned) = (DIRECTIONS[first], DIRECTIONS[(first + turn) % 6]);
        leaps[leap] = (2 * straight.0 + turned.0, 2 * straight.1 + turned.1);
        leap += 1;
    }
    table(&leaps)
};

static PAWN_CAPTURES: [Table; 2] = [
    table(&[DIRECTIONS[NORTH_EAST], DIRECTIONS[NORTH_WEST]]),
    table(&[DIRECTIONS[SOUTH_EAST], DIRECTIONS[SOUTH_WEST]]),
];

static PAWN_STEPS: [Table; 2] = [table(&[DIRECTIONS[NORTH]]), table(&[DIRECTIONS[SOUTH]])];

pub(super) fn king(from: Cell) -> Cells {
    KING[from.index()]
}

pub(super) fn knight(from: Cell) -> Cells {
    KNIGHT[from.index()]
}

pub(super) fn pawn(side: Side, from: Cell) -> Cells {
    PAWN_CAPTURES[side as usize][from.index()]
}

/// The cell straight ahead of a pawn, where the board has one.
pub(super) fn pawn_step(side: Side, from: Cell) -> Cells {
    PAWN_STEPS[side as usize][from.index()]
}

/// The cells one step nearer the far rank of `side`. None may be the last of its column.
pub(super) const fn advanced(side: Side, cells: Cells) -> Cells {
    match side {
        Side::White => Cells(cells.0 << 1),
        Side::Black => Cells(cells.0 >> 1),
    }
}

/// Every cell straight ahead of a pawn.
pub(super) fn pawn_way(side: Side, from: Cell) -> Cells {
    let (column, south) = (lines::vertical(from, Cells::EMPTY), Cells(Cells::of(from).0 - 1));
    if side == Side::White { column - south } else { column & south }
}

/// The cells that `piece` attacks from `from`, with men on `occupied`.
#[inline(always)]
pub(super) fn of(piece: Piece, from: Cell, occupied: Cells) -> Cells {
    match piece.role {
        Role::King => king(from),
        Role::Queen => lines::vertical(from, occupied) | lines::diagonal(from, occupied),
        Role::Rook => lines::vertical(from, occupied),
        Role::Bishop => lines::diagonal(from, occupied),
        Role::Knight => knight(from),
        Role::Pawn => pawn(piece.side, from),
    }
}

impl Piece {
    /// The cells that the piece attacks from `from` on an empty board.
    pub fn range(self, from: Cell) -> Cells {
        of(self, from, Cells::EMPTY)
    }
}
