//! What the network is told of a position: which man stands on each cell.

use crate::chess::{Cell, Position, Role, Side};

/// Each cell for each role, the viewer's men first.
pub(crate) const INPUTS: usize = 2 * Role::ALL.len() * Cell::COUNT;

/// By side, and by whether the board is mirrored, the index that each cell is seen at.
static SEEN: std::sync::LazyLock<[[[u8; Cell::COUNT]; 2]; 2]> = std::sync::LazyLock::new(|| {
    Side::BOTH.map(|side| {
        let upright: [Cell; Cell::COUNT] = std::array::from_fn(Cell::at)
            .map(|cell| if side == Side::White { cell } else { cell.flipped() });
        [upright, upright.map(Cell::mirrored)].map(|cells| cells.map(|cell| cell.index() as u8))
    })
});

/// Calls `visit` with the input of each man, in the mover's view and in the other's.
///
/// Each side looks from its own back rank, in a mirror if that puts its king in the west.
#[inline]
pub(crate) fn visit_inputs(position: &Position, mut visit: impl FnMut([usize; 2])) {
    let sides = [position.turn(), !position.turn()];
    let seen = sides.map(|side| {
        let [plain, mirrored] = &SEEN[side as usize];
        let is_east =
            position.king(side).is_some_and(|it| mirrored[it.index()] < plain[it.index()]);
        if is_east { mirrored } else { plain }
    });
    for (owner, side) in sides.into_iter().enumerate() {
        for cell in position.men(side).iter() {
            let role = position.role_at(cell) as usize;
            let kind = |view: usize| (view ^ owner) * Role::ALL.len() + role;
            visit(
                [0, 1].map(|view| kind(view) * Cell::COUNT + usize::from(seen[view][cell.index()])),
            );
        }
    }
}
