//! The men whose Staunton shapes blur at a few pixels, with those of a printed diagram instead.
//! They are meant to be seen along z.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{
    carve::{self, ball, blend, both, cut, taper},
    crowned, turned,
};
use crate::Mesh;

/// A pawn with a large head and a full skirt, which takes a [`band`].
pub fn pawn() -> Mesh {
    let body = [
        [0.2, 0.22, 0.06],
        [0.07, 0.335, 0.01],
        [0.145, 0.345, 0.015],
        [0.145, 0.375, 0.015],
        [0.06, 0.39, 0.008],
        [0.125, 0.425, 0.1],
        [0.15, 0.52, 0.1],
        [0.085, 0.635, 0.1],
        [0.0, 0.635, 0.0],
    ];
    turned(0.26, &body)
}

/// The band across the skirt. It stops well short of the edges, or it would read as a gap.
pub fn band() -> Mesh {
    let inlay = |point: Vec3| both(point.z.abs() - 0.25, bar(point, 0.14, [0.1, 0.04]), 0.02);
    carve::mesh(inlay, Vec3::new(-0.17, 0.07, -0.29), Vec3::new(0.17, 0.23, 0.29))
}

/// A rook with three tall merlons.
pub fn rook() -> Mesh {
    let tower = [[0.17, 0.17, 0.02], [0.145, 0.49, 0.01], [0.0, 0.49, 0.0]];
    crowned(turned(0.265, &tower), parapet, [-0.3, 0.41, -0.2], [0.3, 0.8, 0.2])
}

/// A bishop that is all mitre, on the mitre's two ribbons. It takes a [`badge`].
pub fn bishop() -> Mesh {
    let shape = |point: Vec3| blend(mitre(point), ribbons(point), 0.03);
    carve::mesh(shape, Vec3::new(-0.33, -0.04, -0.21), Vec3::new(0.33, 1.07, 0.21))
}

/// The mitre's cross, as an inlay of another wood. It is thin and keeps off the edges: a large one
/// is taken for the king's, and a slit for a gap.
pub fn badge() -> Mesh {
    let inlay = |point: Vec3| {
        let cross = bar(point, 0.545, [0.03, 0.12]).min(bar(point, 0.555, [0.1, 0.032]));
        both(mitre(point) - 0.012, cross, 0.01)
    };
    carve::mesh(inlay, Vec3::new(-0.15, 0.38, -0.22), Vec3::new(0.15, 0.72, 0.22))
}

/// A queen with a fan of five points.
pub fn queen() -> Mesh {
    crowned(bust(), fan, [-0.38, 0.26, -0.18], [0.38, 1.14, 0.18])
}

/// A king with a broad cross over the two arches of a crown.
pub fn king() -> Mesh {
    crowned(bust(), crown, [-0.33, 0.26, -0.2], [0.33, 1.29, 0.2])
}

/// A foot, a short waist and a collar.
fn bust() -> Mesh {
    turned(
        0.24,
        &[
            [0.09, 0.22, 0.1],
            [0.1, 0.29, 0.01],
            [0.18, 0.3, 0.02],
            [0.18, 0.34, 0.02],
            [0.0, 0.36, 0.0],
        ],
    )
}

/// A flat wall, since the merlons of a round one would fill each other's gaps.
fn parapet(point: Vec3) -> f32 {
    let mirrored = point.with_x(point.x.abs());
    let corbel = (mirrored.x - 0.145 - (point.y - 0.45) * 1.6) * 0.53;
    let wall = both(bar(point, 0.61, [0.26, 0.16]).max(corbel), point.z.abs() - 0.15, 0.012);
    cut(wall, bar(mirrored - Vec3::X * 0.105, 0.8, [0.045, 0.15]), 0.008)
}

/// A pointed arch turned on its axis, and flattened so that the badge stays central from aside.
fn mitre(point: Vec3) -> f32 {
    let out = (point.xz() * Vec2::new(1.0, 1.4)).length();
    let hood = Vec2::new(out + 0.165, point.y - 0.53).length() - 0.385;
    let hem = both(out - 0.175, (point.y - 0.255).abs() - 0.035, 0.02);
    blend(hood.min(hem), ball(point, [0.0, 0.93, 0.0], 0.068), 0.015)
}

fn ribbons(point: Vec3) -> f32 {
    let mirrored = point.with_x(point.x.abs());
    let bend = ([0.1, 0.065, 0.0], 0.062);
    let fall = taper(mirrored, ([0.0, 0.18, 0.0], 0.065), bend);
    fall.min(taper(mirrored, bend, ([0.23, 0.055, 0.0], 0.055)))
}

fn fan(point: Vec3) -> f32 {
    let mirrored = point.with_x(point.x.abs());
    let ray = |[x, y]: [f32; 2]| {
        let spike = taper(mirrored, ([x * 0.28, 0.48, 0.0], 0.075), ([x, y, 0.0], 0.032));
        blend(spike, ball(mirrored, [x, y, 0.0], 0.062), 0.02)
    };
    let rays = [[0.0, 1.03], [0.16, 0.94], [0.25, 0.73]].map(ray).into_iter().fold(1.0, f32::min);
    blend(ball(point, [0.0, 0.43, 0.0], 0.125), rays, 0.04)
}

fn crown(point: Vec3) -> f32 {
    let mirrored = point.with_x(point.x.abs());
    let arches = taper(mirrored, ([0.03, 0.42, 0.0], 0.1), ([0.135, 0.53, 0.0], 0.125));
    let cross = bar(point, 0.88, [0.068, 0.37]).min(bar(point, 0.985, [0.245, 0.08]));
    blend(arches, both(cross, point.z.abs() - 0.045, 0.014), 0.02)
}

/// A rectangle seen along z, with its middle at this `height` on the axis.
fn bar(point: Vec3, height: f32, half_size: [f32; 2]) -> f32 {
    ((point.xy() - Vec2::Y * height).abs() - Vec2::from(half_size)).max_element()
}
