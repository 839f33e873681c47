//! White shapes on nothing, with their alpha multiplied in, to be tinted and used as marks.

use glam::{Vec2, Vec3, Vec4};

use crate::{
    ROW, Texture,
    outline::{beyond_hexagon, signed_distance, smoothstep},
};

const HEXAGON_APOTHEM: f32 = 0.76;

fn white(opacity: impl Fn(Vec2) -> f32) -> Texture {
    Texture::paint(128, |uv| Vec4::splat(opacity(uv)))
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

/// A plain ring.
pub fn hoop() -> Texture {
    white(|uv| smoothstep(0.09, 0.07, (uv.length() - 0.88).abs()))
}

/// A glowing hexagon with corners to the east and west.
pub fn hexagon() -> Texture {
    white(|uv| {
        let outside = beyond_hexagon(uv, HEXAGON_APOTHEM);
        lit_edge(outside * 1.8, 0.16) * smoothstep(0.05, 0.02, outside)
    })
}

/// The edge of a [`hexagon`], with nothing inside it.
pub fn hollow_hexagon() -> Texture {
    white(|uv| smoothstep(0.06, 0.04, (beyond_hexagon(uv, HEXAGON_APOTHEM) - 0.01).abs()))
}

/// A plain shape with these corners, which lie between -1 and 1.
pub fn polygon(corners: &[Vec2]) -> Texture {
    Texture::paint(64, |uv| Vec4::splat(smoothstep(0.03, -0.03, signed_distance(corners, uv))))
}

/// A point of light.
pub fn spark() -> Texture {
    white(|uv| {
        smoothstep(0.5, 0.25, uv.length()).max(0.5 * smoothstep(1.0, 0.0, uv.length()).powi(2))
    })
}

/// Two strokes that cross at a slant.
pub fn cross() -> Texture {
    white(|uv| {
        let off_stroke = (uv.x.abs() - uv.y.abs()).abs();
        smoothstep(0.26, 0.18, off_stroke) * smoothstep(0.9, 0.8, uv.length())
    })
}

/// Four corners of a square, as in a viewfinder.
pub fn brackets() -> Texture {
    white(|uv| {
        let (near, far) = (uv.abs().min_element(), uv.abs().max_element());
        smoothstep(0.075, 0.05, (far - 0.88).abs()) * smoothstep(0.42, 0.46, near)
    })
}

/// The edge of a point that is `rows` deep, with its tip to the north. Also gives half the
/// picture's width.
pub fn point(rows: u8) -> (Texture, f32) {
    let radius = f32::from(rows - 1) / (2.0 * ROW);
    let corners = [[0.0, -1.0], [ROW, 0.5], [-ROW, 0.5]].map(|corner| Vec2::from(corner) * radius);
    let reach = radius + 0.7;
    let texture = Texture::paint(256, |uv| {
        let outside = signed_distance(&corners, uv * reach) - 0.47;
        let line = |width: f32| smoothstep(width + 0.015, width - 0.015, outside.abs());
        let light = line(0.07).max(0.13 * smoothstep(0.0, -0.1, outside));
        // A dark casing sets the line off from any wood.
        Vec3::splat(light).extend(light.max(0.85 * line(0.11)))
    });
    (texture, reach)
}
