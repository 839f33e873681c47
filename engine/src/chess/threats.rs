//! Who attacks what.

use super::{Cell, Cells, Position, Side};

impl Position {
    /// The men of `side` that attack or guard `cell`, whether or not they are pinned.
    pub fn attackers_of(&self, cell: Cell, side: Side) -> Cells {
        self.attackers(side, cell, self.occupied())
    }
}
