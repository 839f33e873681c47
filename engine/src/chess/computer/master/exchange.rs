//! What a move wins or loses once every capture on its cell has been made.

use crate::chess::{Cell, Cells, Position, Role, computer::evaluation::worth};

const CHEAPEST_FIRST: [Role; 6] =
    [Role::Pawn, Role::Rook, Role::Bishop, Role::Knight, Role::Queen, Role::King];

/// The worth of the man on `cell`, if there is one.
pub(super) fn prize(position: &Position, cell: Cell) -> i32 {
    if position.occupied().contains(cell) { worth(position.role_at(cell)) } else { 0 }
}

/// Whether going from `from` to `to` loses material, if each side captures there with its cheapest
/// man for as long as that pays. Pins are ignored.
pub(super) fn loses(position: &Position, from: Cell, to: Cell) -> bool {
    let mut occupied = position.occupied() - Cells::of(from);
    let (mut side, mut exposed) = (position.turn(), worth(position.role_at(from)));
    // What the side that captured last has won. The first to capture may break even; the other
    // must come out ahead.
    let mut gain = prize(position, to);
    while gain >= 0 {
        if gain >= exposed {
            return side != position.turn();
        }
        let attackers = position.attackers(!side, to, occupied) & occupied;
        let cheapest = CHEAPEST_FIRST
            .into_iter()
            .find_map(|role| Some((role, (attackers & position.all(role)).first()?)));
        let Some((role, cell)) = cheapest else { return side != position.turn() };
        occupied -= Cells::of(cell);
        (side, gain) = (!side, exposed - gain - 1);
        exposed = if role == Role::King { i32::MAX / 2 } else { worth(role) };
    }
    side == position.turn()
}
