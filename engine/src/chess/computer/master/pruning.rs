//! Where the search looks less deeply, or not at all.

use super::ordering::ScoredMove;

/// Whether an evaluation `lead` over beta is too great for a search to `depth` to undo.
pub(super) fn is_safely_ahead(lead: i32, depth: i32) -> bool {
    depth <= 5 && lead >= 90 * depth
}

/// How deeply to check that a side which is `lead` over beta stays there even if it passes.
pub(super) fn depth_after_pass(lead: i32, depth: i32) -> Option<i32> {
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
pub(super) fn reduction(choice: ScoredMove, depth: i32, rank: usize, on_best_line: bool) -> i32 {
    if depth < 3 || rank < 2 || choice.is_promising() {
        return 0;
    }
    let lateness = (depth * depth).ilog2() * (rank * rank).ilog2();
    let sixteenths = 12 + lateness as i32 - choice.priority() / 400;
    (sixteenths / 16 - i32::from(on_best_line)).clamp(0, depth - 2)
}
