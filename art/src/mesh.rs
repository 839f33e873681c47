//! Triangle meshes.

use glam::{Affine3A, Vec2, Vec3};

/// Triangles, wound anticlockwise as seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// Where each vertex is.
    pub positions: Vec<Vec3>,
    /// Which way the surface faces there.
    pub normals: Vec<Vec3>,
    /// Each vertex's place in the texture, or nothing if the mesh has no texture.
    pub uvs: Vec<Vec2>,
    /// Each vertex's tint in linear RGB, or nothing if the mesh has no tint.
    pub tints: Vec<Vec3>,
    /// Three vertices for each triangle.
    pub indices: Vec<u32>,
}

impl Mesh {
    /// The same shape swollen by `thickness` and turned inside out, which shows only round its edge.
    pub fn shell(&self, thickness: f32) -> Self {
        let swollen =
            self.positions.iter().zip(&self.normals).map(|(at, normal)| at + normal * thickness);
        Self {
            positions: swollen.collect(),
            normals: self.normals.clone(),
            indices: self.indices.iter().rev().copied().collect(),
            ..Self::default()
        }
    }

    /// A closed band of `rings` rings, each of `around` vertices given as position and normal.
    ///
    /// Rings run anticlockwise as seen from above, and follow each other up an outer wall.
    pub(crate) fn band(
        rings: usize,
        around: usize,
        vertex: impl Fn(usize, usize) -> (Vec3, Vec3),
    ) -> Self {
        let mut mesh = Self::default();
        for ring in 0..rings {
            for step in 0..around {
                let (position, normal) = vertex(ring, step);
                mesh.positions.push(position);
                mesh.normals.push(normal);
                if ring > 0 {
                    let [here, next] =
                        [step, (step + 1) % around].map(|step| (ring * around + step) as u32);
                    let [below, below_next] = [here, next].map(|index| index - around as u32);
                    mesh.indices.extend([below, below_next, next, below, next, here]);
                }
            }
        }
        mesh
    }

    pub(crate) fn append(&mut self, other: &Self) {
        let offset = self.positions.len() as u32;
        self.positions.extend(&other.positions);
        self.normals.extend(&other.normals);
        self.uvs.extend(&other.uvs);
        self.tints.extend(&other.tints);
        self.indices.extend(other.indices.iter().map(|index| index + offset));
    }

    pub(crate) fn transformed(&self, transform: Affine3A) -> Self {
        Self {
            positions: self
                .positions
                .iter()
                .map(|&point| transform.transform_point3(point))
                .collect(),
            normals: self
                .normals
                .iter()
                .map(|&normal| transform.transform_vector3(normal))
                .collect(),
            ..self.clone()
        }
    }

    pub(crate) fn moved_to(&self, place: Vec2) -> Self {
        self.transformed(Affine3A::from_translation(raise(place, 0.0)))
    }

    /// How far its highest point is above the ground.
    pub fn height(&self) -> f32 {
        self.positions.iter().map(|position| position.y).fold(0.0, f32::max)
    }

    /// Darkens each vertex by how closely the `solid`, a signed distance, crowds round it.
    pub(crate) fn shade_creases(&mut self, solid: impl Fn(Vec3) -> f32) {
        let openness = |(&position, &normal): (&Vec3, &Vec3)| {
            let room = |reach: f32| (solid(position + normal * reach) / reach).clamp(0.0, 1.0);
            Vec3::splat(0.1 + 0.9 * room(0.025) * room(0.07).sqrt())
        };
        self.tints = self.positions.iter().zip(&self.normals).map(openness).collect();
    }

    /// The corners of each triangle, as indices.
    pub fn triangles(&self) -> impl Iterator<Item = [usize; 3]> {
        self.indices
            .as_chunks()
            .0
            .iter()
            .map(|corners: &[u32; 3]| corners.map(|index| index as usize))
    }
}

/// The point at `height` above a point of the plan.
pub(crate) fn raise(plan: Vec2, height: f32) -> Vec3 {
    Vec3::new(plan.x, height, plan.y)
}
