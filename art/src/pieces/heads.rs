//! The tops that a lathe cannot make.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::carve::{ball, blend, both, cut, repeat_around, taper};

pub(super) fn battlements(point: Vec3) -> f32 {
    let radius = point.xz().length();
    let tower =
        both(radius - 0.195 - (point.y - 0.58) * 0.08, (point.y - 0.665).abs() - 0.09, 0.014);
    let well = (radius - 0.135).max(0.665 - point.y);
    let crenel = (repeat_around(point, 6.0).z.abs() - 0.036).max(0.68 - point.y);
    cut(tower, well.min(crenel), 0.016)
}

pub(super) fn mitre(point: Vec3) -> f32 {
    let hood = blend(
        ball(point, [0.0, 0.72, 0.0], 0.135),
        taper(point, ([0.0, 0.75, 0.0], 0.1), ([0.0, 0.9, 0.0], 0.02)),
        0.06,
    );
    let from_root = point.xy() - Vec2::new(0.0, 0.735);
    let slant = Vec2::new(0.62, 0.785);
    let slit = (from_root.perp_dot(slant).abs() - 0.028).max(-from_root.dot(slant));
    blend(cut(hood, slit, 0.012), ball(point, [0.0, 0.945, 0.0], 0.036), 0.015)
}

pub(super) fn coronet(point: Vec3) -> f32 {
    let rise = point.y - 0.72;
    let flare = (point.xz().length() - 0.088 - rise * rise * 1.7) * 0.85;
    let cup = both(flare, (point.y - 0.84).abs() - 0.12, 0.012);
    let sector = repeat_around(point, 8.0);
    let scallop = ball(sector.with_z(sector.z.abs()), [0.165, 0.975, 0.068], 0.062);
    let points = cut(cup, scallop.min(ball(point, [0.0, 1.08, 0.0], 0.19)), 0.014);
    let pearl = ball(sector, [0.18, 0.965, 0.0], 0.028);
    let dome =
        blend(ball(point, [0.0, 0.89, 0.0], 0.1), ball(point, [0.0, 1.03, 0.0], 0.046), 0.03);
    blend(points, pearl, 0.02).min(dome)
}

pub(super) fn cross(point: Vec3) -> f32 {
    let from_middle = (point.xy() - Vec2::new(0.0, 1.11)).abs();
    let arm =
        |along: f32, across: f32, length: f32| (along - length).max(across - 0.024 - along * 0.11);
    let outline =
        arm(from_middle.x, from_middle.y, 0.15).min(arm(from_middle.y, from_middle.x, 0.165));
    both(outline, point.z.abs() - 0.032, 0.014)
}
