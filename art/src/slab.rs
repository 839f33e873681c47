//! Solids made by running a profile round an outline.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::{
    Mesh,
    mesh::raise,
    outline::{Knot, circle},
};

/// The wall that `profile` traces round `outline`. The profile's x points outwards, its y up.
pub(crate) fn sweep(outline: &[Knot], profile: &[Knot]) -> Mesh {
    Mesh::band(profile.len(), outline.len(), |ring, step| {
        let (edge, Knot { point, tangent }) = (outline[step], profile[ring]);
        let outwards = edge.tangent.perp();
        (raise(edge.point + outwards * point.x, point.y), raise(outwards * tangent.y, -tangent.x))
    })
}

/// The solid that `profile` traces round the vertical axis, as on a lathe.
pub(crate) fn turn(profile: &[Knot], steps: usize) -> Mesh {
    sweep(&circle(0.0, steps), profile)
}

/// A wall as from [`sweep`], closed by a flat top in which `holes` are left open.
pub(crate) fn slab(outline: &[Knot], profile: &[Knot], holes: &[Vec<Vec2>]) -> Mesh {
    let mut mesh = sweep(outline, profile);
    let rim = &mesh.positions[mesh.positions.len() - outline.len()..];
    let height = rim[0].y;
    let mut plan: Vec<Vec2> = rim.iter().map(|point| point.xz()).collect();
    let mut hole_starts = Vec::new();
    for hole in holes {
        hole_starts.push(plan.len() as u32);
        plan.extend(hole);
    }
    let mut top = Mesh {
        positions: plan.iter().map(|&point| raise(point, height)).collect(),
        normals: vec![Vec3::Y; plan.len()],
        ..Mesh::default()
    };
    earcut::Earcut::new().earcut(plan.iter().map(Vec2::to_array), &hole_starts, &mut top.indices);
    // Anticlockwise in plan is clockwise as seen from above.
    top.indices.reverse();
    mesh.append(&top);
    mesh
}

/// Lays a texture that spans `reach` each way from the centre over the mesh, from above.
///
/// Upright walls take the wood just inside their edge, so that the grain is not smeared.
pub(crate) fn drape(mesh: &mut Mesh, reach: f32) {
    let uv = |(position, normal): (&Vec3, &Vec3)| {
        let inwards = normal.xz() * position.y.min(0.0) * 0.22;
        (position.xz() + inwards) / (2.0 * reach) + 0.5
    };
    mesh.uvs = mesh.positions.iter().zip(&mesh.normals).map(uv).collect();
}
