//! The room that polished things reflect: a dim warm space with a lamp and a cool window.

use glam::{Vec2, Vec3};
use half::f16;

/// Towards the lamp: high, and to the player's left, so that its glare misses the board.
pub const LAMP: Vec3 = Vec3::new(-0.64, 0.72, 0.268_328_2);

/// Each light's direction, the radius of its disc in radians, and its radiance.
const LIGHTS: [(Vec3, f32, Vec3); 4] = [
    // A soft ceiling light, whose reflection is the sheen across the far side of the board.
    (Vec3::new(-0.36, 0.66, -0.659_393_7), 0.34, Vec3::new(1.3, 1.05, 0.75)),
    (LAMP, 0.3, Vec3::new(13.0, 11.5, 9.4)),
    (Vec3::new(0.8, 0.42, 0.428_485_7), 0.36, Vec3::new(1.9, 2.0, 2.2)),
    (Vec3::new(0.62, 0.3, -0.724_982_8), 0.3, Vec3::new(4.6, 4.1, 3.5)),
];

/// Six square faces of linear RGBA in half floats.
pub struct CubeMap {
    /// The width of the largest copy of a face.
    pub size: u32,
    /// How many copies each face has, each half the size of the last.
    pub levels: u32,
    /// Face by face, each with all its copies.
    pub bytes: Vec<u8>,
}

/// The room as mirrors see it, then as ever rougher surfaces do.
pub fn specular() -> CubeMap {
    cube(64, 7, |level| (level as f32 / 6.0).powi(2) * 1.2 + 0.05)
}

fn cube(size: u32, levels: u32, blur: impl Fn(u32) -> f32) -> CubeMap {
    let mut bytes = Vec::new();
    for face in 0..6 {
        for level in 0..levels {
            let width = size >> level;
            for index in 0..width * width {
                let centre = Vec2::new((index % width) as f32, (index / width) as f32) + 0.5;
                let colour =
                    radiance(direction(face, centre * 2.0 / width as f32 - 1.0), blur(level));
                bytes.extend(
                    colour
                        .extend(1.0)
                        .to_array()
                        .map(|channel| f16::from_f32(channel).to_le_bytes())
                        .as_flattened(),
                );
            }
        }
    }
    CubeMap { size, levels, bytes }
}

fn direction(face: u32, Vec2 { x: u, y: v }: Vec2) -> Vec3 {
    let [x, y, z] =
        [[1.0, -v, -u], [-1.0, -v, u], [u, 1.0, v], [u, -1.0, -v], [u, -v, 1.0], [-u, -v, -1.0]]
            [face as usize];
    // Cube maps are left-handed.
    Vec3::new(x, y, -z).normalize()
}

/// Blurring a light widens it and dims it alike, which stands in for filtering the map.
fn radiance(direction: Vec3, blur: f32) -> Vec3 {
    let walls =
        Vec3::new(0.05, 0.04, 0.03).lerp(Vec3::new(0.2, 0.16, 0.12), direction.y * 0.5 + 0.5);
    LIGHTS.iter().fold(walls, |sum, &(towards, radius, colour)| {
        let width = radius.hypot(blur);
        let sharpness = 2.0 + 6.0 * (radius / width).powi(8);
        let falloff = (-(direction.angle_between(towards) / width).powf(sharpness)).exp();
        sum + colour * falloff * (radius / width).powi(2)
    })
}
