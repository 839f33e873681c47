//! The cloth under the board, in a pool of lamplight that fades into the dark.

use glam::Vec3;

use crate::{
    Mesh, Texture,
    mesh::raise,
    noise,
    outline::{heading, smoothstep},
};

const RINGS: usize = 14;
const AROUND: usize = 36;
/// In radii of the board.
const REACH: f32 = 3.3;

/// The cloth for a board of `radius`, tinted to black at its rim, and open within `hidden`.
pub fn mesh(radius: f32, hidden: f32) -> Mesh {
    let mut mesh = Mesh::band(RINGS + 1, AROUND, |ring, step| {
        let out = hidden + (radius * REACH - hidden) * (1.0 - ring as f32 / RINGS as f32);
        (raise(heading(step as f32 / AROUND as f32) * out, 0.0), Vec3::Y)
    });
    let light = |point: &Vec3| smoothstep(REACH, 0.1, point.length() / radius).powi(3);
    mesh.tints = mesh.positions.iter().map(light).map(Vec3::splat).collect();
    mesh
}

/// Pale fibres that repeat without a seam, to be multiplied by the cloth's colour.
pub fn texture() -> Texture {
    Texture::paint(256, |uv| {
        let fibres = |period: i32| noise::tiled(uv * period as f32 / 2.0, period) - 0.5;
        Vec3::splat(0.78 + 0.3 * fibres(256) + 0.16 * fibres(128) + 0.05 * fibres(16)).extend(1.0)
    })
}
