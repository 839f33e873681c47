//! Who attacks what.

use super::{Cell, Cells, Position, Role, Side, attacks, lines};

impl Position {
    /// The men of `side` that attack or guard `cell`, whether or not they are pinned.
    pub fn attackers_of(&self, cell: Cell, side: Side) -> Cells {
        self.attackers(side, cell, self.occupied())
    }

    /// The men of `side` that attack `cell`, if men stood on `occupied`.
    #[inline]
    pub(super) fn attackers(&self, side: Side, cell: Cell, occupied: Cells) -> Cells {
        self.leapers_at(side, cell) | (self.sliders_seen_from(cell, occupied) & self.men(side))
    }

    /// The pawns, knights and king of `side` that attack `cell`.
    #[inline]
    pub(super) fn leapers_at(&self, side: Side, cell: Cell) -> Cells {
        let pawns = self.all(Role::Pawn) - self.frozen_pawns();
        let leapers = (attacks::pawn(!side, cell) & pawns)
            | (attacks::knight(cell) & self.all(Role::Knight))
            | (attacks::king(cell) & self.all(Role::King));
        leapers & self.men(side)
    }

    /// The queens, rooks and bishops of either side that have an open line to `cell`.
    #[inline]
    pub(super) fn sliders_seen_from(&self, cell: Cell, occupied: Cells) -> Cells {
        let queens = self.all(Role::Queen);
        (lines::vertical(cell, occupied) & (self.all(Role::Rook) | queens))
            | (lines::diagonal(cell, occupied) & (self.all(Role::Bishop) | queens))
    }

    /// Where the piece on `from` might go once the other side has moved, whatever stands in its way
    /// now. It may aim at a man of its own that could be taken first.
    pub fn premoves(&self, from: Cell) -> Cells {
        let waits = !self.is_placing() && !self.frozen_pawns().contains(from);
        let Some(piece) = self.piece_at(from).filter(|it| waits && it.side != self.turn) else {
            return Cells::EMPTY;
        };
        let mut reach = attacks::of(piece, from, Cells::EMPTY);
        if piece.role == Role::Pawn {
            let step = attacks::pawn_step(piece.side, from);
            reach |= step - self.men(piece.side);
            if self.double_steppers().contains(from) {
                reach |= attacks::advanced(piece.side, step) - self.men(piece.side);
            }
        }
        let is_safe = |&cell: &Cell| self.attackers_of(cell, self.turn).is_empty();
        reach - self.men(piece.side).iter().filter(is_safe).collect()
    }

    /// The men that attack the king of `side`.
    pub fn checkers(&self, side: Side) -> Cells {
        self.king(side).map_or(Cells::EMPTY, |king| self.attackers(!side, king, self.occupied()))
    }

    /// Whether the side to move is in check.
    pub fn in_check(&self) -> bool {
        !self.checkers(self.turn).is_empty()
    }
}
