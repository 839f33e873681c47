//! Where the men stand, and what a move does to them.

use super::{Cell, Cells, DEAD_PAWN_CELLS, Piece, Role, Side};
use crate::Rng;

/// What happens to a pawn on a dead pawn cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum DeadPawns {
    /// Polgár's rule: it neither moves nor captures.
    #[default]
    Frozen,
    /// The house rule: it plays on like any other pawn.
    Active,
}

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Putting a piece on the back rank, before play begins.
    Place {
        /// The piece.
        role: Role,
        /// Its cell.
        to: Cell,
    },
    /// Moving a man, and capturing whatever stands in its new cell.
    Go {
        /// The cell that it leaves.
        from: Cell,
        /// The cell that it enters.
        to: Cell,
        /// What a pawn becomes on the far back rank.
        promotion: Option<Role>,
    },
}

/// A checked Starchess position, with the rule that it is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) sides: [Cells; 2],
    pub(super) roles: [Cells; 6],
    pub(super) double_steppers: Cells,
    pub(super) turn: Side,
    pub(super) clock: u32,
    pub(super) placing: bool,
    pub(super) dead_pawns: DeadPawns,
}

/// Five pawns and five pieces a side.
pub(super) const MEN_AT_THE_START: usize = 20;

impl Position {
    /// The pawns alone, with White to place a piece.
    pub fn start(dead_pawns: DeadPawns) -> Self {
        let sides = Side::BOTH.map(Side::pawn_rank);
        let pawns = sides[0] | sides[1];
        Self {
            sides,
            roles: Role::ALL.map(|role| if role == Role::Pawn { pawns } else { Cells::EMPTY }),
            double_steppers: pawns,
            turn: Side::White,
            clock: 0,
            placing: true,
            dead_pawns,
        }
    }

    /// Who moves.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// Whether the players are still placing their pieces.
    pub const fn is_placing(&self) -> bool {
        self.placing
    }

    /// The single moves since the last capture or pawn move.
    pub const fn clock(&self) -> u32 {
        self.clock
    }

    /// The rule for dead pawns.
    pub const fn dead_pawns(&self) -> DeadPawns {
        self.dead_pawns
    }

    /// The cells that hold any man.
    pub fn occupied(&self) -> Cells {
        self.sides[0] | self.sides[1]
    }

    /// The cells that hold a man of `side`.
    pub const fn men(&self, side: Side) -> Cells {
        self.sides[side as usize]
    }

    /// The cells that hold a `role` of `side`.
    pub fn pieces(&self, side: Side, role: Role) -> Cells {
        self.men(side) & self.all(role)
    }

    pub(super) const fn all(&self, role: Role) -> Cells {
        self.roles[role as usize]
    }

    /// The men of `side` other than its king and pawns.
    pub(super) fn officers(&self, side: Side) -> Cells {
        self.men(side) - self.all(Role::King) - self.all(Role::Pawn)
    }

    /// The man on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.men(side).contains(cell))?;
        Some(Piece { side, role: self.role_at(cell) })
    }

    /// The role of the man on `cell`, which must hold one. Found without a branch to mispredict.
    pub(super) fn role_at(&self, cell: Cell) -> Role {
        let [_, queens, rooks, bishops, knights, pawns] = self.roles;
        let bit = |cells: Cells| usize::from(cells.contains(cell));
        Role::ALL
            [bit(queens | bishops | pawns) + 2 * bit(rooks | bishops) + 4 * bit(knights | pawns)]
    }

    /// Every man, by ascending cell.
    pub fn placement(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.occupied().iter().filter_map(|cell| Some((cell, self.piece_at(cell)?)))
    }

    /// The pieces that `side` has yet to place.
    pub fn unplaced(&self, side: Side) -> impl Iterator<Item = Role> {
        (Role::PLACED.into_iter())
            .filter(move |&role| self.placing && self.pieces(side, role).is_empty())
    }

    /// The pawns that may still go two cells at once.
    pub const fn double_steppers(&self) -> Cells {
        self.double_steppers
    }

    /// The pawns that have lost all mobility.
    pub fn frozen_pawns(&self) -> Cells {
        match self.dead_pawns {
            DeadPawns::Frozen => self.all(Role::Pawn) & DEAD_PAWN_CELLS,
            DeadPawns::Active => Cells::EMPTY,
        }
    }

    /// The cell of the king of `side`, once it is placed.
    pub fn king(&self, side: Side) -> Option<Cell> {
        self.pieces(side, Role::King).first()
    }

    /// A generator whose numbers depend on `seed` and on this position.
    pub(crate) fn rng(&self, seed: u64) -> Rng {
        let sets = self.sides.into_iter().chain(self.roles).map(|cells| cells.0);
        Rng::for_position(seed, sets.chain([self.clock.into()]))
    }

    /// The position after `mv`, which must be legal.
    #[must_use]
    #[inline]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        match mv {
            Move::Place { role, to } => {
                next.put(to, Piece { side: self.turn, role });
                next.placing = next.occupied().len() < MEN_AT_THE_START;
            }
            Move::Go { from, to, promotion } => {
                let piece = Piece { side: self.turn, role: self.role_at(from) };
                let irreversible = piece.role == Role::Pawn || self.occupied().contains(to);
                next.clock = if irreversible { 0 } else { self.clock.saturating_add(1) };
                next.clear(Cells::of(from) | Cells::of(to));
                next.put(to, Piece { role: promotion.unwrap_or(piece.role), ..piece });
            }
        }
        next.turn = !self.turn;
        next
    }

    pub(super) fn put(&mut self, cell: Cell, piece: Piece) {
        self.sides[piece.side as usize] |= Cells::of(cell);
        self.roles[piece.role as usize] |= Cells::of(cell);
    }

    pub(super) fn clear(&mut self, cells: Cells) {
        for set in self.sides.iter_mut().chain(&mut self.roles) {
            *set -= cells;
        }
        self.double_steppers -= cells;
    }
}
