//! The men whose Staunton shapes blur at a few pixels, with those of a printed diagram instead.
//! They are meant to be seen along z.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{
    carve::{self, ball, blend, both, taper},
    crowned, turned,
};
use crate::Mesh;

/// A pawn with a large head and a full skirt, which takes a [`band`].
pub fn pawn() -> Mesh {
    let body = [
        [0.18, 0.21, 0.06],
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

/// The band across the skirt. It stops short of the edges, or it would cut the pawn in two.
pub fn band() -> Mesh {
    let inlay = |point: Vec3| both(point.z.abs() - 0.25, bar(point, 0.15, [0.13, 0.045]), 0.02);
    carve::mesh(inlay, Vec3::new(-0.17, 0.07, -0.29), Vec3::new(0.17, 0.23, 0.29))
}

/// A bishop with a full mitre, which takes a [`badge`].
pub fn bishop() -> Mesh {
    crowned(bust(), mitre, [-0.33, 0.24, -0.33], [0.33, 1.04, 0.33])
}

/// The cross on the mitre, as an inlay of another wood. A slit would break its outline.
pub fn badge() -> Mesh {
    let inlay = |point: Vec3| {
        let cross = bar(point, 0.58, [0.036, 0.15]).min(bar(point, 0.58, [0.115, 0.046]));
        both(mitre(point) - 0.012, cross, 0.01)
    };
    carve::mesh(inlay, Vec3::new(-0.16, 0.38, -0.32), Vec3::new(0.16, 0.78, 0.32))
}

/// A queen with a fan of five points.
pub fn queen() -> Mesh {
    crowned(bust(), fan, [-0.38, 0.26, -0.18], [0.38, 1.14, 0.18])
}

/// A king with a cross over the two arches of a crown.
pub fn king() -> Mesh {
    crowned(bust(), crown, [-0.33, 0.26, -0.2], [0.33, 1.26, 0.2])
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

fn mitre(point: Vec3) -> f32 {
    let hood = taper(point, ([0.0, 0.57, 0.0], 0.25), ([0.0, 0.87, 0.0], 0.03));
    blend(hood, ball(point, [0.0, 0.935, 0.0], 0.056), 0.02)
}

fn fan(point: Vec3) -> f32 {
    let mirrored = point.with_x(point.x.abs());
    let ray = |[x, y]: [f32; 2]| {
        let spike = taper(mirrored, ([x * 0.3, 0.52, 0.0], 0.085), ([x, y, 0.0], 0.02));
        blend(spike, ball(mirrored, [x, y, 0.0], 0.054), 0.02)
    };
    let rays = [[0.0, 1.04], [0.145, 0.97], [0.255, 0.82]].map(ray).into_iter().fold(1.0, f32::min);
    blend(ball(point, [0.0, 0.45, 0.0], 0.13), rays, 0.04)
}

fn crown(point: Vec3) -> f32 {
    let mirrored = point.with_x(point.x.abs());
    let arches = taper(mirrored, ([0.03, 0.42, 0.0], 0.1), ([0.135, 0.6, 0.0], 0.155));
    let cross = bar(point, 0.9, [0.052, 0.32]).min(bar(point, 1.01, [0.185, 0.064]));
    blend(arches, both(cross, point.z.abs() - 0.045, 0.014), 0.02)
}

/// A rectangle seen along z, with its middle at this `height` on the axis.
fn bar(point: Vec3, height: f32, half_size: [f32; 2]) -> f32 {
    ((point.xy() - Vec2::Y * height).abs() - Vec2::from(half_size)).max_element()
}
