//! How an ending comes out with best play.

use crate::search::value::loss;

/// The result for the side to move: a draw, or mate after a number of single moves. The mover
/// gives the mate if that number is odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict(u8);

impl Verdict {
    pub(crate) const DRAW: Self = Self(0);
    pub(super) const MATED: Self = Self(1);

    /// The single moves until mate.
    pub(crate) fn plies(self) -> Option<usize> {
        self.0.checked_sub(1).map(usize::from)
    }

    pub(super) fn mate_after(plies: usize) -> Self {
        Self(u8::try_from(plies + 1).unwrap_or(0))
    }

    /// The verdict on a move that leads to this one, for its mover.
    pub(super) fn before(self) -> Self {
        self.plies().map_or(Self::DRAW, |plies| Self::mate_after(plies + 1))
    }

    /// The verdict as a search would value it: quick wins are best, and quick losses worst.
    pub(crate) fn value(self) -> i32 {
        self.plies().map_or(0, |plies| if plies % 2 == 1 { -loss(plies) } else { loss(plies) })
    }
}
