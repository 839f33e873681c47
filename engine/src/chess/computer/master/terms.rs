//! The terms of the Starchess evaluation. Each has two weights: one for a full board, and one for
//! kings and pawns alone.

use crate::{
    chess::{Role, computer::evaluation::worth},
    weights::Term,
};

/// A run of terms that measure one thing.
#[derive(Clone, Copy)]
pub(super) struct Block {
    label: &'static str,
    pub(super) start: usize,
    length: usize,
}

macro_rules! blocks {
    ($($(#[$doc:meta])* $name:ident: $length:expr,)*) => {
        blocks!(@from 0; $($(#[$doc])* $name: $length,)*);
        const BLOCKS: &[Block] = &[$($name),*];
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident: $length:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: Block =
            Block { label: stringify!($name), start: $start, length: $length };
        blocks!(@from $name.start + $name.length; $($rest)*);
    };
    (@from $end:expr;) => {
        pub(super) const TERMS: usize = $end;
    };
}

/// The western half and the middle column; the east mirrors them.
pub(super) const HALF_BOARD: usize = 21;
/// Counts of moves from none up to a dozen or more.
pub(super) const MOBILITIES: usize = 13;
/// Counts of steps or of neighbouring cells, from none up to six or more.
pub(super) const COUNTS: usize = 7;

blocks! {
    /// Having the move.
    TEMPO: 1,
    /// By role.
    MATERIAL: 6,
    /// By role and cell.
    PLACE: 6 * HALF_BOARD,
    /// By piece, and its moves to cells that no enemy pawn guards.
    MOBILITY: 4 * MOBILITIES,
    /// By piece, and its distance from the enemy king.
    APPROACH: 4 * COUNTS,
    /// By piece, if it can give check from a cell that the enemy does not guard; for the waiting
    /// side and then for the mover.
    SAFE_CHECK: 2 * 4,
    /// By role, for an enemy man that is attacked and not defended; waiting side, then mover.
    LOOSE_PREY: 2 * 6,
    /// By role, for an enemy piece that a lesser man attacks; waiting side, then mover.
    RICH_PREY: 2 * 6,
    /// By role, for a man that another defends.
    DEFENDED: 6,
    /// By the king's safe moves; without and then with an enemy queen.
    KING_ROOM: 2 * COUNTS,
    /// By the attacked cells around the king; without and then with an enemy queen.
    KING_SIEGE: 2 * COUNTS,
    /// By the steps that a pawn has to go with no enemy pawn to stop it.
    PASSED: COUNTS,
    /// The same, if no man stands in its way.
    PASSED_CLEAR: COUNTS,
    /// The same, if no enemy guards a cell on its way either.
    PASSED_FREE: COUNTS,
    /// By the distance of its own king from the cell ahead of a passed pawn.
    ESCORT: COUNTS,
    /// The same for the enemy king.
    PURSUIT: COUNTS,
    /// A passed pawn that outruns a king with no pieces.
    UNSTOPPABLE: 1,
    /// A rook with a passed pawn ahead of it.
    ROOK_BEHIND_PASSED: 1,
    /// A pawn with a man right ahead.
    BLOCKED: 1,
    /// A pawn behind another of its side.
    DOUBLED: 1,
    /// A pawn that may still go two cells.
    DOUBLE_STEP: 1,
    /// A pawn on a dead pawn cell, in place of all its other terms.
    FROZEN: 1,
    /// By role, for each piece of a side that has no pawn left to promote.
    PAWNLESS: 6,
}

/// The terms for the tuner: each block for a full board, and then for an empty one.
pub(crate) fn terms() -> Vec<Term> {
    let term = |block: &Block, nth: usize| {
        let prior = if block.start == MATERIAL.start { worth(Role::ALL[nth]) as i16 } else { 0 };
        // A term's two weights are kin.
        Term { label: block.label, prior, families: vec![[0, nth as i8, 0]] }
    };
    let phase = BLOCKS.iter().flat_map(|block| (0..block.length).map(move |nth| term(block, nth)));
    phase.clone().chain(phase).collect()
}
