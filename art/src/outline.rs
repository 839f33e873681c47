//! Flat curves: polygons with rounded corners, and distances to them.

use std::f32::consts::TAU;

use glam::Vec2;

/// The distance between rows of places that are one pitch apart: half the root of three.
pub const ROW: f32 = 0.866_025_4;

/// A point of a curve, with the direction in which the curve runs there.
#[derive(Clone, Copy)]
pub(crate) struct Knot {
    pub(crate) point: Vec2,
    pub(crate) tangent: Vec2,
}

/// The unit vector `turns` of a circle anticlockwise from east, as seen from above.
pub(crate) fn heading(turns: f32) -> Vec2 {
    Vec2::from_angle(-turns * TAU)
}

pub(crate) fn circle(radius: f32, steps: usize) -> Vec<Knot> {
    let knot = |step| {
        let turns = step as f32 / steps as f32;
        Knot { point: heading(turns) * radius, tangent: heading(turns + 0.25) }
    };
    (0..steps).map(knot).collect()
}

/// A closed curve round `corners`, each cut back by its own amount and rounded.
pub(crate) fn rounded_polygon(corners: &[(Vec2, f32)], steps: usize) -> Vec<Knot> {
    let corner = |index: usize| corners[index % corners.len()];
    (1..=corners.len())
        .flat_map(|index| {
            round_corner(corner(index - 1).0, corner(index), corner(index + 1).0, steps)
        })
        .collect()
}

/// An open curve through `[x, y, rounding]` corners; the first and last are kept as they are.
pub(crate) fn rounded_line(corners: &[[f32; 3]], steps: usize) -> Vec<Knot> {
    let point = |[x, y, _]: [f32; 3]| Vec2::new(x, y);
    let mut knots: Vec<Knot> = (corners.windows(3))
        .flat_map(|three| {
            round_corner(point(three[0]), (point(three[1]), three[1][2]), point(three[2]), steps)
        })
        .collect();
    knots.insert(0, Knot { point: point(corners[0]), ..knots[0] });
    knots.push(Knot { point: point(corners[corners.len() - 1]), ..knots[knots.len() - 1] });
    knots
}

fn round_corner(
    before: Vec2,
    (corner, cut): (Vec2, f32),
    after: Vec2,
    steps: usize,
) -> impl Iterator<Item = Knot> {
    // Just short of halfway, so that neighbouring curves never share a point.
    let cut_towards =
        |other: Vec2| corner.move_towards(other, cut.min(corner.distance(other) * 0.49));
    let (start, end) = (cut_towards(before), cut_towards(after));
    // A corner too small to be seen as a curve needs only the highlight of a chamfer.
    let steps = if cut < 0.012 {
        1
    } else if cut < 0.035 {
        steps.min(2)
    } else {
        steps
    };
    (0..=steps).map(move |step| {
        let t = step as f32 / steps as f32;
        let (a, b) = (start.lerp(corner, t), corner.lerp(end, t));
        Knot { point: a.lerp(b, t), tangent: (b - a).normalize() }
    })
}

pub(crate) fn points(knots: &[Knot]) -> Vec<Vec2> {
    knots.iter().map(|knot| knot.point).collect()
}

/// The distance from `point` to the edge of `polygon`, negative inside.
pub(crate) fn signed_distance(polygon: &[Vec2], point: Vec2) -> f32 {
    let (mut nearest, mut inside) = (f32::MAX, false);
    let mut start = polygon[polygon.len() - 1];
    for &end in polygon {
        let (edge, offset) = (end - start, point - start);
        let along = (offset.dot(edge) / edge.length_squared()).clamp(0.0, 1.0);
        nearest = nearest.min(offset.distance_squared(edge * along));
        inside ^= (start.y > point.y) != (end.y > point.y)
            && (edge.perp_dot(offset) > 0.0) == (edge.y > 0.0);
        start = end;
    }
    if inside { -nearest.sqrt() } else { nearest.sqrt() }
}

/// How far `point` lies beyond a hexagon's sides, which are `apothem` from the origin. Its corners
/// are to the east and west.
pub(crate) fn beyond_hexagon(point: Vec2, apothem: f32) -> f32 {
    point.y.abs().max(point.abs().dot(Vec2::new(ROW, 0.5))) - apothem
}

/// The image of `point` in one twelfth of a six-pointed figure whose tip lies along `tip`.
///
/// In the result the tip lies along x, and y is never negative.
pub(crate) fn fold_sixfold(point: Vec2, tip: Vec2) -> Vec2 {
    let mut point = Vec2::new(point.dot(tip), point.perp_dot(tip)).abs();
    for mirror in [Vec2::new(-ROW, 0.5), Vec2::new(-0.5, ROW)] {
        point -= 2.0 * point.dot(mirror).max(0.0) * mirror;
    }
    point
}

/// 0 below `from`, 1 above `to`, and a smooth rise between. `to` may be the smaller.
pub(crate) fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
