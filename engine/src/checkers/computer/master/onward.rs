//! Telling moves that head for home from those that turn back.

use std::sync::LazyLock;

use crate::checkers::{Hole, Holes, Point};

/// The holes that are no further than `from` from the tip of `point`, or if `strictly`, nearer.
#[inline]
pub(in crate::checkers::computer) fn onward(point: Point, from: Hole, strictly: bool) -> Holes {
    /// By point and by number of steps, the holes that are nearer than that to its tip.
    static NEARER: LazyLock<[[Holes; 18]; 6]> = LazyLock::new(|| {
        Point::ALL.map(|point| {
            let nearer = |steps, hole: &Hole| usize::from(point.steps_from(*hole)) < steps;
            std::array::from_fn(|steps| Hole::all().filter(|hole| nearer(steps, hole)).collect())
        })
    });
    NEARER[point.index()][usize::from(point.steps_from(from)) + usize::from(!strictly)]
}
