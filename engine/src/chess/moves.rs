//! Legal moves.

use arrayvec::ArrayVec;

use super::{Cell, Cells, Move, Piece, Position, Role, attacks, lines};

/// Eighteen men with nineteen cells to go to, and three more choices in fifteen promotions.
pub(super) const MOST_MOVES: usize = 18 * 19 + 3 * 15;

/// The moves of one position, kept on the stack.
pub type MoveList = ArrayVec<Move, MOST_MOVES>;

impl Position {
    /// Every legal move or placement. There are none after mate or stalemate.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.add_legal_moves(&mut moves);
        moves
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        if self.placing {
            let free = self.turn.back_rank() - self.occupied();
            for role in self.unplaced(self.turn) {
                moves.extend(free.iter().map(|to| Move::Place { role, to }));
            }
        } else {
            self.visit_moves(Cells::ALL, |_, from, to, promotion| {
                moves.push(Move::Go { from, to, promotion });
            });
        }
    }

    /// Calls `visit` with the mover's role, the two cells and the promotion of every legal move
    /// that promotes or ends on one of the `wanted` cells. Placing must be over.
    #[inline]
    pub(super) fn visit_moves(
        &self,
        wanted: Cells,
        mut visit: impl FnMut(Role, Cell, Cell, Option<Role>),
    ) {
        let side = self.turn;
        let Some(king) = self.king(side) else { return };
        let (answers, pinned) = self.duties(king);
        let allowed = |role, from| {
            let targets = self.reach(Piece { side, role }, from) & answers;
            if pinned.contains(from) { targets & lines::through(king, from) } else { targets }
        };
        let mut visit_all = |role| {
            for from in self.pieces(side, role).iter() {
                (allowed(role, from) & wanted).iter().for_each(|to| visit(role, from, to, None));
            }
        };
        // Separate calls, so that each is compiled for its own role.
        visit_all(Role::Queen);
        visit_all(Role::Rook);
        visit_all(Role::Bishop);
        visit_all(Role::Knight);
        let far_rank = (!side).back_rank();
        for from in self.pieces(side, Role::Pawn).iter() {
            for to in (allowed(Role::Pawn, from) & (wanted | far_rank)).iter() {
                if far_rank.contains(to) {
                    Role::PROMOTIONS
                        .iter()
                        .for_each(|&role| visit(Role::Pawn, from, to, Some(role)));
                } else {
                    visit(Role::Pawn, from, to, None);
                }
            }
        }
        // The king must not shelter behind itself from a slider.
        let without_king = self.occupied() - Cells::of(king);
        for to in (attacks::king(king) & (wanted - self.men(side))).iter() {
            if self.attackers(!side, to, without_king).is_empty() {
                visit(Role::King, king, to, None);
            }
        }
    }

    /// What the mover's other men owe its `king`: the cells that capture or block every checker
    /// at once, and the men that alone shield it from a slider.
    #[inline]
    fn duties(&self, king: Cell) -> (Cells, Cells) {
        let (friends, enemies) = (self.men(self.turn), self.men(!self.turn));
        let (mut answers, mut pinned) = (Cells::ALL, Cells::EMPTY);
        for leaper in self.leapers_at(!self.turn, king).iter() {
            answers &= Cells::of(leaper);
        }
        for slider in (self.sliders_seen_from(king, enemies) & enemies).iter() {
            let gap = lines::between(king, slider);
            let mut shield = gap & friends;
            match shield.pop() {
                None => answers &= gap | Cells::of(slider),
                Some(man) if shield.is_empty() => pinned |= Cells::of(man),
                Some(_) => {}
            }
        }
        (answers, pinned)
    }

    /// Where `piece` could go from `from` if its king's safety did not matter.
    #[inline]
    pub(super) fn reach(&self, piece: Piece, from: Cell) -> Cells {
        let occupied = self.occupied();
        let attacked = attacks::of(piece, from, occupied);
        if piece.role != Role::Pawn {
            return attacked - self.men(piece.side);
        }
        if self.frozen_pawns().contains(from) {
            return Cells::EMPTY;
        }
        let step = attacks::pawn_step(piece.side, from) - occupied;
        let may_go_on = if self.double_steppers.contains(from) { step } else { Cells::EMPTY };
        step | (attacks::advanced(piece.side, may_go_on) - occupied)
            | (attacked & self.men(!piece.side))
    }
}
