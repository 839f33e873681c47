//! What Master's searches of both games have in common.
//!
//! Every search starts from empty tables and uses integers alone, so its result depends on
//! nothing but the game, the seed and the node budget.

mod budget;
mod pv;
mod result;
mod root;
mod transposition;
pub(crate) mod value;

pub use budget::Limits;
pub(crate) use budget::{Budget, Stopped};
pub(crate) use pv::{MAX_PLY, PvTable};
pub use result::{Score, SearchResult};
pub(crate) use root::{Candidate, Tree, deepen};
pub(crate) use transposition::{Entry, TranspositionTable};
pub(crate) use value::Window;

/// The value of a move for its mover, given the `search` of the position that it leads to.
///
/// A move with a `reduction`, even of nothing, must first beat alpha in cheaper searches: one that
/// much shallower, and one with a closed window.
#[inline]
pub(crate) fn scout<E>(
    depth: i32,
    reduction: Option<i32>,
    window: Window,
    mut search: impl FnMut(i32, Window) -> Result<i32, E>,
) -> Result<i32, E> {
    if let Some(reduction) = reduction {
        let closed = -Window::above(window.alpha);
        let mut value = -search(depth - reduction, closed)?;
        if value > window.alpha && reduction > 0 {
            value = -search(depth, closed)?;
        }
        if value <= window.alpha || !window.is_open() {
            return Ok(value);
        }
    }
    Ok(-search(depth, -window)?)
}

/// Removes and returns the greatest of `items`. Most nodes need only their first few moves, so
/// this beats sorting.
pub(crate) fn take_greatest<T: Copy + Ord, const N: usize>(
    items: &mut arrayvec::ArrayVec<T, N>,
) -> Option<T> {
    let greatest = items.iter().copied().max()?;
    items.swap_pop(items.iter().position(|&item| item == greatest)?)
}
