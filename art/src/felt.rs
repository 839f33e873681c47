//! The cloth under the board, in a pool of lamplight that fades into the dark.

use glam::{Vec3, Vec3Swizzles};

use crate::{
    Mesh, Texture,
    mesh::raise,
    noise,
    outline::{heading, smoothstep},
};

const RINGS: usize = 24;
const AROUND: usize = 48;
const REACH: f32 = 3.4;
const WEAVES_PER_UNIT: f32 = 1.6;

/// A disc for a board of radius 1, tinted to black at its rim.
pub fn mesh() -> Mesh {
    let mut mesh = Mesh::band(RINGS + 1, AROUND, |ring, step| {
        let radius = REACH * (1.0 - ring as f32 / RINGS as f32);
        (raise(heading(step as f32 / AROUND as f32) * radius, 0.0), Vec3::Y)
    });
    let light = |point: &Vec3| Vec3::splat(smoothstep(REACH, 0.2, point.length()).powi(3));
    mesh.tints = mesh.positions.iter().map(light).collect();
    mesh.uvs = mesh.positions.iter().map(|point| point.xz() * WEAVES_PER_UNIT).collect();
    mesh
}

/// Pale fibres that repeat without a seam, to be multiplied by the cloth's colour.
pub fn texture() -> Texture {
    Texture::paint(256, |uv| {
        let fibres = |period: i32| noise::tiled(uv * period as f32 / 2.0, period) - 0.5;
        Vec3::splat(0.86 + 0.2 * fibres(128) + 0.08 * fibres(64) + 0.03 * fibres(8)).extend(1.0)
    })
}
