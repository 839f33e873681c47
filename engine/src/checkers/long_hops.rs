//! Hops that cross empty holes, under that house rule.

use std::sync::LazyLock;

use super::{
    Hole, Holes,
    board::{COORDINATES, DIRECTIONS},
};
use crate::hex_grid::walk;

struct Lines {
    /// By hole and direction, the holes that are near enough to be hopped over.
    pivots: [[Holes; 6]; Hole::COUNT],
    /// By hole and by the marble that is hopped over, the holes behind it up to the landing.
    behind: Vec<[Holes; Hole::COUNT]>,
}

static LINES: LazyLock<Lines> = LazyLock::new(|| {
    let mut lines = Lines {
        pivots: [[Holes::EMPTY; 6]; Hole::COUNT],
        behind: vec![[Holes::EMPTY; Hole::COUNT]; Hole::COUNT],
    };
    for from in 0..Hole::COUNT {
        for (direction, step) in DIRECTIONS.into_iter().enumerate() {
            let along = |times| walk(&COORDINATES, from, step, times).map(Hole::at);
            let ray: Vec<_> = (1..).map_while(along).collect();
            for (gap, pivot) in ray[..ray.len() / 2].iter().enumerate() {
                lines.pivots[from][direction] |= Holes::of(*pivot);
                lines.behind[from][pivot.index()] =
                    ray[gap + 1..2 * gap + 2].iter().copied().collect();
            }
        }
    }
    lines
});

/// The holes that one hop, short or long, reaches from `from` with marbles on `occupied`.
pub(super) fn hops(from: Hole, occupied: Holes) -> Holes {
    let (lines, mut landings) = (&*LINES, Holes::EMPTY);
    for (direction, &pivots) in lines.pivots[from.index()].iter().enumerate() {
        let rises = direction < DIRECTIONS.len() / 2;
        let Some(pivot) = extreme(pivots & occupied, !rises) else { continue };
        let behind = lines.behind[from.index()][pivot.index()];
        if !behind.intersects(occupied) {
            landings |= extreme(behind, rises).map_or(Holes::EMPTY, Holes::of);
        }
    }
    landings
}

/// The holes where a chain of such hops can stop. The hole that it leaves is empty meanwhile.
#[inline(never)]
pub(super) fn landings(from: Hole, occupied: Holes) -> Holes {
    let others = occupied - Holes::of(from);
    let (mut reached, mut waiting) = (Holes::of(from), Holes::of(from));
    while let Some(hole) = waiting.pop() {
        let new = hops(hole, others) - reached;
        reached |= new;
        waiting |= new;
    }
    reached - Holes::of(from)
}

fn extreme(holes: Holes, is_highest: bool) -> Option<Hole> {
    if is_highest {
        holes.0.checked_ilog2().map(|bit| Hole::at(bit as usize))
    } else {
        holes.first()
    }
}
