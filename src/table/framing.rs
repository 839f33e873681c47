//! Fitting a set of points into part of the window.

use bevy::prelude::*;

/// How a camera that looks at the origin must be set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Framing {
    pub(super) distance: f32,
    /// Where the origin appears, in logical pixels. The lens is shifted, as on a view camera.
    pub(super) origin: Vec2,
}

/// The nearest framing in which a camera turned by `rotation` sees all `points` inside `area`.
/// The focal length is in logical pixels.
pub(super) fn fit(points: &[Vec3], rotation: Quat, focal_length: f32, area: Rect) -> Framing {
    let seen: Vec<Vec3> = points.iter().map(|&point| rotation.inverse() * point).collect();
    let bounds = |distance: f32| {
        let on_screen =
            |point: &Vec3| Vec2::new(point.x, -point.y) * focal_length / (distance - point.z);
        seen.iter().map(on_screen).fold(Rect::EMPTY, |bounds, point| bounds.union_point(point))
    };
    let mut near = seen.iter().map(|point| point.z).fold(0.0, f32::max) + 1.0;
    let mut far = 2000.0;
    for _ in 0..23 {
        let middle = near.midpoint(far);
        if bounds(middle).size().cmple(area.size()).all() { far = middle } else { near = middle }
    }
    Framing { distance: far, origin: area.center() - bounds(far).center() }
}
