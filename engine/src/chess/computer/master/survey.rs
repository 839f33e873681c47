//! Finding which [`terms`](super::terms) apply to a position.

use super::terms::*;
use crate::chess::{Cell, Cells, Piece, Position, Role, Side, attacks, lines};

const PIECES: [Role; 4] = Role::PROMOTIONS;

/// What one side attacks.
#[derive(Clone, Copy, Default)]
struct Control {
    by_role: [Cells; 6],
    all: Cells,
}

/// Calls `count` with each term that applies to a side, and how many times it does.
#[inline(always)]
pub(super) fn survey(position: &Position, count: impl FnMut(Side, usize, i32)) {
    let [Some(white), Some(black)] = Side::BOTH.map(|side| position.king(side)) else { return };
    let mut survey = Survey { position, kings: [white, black], control: Default::default(), count };
    survey.add(position.turn(), TEMPO, 0);
    // Each stage needs the last one's control for both sides. Every call is inlined, so that it is
    // compiled for its own side and role.
    survey.king_and_pawns(Side::White);
    survey.king_and_pawns(Side::Black);
    survey.pieces(Side::White);
    survey.pieces(Side::Black);
    survey.outlook(Side::White);
    survey.outlook(Side::Black);
}

struct Survey<'a, F> {
    position: &'a Position,
    kings: [Cell; 2],
    control: [Control; 2],
    count: F,
}

