//! Where the search looks less deeply, or not at all.

use super::{ordering::Choice, tree::Search};
use crate::{
    chess::Position,
    search::{Window, value::is_decisive},
    thinking::Stopped,
};

impl Search<'_, '_> {
    /// A value of at least `beta`, if the side to move is so far ahead that its moves need no trying.
    pub(super) fn cut_short(
        &mut self,
        position: &Position,
        standing: Option<i32>,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> Result<Option<i32>, Stopped> {
        let Some(standing) = standing.filter(|_| !is_decisive(beta)) else { return Ok(None) };
        // With so few pieces, having to move is often what loses.
        let officers = position.officers(position.turn()).len();
        if is_safely_ahead(standing - beta, depth) && officers > 0 {
            return Ok(Some((standing + beta) / 2));
        }
        let Some(depth) = depth_after_pass(standing - beta, depth).filter(|_| officers > 1) else {
            return Ok(None);
        };
        // Nothing before a pass can be repeated after it.
        let passed = Position { turn: !position.turn(), clock: 0, ..*position };
        let value = -self.search(&passed, depth, ply + 1, Window::above(-beta))?;
        Ok((value >= beta).then_some(if is_decisive(value) { beta } else { value }))
    }
}

/// Whether an evaluation `lead` over beta is too great for a search to `depth` to undo.
fn is_safely_ahead(lead: i32, depth: i32) -> bool {
    depth <= 5 && lead >= 90 * depth
}

/// How deeply to check that a side which is `lead` over beta stays there even if it passes.
fn depth_after_pass(lead: i32, depth: i32) -> Option<i32> {
    (depth >= 3 && lead >= 0).then(|| depth - 4 - depth / 4)
}

/// Whether a quiet move is not worth trying, for coming after `rank` others with the evaluation a
/// `deficit` below alpha.
pub(super) fn is_futile(deficit: i32, depth: i32, rank: usize) -> bool {
    depth <= 5 && (deficit >= 60 + 90 * depth || rank as i32 >= 5 + 2 * depth * depth)
}

/// A quiet move that gives its man away is not tried with this little depth to go.
pub(super) const BLUNDER_DEPTH: i32 = 3;

/// A capture that leaves the evaluation this far below alpha is not followed at the horizon.
pub(super) const HOPELESS_CAPTURE: i32 = 200;

/// How much less deeply a move is searched at first, for coming late in the order.
pub(super) fn reduction(choice: Choice, depth: i32, rank: usize, on_best_line: bool) -> i32 {
    if depth < 3 || rank < 2 || choice.is_promising() {
        return 0;
    }
    let lateness = (depth * depth).ilog2() * (rank * rank).ilog2();
    let sixteenths = 12 + lateness as i32 - choice.priority() / 400;
    (sixteenths / 16 - i32::from(on_best_line)).clamp(0, depth - 2)
}
