//! The Starchess men, in the Staunton manner: turned bodies with carved heads.

mod carve;
pub mod emblems;
mod heads;
mod knight;
mod portrait;

use glam::{Vec2, Vec3, Vec3Swizzles};

pub use portrait::portrait;

use crate::{
    Mesh,
    outline::{points, rounded_line, signed_distance},
    slab::turn,
};

const STEPS_ROUND: usize = 26;

/// A corner of a turned profile: radius, height, and how far it is rounded.
type Corner = [f32; 3];

/// A pawn.
pub fn pawn() -> Mesh {
    let body = [
        [0.075, 0.22, 0.1],
        [0.058, 0.365, 0.01],
        [0.13, 0.375, 0.015],
        [0.13, 0.4, 0.015],
        [0.05, 0.42, 0.008],
        [0.105, 0.455, 0.1],
        [0.125, 0.53, 0.1],
        [0.07, 0.625, 0.1],
        [0.0, 0.625, 0.0],
    ];
    turned(0.215, &body)
}

/// A rook.
pub fn rook() -> Mesh {
    let body = [
        [0.145, 0.26, 0.1],
        [0.13, 0.5, 0.05],
        [0.17, 0.53, 0.012],
        [0.165, 0.55, 0.01],
        [0.195, 0.57, 0.012],
        [0.195, 0.585, 0.005],
        [0.0, 0.585, 0.0],
    ];
    crowned(turned(0.255, &body), heads::battlements, [-0.24, 0.55, -0.24], [0.24, 0.79, 0.24])
}

/// A bishop.
pub fn bishop() -> Mesh {
    crowned(
        turned(0.245, &stem(0.075, 0.5)),
        heads::mitre,
        [-0.18, 0.55, -0.18],
        [0.18, 1.02, 0.18],
    )
}

/// A knight, facing along x.
pub fn knight() -> Mesh {
    let plinth =
        [[0.19, 0.16, 0.01], [0.22, 0.175, 0.015], [0.205, 0.205, 0.015], [0.0, 0.205, 0.0]];
    crowned(turned(0.255, &plinth), knight::horse, [-0.31, 0.16, -0.19], [0.37, 0.96, 0.19])
}

/// A queen.
pub fn queen() -> Mesh {
    crowned(
        turned(0.27, &stem(0.085, 0.63)),
        heads::coronet,
        [-0.24, 0.68, -0.24],
        [0.24, 1.11, 0.24],
    )
}

/// A king, with the arms of its cross along x.
pub fn king() -> Mesh {
    let mut body = stem(0.095, 0.6);
    body.pop();
    body.extend([
        [0.105, 0.75, 0.08],
        [0.17, 0.89, 0.02],
        [0.095, 0.93, 0.06],
        [0.045, 0.935, 0.01],
        [0.05, 0.955, 0.015],
        [0.0, 0.955, 0.0],
    ]);
    crowned(turned(0.28, &body), heads::cross, [-0.19, 0.91, -0.07], [0.19, 1.31, 0.07])
}

/// A waist that narrows to `radius`, then a collar and two beads from `height` up.
fn stem(radius: f32, height: f32) -> Vec<Corner> {
    let collar = [
        [0.0, 0.0, 0.015],
        [0.095, 0.012, 0.015],
        [0.095, 0.036, 0.015],
        [0.035, 0.048, 0.006],
        [0.055, 0.066, 0.012],
        [0.015, 0.082, 0.006],
        [0.035, 0.098, 0.012],
        [0.005, 0.115, 0.005],
    ];
    let mut stem = vec![[radius + 0.025, 0.26, 0.2]];
    stem.extend(collar.map(|[out, up, rounding]| [radius + out, height + up, rounding]));
    stem.push([0.0, height + 0.115, 0.0]);
    stem
}

/// A foot of `radius` with `body` turned above it.
fn turned(radius: f32, body: &[Corner]) -> Mesh {
    let foot = [
        [0.9, 0.0, 0.0],
        [1.0, 0.0, 0.01],
        [1.0, 0.16, 0.012],
        [0.93, 0.18, 0.005],
        [1.02, 0.3, 0.03],
        [0.76, 0.47, 0.03],
        [0.69, 0.52, 0.006],
        [0.73, 0.59, 0.012],
    ];
    let mut profile: Vec<Corner> =
        foot.map(|[out, up, rounding]| [out * radius, up * radius, rounding]).into();
    profile.extend(body);
    let knots = rounded_line(&profile, 4);
    let mut section = points(&knots);
    section.push(Vec2::ZERO);
    let mut mesh = turn(&knots, STEPS_ROUND);
    mesh.shade_creases(|point| signed_distance(&section, Vec2::new(point.xz().length(), point.y)));
    mesh
}

fn crowned(mut body: Mesh, head: impl Fn(Vec3) -> f32, min: [f32; 3], max: [f32; 3]) -> Mesh {
    body.append(&carve::mesh(head, min.into(), max.into()));
    body
}
