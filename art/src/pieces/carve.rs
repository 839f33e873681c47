//! Shapes given as signed distances, negative inside, and their meshes.

use fast_surface_nets::{
    SurfaceNetsBuffer,
    ndshape::{RuntimeShape, Shape},
    surface_nets,
};
use glam::{UVec3, Vec2, Vec3};

use crate::Mesh;

const VOXEL: f32 = 0.015;

/// The surface of `shape`, which must lie inside the box from `min` to `max`.
pub(super) fn mesh(shape: impl Fn(Vec3) -> f32, min: Vec3, max: Vec3) -> Mesh {
    let last = ((max - min) / VOXEL).ceil().as_uvec3();
    let grid = RuntimeShape::<u32, 3>::new((last + 1).to_array());
    let place = |voxel: Vec3| min + voxel * VOXEL;
    let distances: Vec<f32> = (0..grid.size())
        .map(|index| shape(place(UVec3::from(grid.delinearize(index)).as_vec3())))
        .collect();
    let mut surface = SurfaceNetsBuffer::default();
    surface_nets(&distances, &grid, [0; 3], last.to_array(), &mut surface);

    let positions: Vec<Vec3> = surface.positions.iter().map(|&voxel| place(voxel.into())).collect();
    let normal = |&point: &Vec3| {
        let slope =
            |axis: Vec3| shape(point + axis * VOXEL * 0.6) - shape(point - axis * VOXEL * 0.6);
        Vec3::from(Vec3::AXES.map(slope)).normalize_or(Vec3::Y)
    };
    let mut mesh = Mesh {
        normals: positions.iter().map(normal).collect(),
        positions,
        indices: surface.indices,
        ..Mesh::default()
    };
    mesh.shade_creases(shape);
    mesh
}

pub(super) fn ball(point: Vec3, centre: [f32; 3], radius: f32) -> f32 {
    point.distance(centre.into()) - radius
}

/// A rod between two balls, each a centre and a radius.
pub(super) fn taper(
    point: Vec3,
    (start, from): ([f32; 3], f32),
    (end, to): ([f32; 3], f32),
) -> f32 {
    let (offset, axis) = (point - Vec3::from(start), Vec3::from(end) - Vec3::from(start));
    let along = (offset.dot(axis) / axis.length_squared()).clamp(0.0, 1.0);
    offset.distance(axis * along) - (from + (to - from) * along)
}

/// What lies inside both `a` and `b`, which meet squarely, with the edge rounded by `radius`.
pub(super) fn both(a: f32, b: f32, radius: f32) -> f32 {
    let beyond = Vec2::new(a, b) + radius;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
}

/// `a` and `b` joined by a fillet about `width` wide.
pub(super) fn blend(a: f32, b: f32, width: f32) -> f32 {
    let overlap = (width - (a - b).abs()).max(0.0) / width;
    a.min(b) - overlap * overlap * width / 4.0
}

/// `shape` with `tool` taken out of it.
pub(super) fn cut(shape: f32, tool: f32, width: f32) -> f32 {
    -blend(-shape, tool, width)
}

/// `point` turned about the vertical axis into the first of `count` equal sectors, round x.
pub(super) fn repeat_around(point: Vec3, count: f32) -> Vec3 {
    let sector = std::f32::consts::TAU / count;
    let angle = point.z.atan2(point.x);
    let turned =
        Vec2::from_angle(angle - (angle / sector).round() * sector) * point.x.hypot(point.z);
    Vec3::new(turned.x, point.y, turned.y)
}
