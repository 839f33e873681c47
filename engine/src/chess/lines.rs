//! The three lines through each cell, and how far a slider sees along them.
//!
//! Only the five inner cells of a line can block it. One multiplication gathers them into an
//! index, and a table computed at compile time gives the cells in view.

use super::{Cell, Cells, board::COORDINATES};
use crate::hex_grid::walk;

/// Steps in column and height, each towards higher numbers: north, north-east and south-east.
const AXES: [(i8, i8); 3] = [(0, 2), (1, 1), (1, -1)];
const LONGEST: usize = 7;
const INDEX_BITS: usize = LONGEST - 2;
/// The bit of the index for each inner cell of a diagonal. In this order no product that belongs to
/// another cell disturbs the index, as the compiler checks.
const DIAGONAL_BITS: [usize; INDEX_BITS] = [1, 0, 2, 4, 3];

/// One line, as seen from one of its cells.
#[derive(Clone, Copy)]
struct Line {
    cells: Cells,
    inner: Cells,
    /// Carries each inner cell to a bit of the index.
    gather: u64,
    views: [Cells; 1 << INDEX_BITS],
}

impl Line {
    const EMPTY: Self = Self {
        cells: Cells::EMPTY,
        inner: Cells::EMPTY,
        gather: 0,
        views: [Cells::EMPTY; 1 << INDEX_BITS],
    };

    const fn new(origin: usize, axis: (i8, i8)) -> Self {
        let mut line = Self::EMPTY;
        let (mut cells, mut length, mut own) = ([0; LONGEST], 0, 0);
        let mut steps = 1 - LONGEST as i8;
        while steps < LONGEST as i8 {
            if let Some(cell) = walk(&COORDINATES, origin, axis, steps) {
                if steps == 0 {
                    own = length;
                }
                cells[length] = cell;
                line.cells.0 |= 1 << cell;
                length += 1;
            }
            steps += 1;
        }
        let mut inner = 1;
        while inner + 1 < length {
            line.inner.0 |= 1 << cells[inner];
            let bit = if axis.0 == 0 { inner - 1 } else { DIAGONAL_BITS[inner - 1] };
            line.gather |= 1 << (64 - INDEX_BITS + bit - cells[inner]);
            inner += 1;
        }
        let mut blockers = Cells::EMPTY;
        loop {
            let (mut low, mut high, mut view) = (own, own, Cells::EMPTY);
            while low > 0 && (low == own || !blockers.contains(Cell::at(cells[low]))) {
                low -= 1;
                view.0 |= 1 << cells[low];
            }
            while high + 1 < length && (high == own || !blockers.contains(Cell::at(cells[high]))) {
                high += 1;
                view.0 |= 1 << cells[high];
            }
            assert!(line.view(blockers).is_empty(), "two sets of blockers share an index");
            line.views[line.index(blockers)] = view;
            // The next subset of the inner cells.
            blockers.0 = blockers.0.wrapping_sub(line.inner.0) & line.inner.0;
            if blockers.is_empty() {
                return line;
            }
        }
    }

    const fn index(&self, occupied: Cells) -> usize {
        ((occupied.0 & self.inner.0).wrapping_mul(self.gather) >> (64 - INDEX_BITS)) as usize
    }

    const fn view(&self, occupied: Cells) -> Cells {
        self.views[self.index(occupied)]
    }
}

static LINES: [[Line; 3]; Cell::COUNT] = {
    let mut lines = [[Line::EMPTY; 3]; Cell::COUNT];
    let mut entry = 0;
    while entry < Cell::COUNT * 3 {
        lines[entry / 3][entry % 3] = Line::new(entry / 3, AXES[entry % 3]);
        entry += 1;
    }
    lines
};

/// The cells in view up and down from `from`, the first occupied ones included.
pub(super) fn vertical(from: Cell, occupied: Cells) -> Cells {
    LINES[from.index()][0].view(occupied)
}

/// The cells in view along the diagonals from `from`, the first occupied ones included.
pub(super) fn diagonal(from: Cell, occupied: Cells) -> Cells {
    let [_, rising, falling] = &LINES[from.index()];
    rising.view(occupied) | falling.view(occupied)
}

/// The whole line through two different cells; empty if they share none.
pub(super) fn through(a: Cell, b: Cell) -> Cells {
    let lines = LINES[a.index()].iter().map(|line| line.cells);
    lines.fold(Cells::EMPTY, |found, line| if line.contains(b) { line } else { found })
}

/// The cells strictly between two on one line.
pub(super) fn between(a: Cell, b: Cell) -> Cells {
    // Numbers rise steadily along every line.
    let numbered_between = Cells((Cells::of(a).0 - 1) ^ (Cells::of(b).0 - 1));
    through(a, b) & (numbered_between - Cells::of(a) - Cells::of(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_view_matches_a_walk_along_the_line() {
        for (from, axis) in Cell::all().flat_map(|cell| (0..3).map(move |axis| (cell, axis))) {
            let line = &LINES[from.index()][axis];
            for pattern in 0..1 << LONGEST {
                let chosen =
                    line.cells.iter().enumerate().filter(|(nth, _)| pattern >> nth & 1 == 1);
                let occupied: Cells = chosen.map(|(_, cell)| cell).collect();
                let in_view = |&to: &Cell| to != from && !between(from, to).intersects(occupied);
                assert_eq!(line.view(occupied), line.cells.iter().filter(in_view).collect());
            }
        }
    }
}
