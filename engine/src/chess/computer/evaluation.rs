//! How good a position looks without searching, in hundredths of a pawn.

use crate::chess::{Cell, Piece, Position, Role, Side};

const FROZEN_PAWN: i32 = 10;
/// By the cells that a pawn still has to go.
const PAWN_ADVANCE: [i32; 7] = [0, 70, 30, 12, 4, 0, 0];
const MOBILITY: i32 = 4;
const KNIGHT_CENTRE: i32 = 6;
/// With this lead, and little left against it, a side goes after the king.
const WINNING_LEAD: i32 = 200;

/// A man's worth. A rook keeps to one column here, so it is the least of the pieces.
pub(crate) const fn worth(role: Role) -> i32 {
    match role {
        Role::King => 0,
        Role::Queen => 800,
        Role::Rook => 220,
        Role::Bishop => 340,
        Role::Knight => 360,
        Role::Pawn => 100,
    }
}

/// The position's worth to the side to move.
pub(super) fn evaluate(position: &Position) -> i32 {
    let side = position.turn();
    let (ours, theirs) = (army(position, side), army(position, !side));
    ours - theirs + king_hunt(position, side, ours, theirs)
        - king_hunt(position, !side, theirs, ours)
}

fn army(position: &Position, side: Side) -> i32 {
    let men =
        |role| position.pieces(side, role).iter().map(move |cell| (cell, Piece { side, role }));
    Role::ALL.into_iter().flat_map(men).map(|(cell, piece)| man(position, cell, piece)).sum()
}

fn man(position: &Position, cell: Cell, piece: Piece) -> i32 {
    let mobility = || position.reach(piece, cell).len() as i32 * MOBILITY;
    match piece.role {
        Role::King => 0,
        Role::Pawn if position.frozen_pawns().contains(cell) => FROZEN_PAWN,
        Role::Pawn => worth(Role::Pawn) + pawn_advance(piece.side, cell),
        Role::Knight => {
            worth(Role::Knight) + mobility() - steps(cell, Cell::CENTRE) * KNIGHT_CENTRE
        }
        role => worth(role) + mobility(),
    }
}

fn pawn_advance(side: Side, cell: Cell) -> i32 {
    ((!side).back_rank().iter())
        .find(|goal| goal.column() == cell.column())
        .map_or(0, |goal| PAWN_ADVANCE[usize::from(goal.distance(cell))])
}

/// Rewards driving a beaten king into a point and walking up to it, which a shallow search
/// needs in order to find the mate.
fn king_hunt(position: &Position, hunter: Side, strength: i32, resistance: i32) -> i32 {
    if strength - resistance < WINNING_LEAD || resistance > worth(Role::Queen) / 2 {
        return 0;
    }
    let (Some(own), Some(quarry)) = (position.king(hunter), position.king(!hunter)) else {
        return 0;
    };
    20 * steps(quarry, Cell::CENTRE) + 12 * (8 - steps(own, quarry))
}

fn steps(from: Cell, to: Cell) -> i32 {
    from.distance(to).into()
}
