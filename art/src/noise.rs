//! Repeatable randomness for surfaces and sounds.

use glam::{FloatExt, Vec2};

/// A number from 0 to 1 that depends on `x` and `y` alone.
pub(crate) fn hash(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    (mixed >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with features about one unit apart.
pub(crate) fn smooth(point: Vec2) -> f32 {
    tiled(point, 1 << 16)
}

/// Like [`smooth`], but repeating every `period` units, a power of two.
pub(crate) fn tiled(point: Vec2, period: i32) -> f32 {
    // Truncating is much quicker than flooring, and does the same above zero.
    let point = point + 1024.0;
    let cell = point.as_ivec2();
    let t = point - cell.as_vec2();
    let t = t * t * (3.0 - 2.0 * t);
    let corner = |x: i32, y: i32| hash((cell.x + x) & (period - 1), (cell.y + y) & (period - 1));
    corner(0, 0).lerp(corner(1, 0), t.x).lerp(corner(0, 1).lerp(corner(1, 1), t.x), t.y)
}
