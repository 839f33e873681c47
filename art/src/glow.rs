//! White shapes on nothing, to be tinted and laid on the board as marks.

use glam::{Vec2, Vec3};

use crate::{Texture, outline::smoothstep};

fn white(opacity: impl Fn(Vec2) -> f32) -> Texture {
    Texture::paint(128, |uv| Vec3::ONE.extend(opacity(uv)))
}

/// A bright line with a soft light on both sides, `outside` being the distance beyond the line.
fn lit_edge(outside: f32, fill: f32) -> f32 {
    let halo = if outside < 0.0 {
        fill + 0.3 * smoothstep(-0.4, 0.0, outside)
    } else {
        0.45 * smoothstep(0.2, 0.0, outside)
    };
    halo.max(smoothstep(0.085, 0.05, outside.abs()))
}

/// A glowing ring.
pub fn ring() -> Texture {
    white(|uv| lit_edge(uv.length() - 0.76, 0.22))
}

/// A glowing hexagon with corners to the east and west.
pub fn hexagon() -> Texture {
    white(|uv| {
        let outside = uv.y.abs().max(uv.abs().dot(Vec2::new(0.866_025_4, 0.5))) - 0.76;
        lit_edge(outside, 0.2) * smoothstep(0.07, 0.04, outside)
    })
}
