//! Soft shadows, baked once, since the lamp never moves.
//!
//! A picture's alpha is how much it darkens, and its colour the light that it adds.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::{
    Mesh, Texture,
    marble_board::{MARBLE_RADIUS, MARBLE_REST},
    outline::{signed_distance, smoothstep},
    room::LAMP,
};

/// A square picture to lay on the ground.
pub struct Shadow {
    /// The picture.
    pub texture: Texture,
    /// Its middle, from the foot of what casts it.
    pub centre: Vec2,
    /// Half its width.
    pub reach: f32,
}

/// How far from below it the shadow of a point at `height` falls.
pub fn thrown(height: f32) -> Vec2 {
    -LAMP.xz() / LAMP.y * height
}

fn paint(size: u32, centre: Vec2, reach: f32, shade: impl Fn(Vec2) -> (f32, f32)) -> Shadow {
    let texture = Texture::paint(size, |uv| {
        let (light, dark) = shade(centre + uv * reach);
        Vec3::splat(light).extend(dark) * smoothstep(1.0, 0.9, uv.abs().max_element())
    });
    Shadow { texture, centre, reach }
}

fn together(one: f32, other: f32) -> f32 {
    1.0 - (1.0 - one) * (1.0 - other)
}

/// A marble's shadow, with the spot that the glass gathers the lamp's light into.
pub fn marble() -> Shadow {
    let (centre, along) = (thrown(MARBLE_REST), thrown(1.0).normalize());
    paint(64, centre, 0.72, |point| {
        let from = |middle: Vec2| {
            let offset = point - middle;
            Vec2::new(offset.dot(along) * LAMP.y, offset.perp_dot(along)).length() / MARBLE_RADIUS
        };
        let cast = 0.8 * smoothstep(1.25, 0.75, from(centre));
        let contact = 0.8 * smoothstep(1.3, 0.7, point.length() / MARBLE_RADIUS);
        (0.3 * smoothstep(0.62, 0.0, from(centre + along * 0.2)).powi(2), together(cast, contact))
    })
}

/// A piece's shadow, which is sharp at its foot and spreads towards its head.
pub fn piece(shape: &Mesh) -> Shadow {
    const SLICES: usize = 28;
    let height = shape.height();
    let mut radii = [0.0_f32; SLICES];
    for corners in shape.triangles() {
        let points = corners.map(|index| shape.positions[index]);
        let [low, middle, high] =
            points.map(|point| ((point.y / height * SLICES as f32) as usize).min(SLICES - 1));
        let radius = points.iter().map(|point| point.xz().length()).fold(f32::MAX, f32::min);
        for widest in &mut radii[low.min(middle).min(high)..=low.max(middle).max(high)] {
            *widest = widest.max(radius);
        }
    }
    let centre = thrown(height * 0.42);
    paint(64, centre, centre.length() + 0.46, |point| {
        let cover = |(slice, radius): (usize, &f32)| {
            let level = (slice as f32 + 0.5) / SLICES as f32 * height;
            let (blur, distance) = (0.035 + 0.085 * level, point.distance(thrown(level)));
            smoothstep(radius + blur, radius - blur, distance) * (0.8 - 0.22 * level)
        };
        let cast = radii.iter().enumerate().map(cover).fold(0.0, f32::max);
        (0.0, together(cast, 0.75 * smoothstep(radii[0] + 0.13, radii[0] - 0.04, point.length())))
    })
}

/// The shadow on the cloth of a board with this `outline`.
pub fn board(outline: &[Vec2], thickness: f32) -> Shadow {
    let coarse: Vec<Vec2> = outline.iter().copied().step_by(2).collect();
    let radius = outline.iter().map(|point| point.length()).fold(0.0, f32::max);
    paint(128, Vec2::ZERO, radius * 1.35, |point| {
        let cast = signed_distance(&coarse, point - thrown(thickness * 0.8));
        let contact = smoothstep(thickness * 1.5, -0.3, signed_distance(&coarse, point)).powi(2);
        (0.0, together(0.72 * smoothstep(thickness * 0.55, -thickness * 0.45, cast), 0.9 * contact))
    })
}