impl<F: FnMut(Side, usize, i32)> Survey<'_, F> {
    fn add(&mut self, side: Side, block: Block, nth: usize) {
        (self.count)(side, block.start + nth, 1);
    }

    fn add_if(&mut self, applies: bool, side: Side, block: Block, nth: usize) {
        (self.count)(side, block.start + nth, applies.into());
    }

    fn live_pawns(&self, side: Side) -> Cells {
        self.position.pieces(side, Role::Pawn) - self.position.frozen_pawns()
    }

    /// Counts a man and its cell, and returns what it attacks.
    #[inline(always)]
    fn man(&mut self, side: Side, role: Role, cell: Cell) -> Cells {
        let seen = if side == Side::White { cell } else { cell.flipped() };
        self.add(side, MATERIAL, role as usize);
        self.add(side, PLACE, role as usize * HALF_BOARD + seen.min(seen.mirrored()).index());
        let attacked = attacks::of(Piece { side, role }, cell, self.position.occupied());
        self.control[side as usize].by_role[role as usize] |= attacked;
        self.control[side as usize].all |= attacked;
        attacked
    }

    #[inline(always)]
    fn king_and_pawns(&mut self, side: Side) {
        self.man(side, Role::King, self.kings[side as usize]);
        for cell in self.live_pawns(side).iter() {
            self.man(side, Role::Pawn, cell);
        }
        for _ in (self.position.frozen_pawns() & self.position.men(side)).iter() {
            self.add(side, FROZEN, 0);
        }
    }

    #[inline(always)]
    fn pieces(&mut self, side: Side) {
        let barred =
            self.position.men(side) | self.control[!side as usize].by_role[Role::Pawn as usize];
        self.pieces_of(side, Role::Queen, barred);
        self.pieces_of(side, Role::Rook, barred);
        self.pieces_of(side, Role::Bishop, barred);
        self.pieces_of(side, Role::Knight, barred);
    }

    #[inline(always)]
    fn pieces_of(&mut self, side: Side, role: Role, barred: Cells) {
        let (nth, is_pawnless) = (role as usize - 1, self.live_pawns(side).is_empty());
        for cell in self.position.pieces(side, role).iter() {
            let moves = (self.man(side, role, cell) - barred).len();
            self.add(side, MOBILITY, nth * MOBILITIES + moves.min(MOBILITIES - 1));
            self.add(side, APPROACH, nth * COUNTS + steps(cell, self.kings[!side as usize]));
            self.add_if(is_pawnless, side, PAWNLESS, role as usize);
        }
    }

    #[inline(always)]
    fn outlook(&mut self, side: Side) {
        self.king_safety(side);
        self.threats(side);
        self.pawn_prospects(side);
    }

    #[inline(always)]
    fn king_safety(&mut self, side: Side) {
        let (position, king) = (self.position, self.kings[side as usize]);
        let (own, enemy) = (self.control[side as usize], self.control[!side as usize]);
        let danger = COUNTS * usize::from(!position.pieces(!side, Role::Queen).is_empty());
        let ring = attacks::king(king);
        self.add(side, KING_ROOM, danger + (ring - enemy.all - position.men(side)).len());
        self.add(side, KING_SIEGE, danger + (ring & enemy.all).len());

        let vertical = lines::vertical(king, position.occupied());
        let diagonal = lines::diagonal(king, position.occupied());
        let checks = [vertical | diagonal, vertical, diagonal, attacks::knight(king)];
        let initiative = PIECES.len() * usize::from(position.turn() != side);
        for (nth, role) in PIECES.into_iter().enumerate() {
            let safe = (checks[nth] & enemy.by_role[role as usize]) - own.all - position.men(!side);
            self.add_if(!safe.is_empty(), !side, SAFE_CHECK, initiative + nth);
        }
    }

    #[inline(always)]
    fn threats(&mut self, side: Side) {
        let position = self.position;
        let (own, enemy) = (self.control[side as usize], self.control[!side as usize]);
        let initiative = Role::ALL.len() * usize::from(position.turn() == side);
        let mut lesser = Cells::EMPTY;
        for role in [Role::Pawn, Role::Rook, Role::Bishop, Role::Knight, Role::Queen] {
            let (prey, nth) = (position.pieces(!side, role), initiative + role as usize);
            self.add_if(prey.intersects(own.all - enemy.all), side, LOOSE_PREY, nth);
            self.add_if(prey.intersects(lesser), side, RICH_PREY, nth);
            self.add_if(prey.intersects(enemy.all), !side, DEFENDED, role as usize);
            lesser |= own.by_role[role as usize];
        }
    }

    #[inline(always)]
    fn pawn_prospects(&mut self, side: Side) {
        let position = self.position;
        let guarded = self.control[!side as usize].by_role[Role::Pawn as usize];
        for cell in self.live_pawns(side).iter() {
            let (way, next) = (attacks::pawn_way(side, cell), attacks::pawn_step(side, cell));
            self.add_if(next.intersects(position.occupied()), side, BLOCKED, 0);
            self.add_if(way.intersects(position.pieces(side, Role::Pawn)), side, DOUBLED, 0);
            self.add_if(position.double_steppers().contains(cell), side, DOUBLE_STEP, 0);
            if !way.intersects(position.all(Role::Pawn) | guarded)
                && let Some(goal) = (way & (!side).back_rank()).first()
                && let Some(next) = next.first()
            {
                self.passed_pawn(side, cell, next, goal);
            }
        }
    }

    #[inline(always)]
    fn passed_pawn(&mut self, side: Side, cell: Cell, next: Cell, goal: Cell) {
        let (position, way, to_go) =
            (self.position, attacks::pawn_way(side, cell), steps(cell, goal));
        let (own_king, enemy_king) = (self.kings[side as usize], self.kings[!side as usize]);
        let is_clear = !way.intersects(position.occupied());
        let is_free = is_clear && !way.intersects(self.control[!side as usize].all);
        self.add(side, PASSED, to_go);
        self.add_if(is_clear, side, PASSED_CLEAR, to_go);
        self.add_if(is_free, side, PASSED_FREE, to_go);
        self.add(side, ESCORT, steps(own_king, next));
        self.add(side, PURSUIT, steps(enemy_king, next));
        let outruns = steps(enemy_king, goal) > to_go + usize::from(position.turn() != side);
        let unopposed = position.officers(!side).is_empty();
        self.add_if(is_clear && outruns && unopposed, side, UNSTOPPABLE, 0);
        let backed = attacks::pawn_way(!side, cell).intersects(position.pieces(side, Role::Rook));
        self.add_if(backed, side, ROOK_BEHIND_PASSED, 0);
    }
}

fn steps(from: Cell, to: Cell) -> usize {
    usize::from(from.distance(to)).min(COUNTS - 1)
}
