//! Which cells a man attacks, from tables computed at compile time.

use super::{Cell, Cells, Piece, Role, Side, board::COORDINATES};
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

/// For each cell, the cells that any of `steps` reaches when taken up to `range` times.
const fn table(steps: &[(i8, i8)], range: i8) -> Table {
    let mut table = [Cells::EMPTY; Cell::COUNT];
    let mut entry = 0;
    while entry < Cell::COUNT * steps.len() {
        let (cell, step) = (entry / steps.len(), steps[entry % steps.len()]);
        let mut times = 1;
        while times <= range {
            if let Some(reached) = walk(&COORDINATES, cell, step, times) {
                table[cell].0 |= Cells::of(Cell::at(reached)).0;
            }
            times += 1;
        }
        entry += 1;
    }
    table
}

static RAYS: [Table; 6] = {
    let mut rays = [[Cells::EMPTY; Cell::COUNT]; 6];
    let mut direction = 0;
    while direction < 6 {
        rays[direction] = table(&[DIRECTIONS[direction]], 6);
        direction += 1;
    }
    rays
};

static KING: Table = table(&DIRECTIONS, 1);

static KNIGHT: Table = {
    let mut leaps = [(0, 0); 12];
    let mut leap = 0;
    while leap < 12 {
        let (first, turn) = (leap / 2, if leap % 2 == 0 { 1 } else { 5 });
        let (straight, turned) = (DIRECTIONS[first], DIRECTIONS[(first + turn) % 6]);
        leaps[leap] = (2 * straight.0 + turned.0, 2 * straight.1 + turned.1);
        leap += 1;
    }
    table(&leaps, 1)
};

static PAWN_CAPTURES: [Table; 2] = [
    table(&[DIRECTIONS[NORTH_EAST], DIRECTIONS[NORTH_WEST]], 1),
    table(&[DIRECTIONS[SOUTH_EAST], DIRECTIONS[SOUTH_WEST]], 1),
];

static PAWN_STEPS: [Table; 2] = [table(&[DIRECTIONS[NORTH]], 1), table(&[DIRECTIONS[SOUTH]], 1)];

/// The cells along one ray, up to and including the first occupied one.
fn slide(from: Cell, direction: usize, occupied: Cells) -> Cells {
    let rays = &RAYS[direction];
    let ray = rays[from.index()];
    // Cell numbers rise along the first three directions and fall along the others.
    let blockers = ray & occupied;
    let nearest = if direction < SOUTH { blockers.first() } else { blockers.last() };
    nearest.map_or(ray, |blocker| ray - rays[blocker.index()])
}

pub(super) fn rook(from: Cell, occupied: Cells) -> Cells {
    slide(from, NORTH, occupied) | slide(from, SOUTH, occupied)
}

pub(super) fn bishop(from: Cell, occupied: Cells) -> Cells {
    slide(from, NORTH_EAST, occupied)
        | slide(from, SOUTH_EAST, occupied)
        | slide(from, SOUTH_WEST, occupied)
        | slide(from, NORTH_WEST, occupied)
}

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

/// The cells that `piece` attacks from `from`, with men on `occupied`.
pub(super) fn of(piece: Piece, from: Cell, occupied: Cells) -> Cells {
    match piece.role {
        Role::King => king(from),
        Role::Queen => rook(from, occupied) | bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Bishop => bishop(from, occupied),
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

/// The whole ray from `origin` that passes `through`; empty if they share no line.
pub(super) fn ray_through(origin: Cell, through: Cell) -> Cells {
    let mut rays = RAYS.iter().map(|rays| rays[origin.index()]);
    rays.find(|ray| ray.contains(through)).unwrap_or_default()
}

/// The cells strictly between two on one line.
pub(super) fn between(a: Cell, b: Cell) -> Cells {
    ray_through(a, b) & ray_through(b, a)
}
