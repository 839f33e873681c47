//! Legal moves.

use arrayvec::ArrayVec;

use super::{Cell, Cells, Move, Piece, Position, Role, attacks};

/// Eighteen men with nineteen cells to go to, and three more choices in fifteen promotions.
const MOST_MOVES: usize = 18 * 19 + 3 * 15;

/// The moves of one position, kept on the stack.
pub type MoveList = ArrayVec<Move, MOST_MOVES>;

impl Position {
    /// Every legal move or placement. There are none after mate or stalemate.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        if self.placing {
            let free = self.turn.back_rank() - self.occupied();
            for role in self.unplaced(self.turn) {
                moves.extend(free.iter().map(|to| Move::Place { role, to }));
            }
        } else if let Some(king) = self.king(self.turn) {
            self.add_moves_of_men(king, &mut moves);
            self.add_moves_of_king(king, &mut moves);
        }
        moves
    }

    fn add_moves_of_king(&self, king: Cell, moves: &mut MoveList) {
        // The king must not shelter behind itself from a slider.
        let without_king = self.occupied() - Cells::of(king);
        let steps = (attacks::king(king) - self.men(self.turn)).iter();
        let safe = steps.filter(|&to| self.attackers(!self.turn, to, without_king).is_empty());
        moves.extend(safe.map(|to| Move::Go { from: king, to, promotion: None }));
    }

    fn add_moves_of_men(&self, king: Cell, moves: &mut MoveList) {
        let side = self.turn;
        // A man other than the king must capture or block every checker at once.
        let answers = (self.checkers(side).iter()).fold(Cells::ALL, |answers, checker| {
            answers & (Cells::of(checker) | attacks::between(king, checker))
        });
        let pinned = self.pinned(king);
        for &role in &Role::ALL[1..] {
            for from in self.pieces(side, role).iter() {
                let mut targets = self.reach(Piece { side, role }, from) & answers;
                if pinned.contains(from) {
                    targets &= attacks::ray_through(king, from);
                }
                for to in targets.iter() {
                    let go = |promotion| Move::Go { from, to, promotion };
                    if role == Role::Pawn && (!side).back_rank().contains(to) {
                        moves.extend(Role::PROMOTIONS.map(Some).map(go));
                    } else {
                        moves.push(go(None));
                    }
                }
            }
        }
    }

    /// The mover's men that alone shield its king from a slider.
    fn pinned(&self, king: Cell) -> Cells {
        let enemies = self.men(!self.turn);
        (self.sliders_seen_from(king, enemies) & enemies)
            .iter()
            .map(|slider| attacks::between(king, slider) & self.men(self.turn))
            .filter(|shield| shield.len() == 1)
            .fold(Cells::EMPTY, |pinned, shield| pinned | shield)
    }

    /// Where `piece` could go from `from` if its king's safety did not matter.
    pub(super) fn reach(&self, piece: Piece, from: Cell) -> Cells {
        let occupied = self.occupied();
        let attacked = attacks::of(piece, from, occupied);
        if piece.role != Role::Pawn {
            return attacked - self.men(piece.side);
        }
        if self.frozen_pawns().contains(from) {
            return Cells::EMPTY;
        }
        let mut steps = attacks::pawn_step(piece.side, from) - occupied;
        if let Some(passed) = steps.first()
            && self.double_steppers.contains(from)
        {
            steps |= attacks::pawn_step(piece.side, passed) - occupied;
        }
        steps | (attacked & self.men(!piece.side))
    }
}
