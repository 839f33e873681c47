//! Small pictures of the men, for menus.

use std::array;

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};

use crate::{Mesh, Texture, outline::heading, room::LAMP};

const SIZE: u32 = 256;
/// The height that the picture spans: a king's, with a little room.
const SPAN: f32 = 1.4;
/// In pixels: about one, at the size of a line of text.
const EDGE: f32 = 5.0;
const IVORY: Vec3 = Vec3::new(0.9, 0.84, 0.72);

/// `piece` from the side and a little above, in `colour` (sRGB) under the lamp. A dark one has a
/// pale edge, or it would vanish on a dark panel.
pub fn portrait(piece: &Mesh, colour: Vec3) -> Texture {
    let piece = piece.transformed(Affine3A::from_rotation_x(0.2));
    let size = SIZE as f32;
    let on_page = |point: Vec3| {
        Vec3::new(size / 2.0 + point.x * size / SPAN, size * 0.93 - point.y * size / SPAN, point.z)
    };
    let mut nearest = vec![(f32::MIN, Vec3::ZERO); (SIZE * SIZE) as usize];
    for corners in piece.triangles() {
        let [a, b, c] = corners.map(|index| on_page(piece.positions[index]));
        let area = (b - a).xy().perp_dot((c - a).xy());
        let [min, max] = [a.min(b).min(c), a.max(b).max(c)]
            .map(|corner| corner.xy().min(Vec2::splat(size - 1.0)).as_uvec2());
        for (x, y) in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| (x, y))) {
            let [a2, b2, c2] =
                [a, b, c].map(|corner| corner.xy() - Vec2::new(x as f32, y as f32) - 0.5);
            let weights = Vec3::new(b2.perp_dot(c2), c2.perp_dot(a2), a2.perp_dot(b2)) / area;
            let depth = weights.dot(Vec3::new(a.z, b.z, c.z));
            let pixel = &mut nearest[(y * SIZE + x) as usize];
            if weights.cmpge(Vec3::ZERO).all() && depth > pixel.0 {
                *pixel = (
                    depth,
                    (0..3).map(|corner| piece.normals[corners[corner]] * weights[corner]).sum(),
                );
            }
        }
    }
    let normal_at = |place: Vec2| {
        let pixel = place.min(Vec2::splat(size - 1.0)).as_uvec2();
        nearest[(pixel.y * SIZE + pixel.x) as usize].1.try_normalize()
    };
    let around: [Vec2; 12] = array::from_fn(|step| heading(step as f32 / 12.0) * EDGE);
    let is_dark = colour.max_element() < 0.5;
    Texture::paint(SIZE, |uv| {
        let place = (uv + 1.0) * size / 2.0;
        let is_near = || around.iter().any(|&step| normal_at(place + step).is_some());
        match normal_at(place) {
            Some(normal) => shade(normal, colour).extend(1.0),
            None if is_dark => IVORY.extend(f32::from(is_near())),
            None => colour.extend(0.0),
        }
    })
}

fn shade(normal: Vec3, colour: Vec3) -> Vec3 {
    let light = (LAMP + Vec3::Z * 0.6).normalize();
    let gloss = normal.dot((light + Vec3::Z).normalize()).max(0.0).powi(40);
    let rim = (1.0 - normal.z.abs()).powi(2);
    colour * (0.5 + 0.55 * normal.dot(light).max(0.0)) + 0.35 * gloss + 0.3 * rim * (1.0 - colour)
}
