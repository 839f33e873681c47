//! The horse's head and neck.

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use super::carve::{ball, blend, both, cut, taper};
use crate::outline::{signed_distance, smoothstep};

/// Seen from the side: up the back of the neck, down the face, and back under the jaw to the chest.
const PROFILE: [[f32; 2]; 18] = [
    [-0.165, 0.14],
    [-0.19, 0.3],
    [-0.195, 0.44],
    [-0.172, 0.58],
    [-0.12, 0.7],
    [-0.04, 0.785],
    [0.05, 0.805],
    [0.135, 0.755],
    [0.22, 0.66],
    [0.315, 0.575],
    [0.32, 0.515],
    [0.255, 0.47],
    [0.17, 0.525],
    [0.045, 0.545],
    [0.06, 0.46],
    [0.15, 0.36],
    [0.19, 0.27],
    [0.165, 0.14],
];

pub(super) fn horse(point: Vec3) -> f32 {
    let point = point.with_z(point.z.abs());
    let side = signed_distance(&PROFILE.map(Vec2::from), point.xy());

    let muzzle = smoothstep(0.05, 0.28, point.x) * smoothstep(0.38, 0.48, point.y);
    let half_width = 0.135.lerp(0.085, smoothstep(0.2, 0.72, point.y)) - 0.028 * muzzle;
    let body = both(side, point.z - half_width, half_width * 0.8);
    let cheek = ball(point, [0.085, 0.625, 0.012], 0.09);
    let brow = ball(point, [0.115, 0.725, 0.045], 0.034);
    let ear = taper(point, ([0.005, 0.78, 0.045], 0.036), ([0.005, 0.905, 0.062], 0.01));
    let head = blend(blend(blend(body, cheek, 0.02), brow, 0.03), ear, 0.03);

    let socket = ball(point, [0.135, 0.7, 0.092], 0.028);
    let nostril = ball(point, [0.288, 0.562, 0.05], 0.019);
    let mouth =
        taper(point.with_z(0.0), ([0.305, 0.485, 0.0], 0.014), ([0.225, 0.548, 0.0], 0.007));
    let eye = ball(point, [0.132, 0.7, 0.062], 0.021);
    let face = cut(head, socket.min(nostril).min(mouth), 0.012).min(eye);
    blend(face, mane(point, side), 0.012)
}

/// A ridge of combed locks down the back of the neck.
fn mane(point: Vec3, side: f32) -> f32 {
    let around_neck = (point.y - 0.42).atan2(0.16 - point.x);
    let locks = (around_neck * 36.0).sin() * 0.006;
    let ridge = both(side - 0.058 - locks, point.z - 0.036 - locks, 0.022);
    both(ridge, (point.x + 0.035).max(0.235 - point.y), 0.02)
}
