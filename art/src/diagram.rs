//! Both boards as flat diagrams. Their textures are in plain colours, with alpha multiplied in.

use glam::{Vec2, Vec3};

use crate::{
    Board, Mesh, ROW, Stock, Texture,
    cell_board::{self, Tile},
    marble_board::{self, DIMPLE_RADIUS, Markings},
    mesh::raise,
    outline::{fold_sixfold, points, smoothstep},
    wood::stringing,
};

pub(crate) const INK: Vec3 = Vec3::new(0.09, 0.08, 0.07);

/// The Star Checkers board, with a texture of this `size`.
pub fn holes(markings: Markings, stock: &Stock, size: u32) -> Board {
    use marble_board::{REACH, TEXEL};
    let paper = stock.field.main().max(stock.tiles[0].main());
    let boldness = if markings.has_rings { 1.0 } else { 0.6 };
    let texture = Texture::paint(size, |uv| {
        let point = uv * REACH;
        let folded = fold_sixfold(point, Vec2::Y);
        let (to_point, stain) = markings.nearest_point(point, folded);
        let ground = stain.map_or(paper, |stain| paper.lerp(stain, 0.42));
        let ring = marble_board::distance_to_hole(point).map_or(0.0, |to_hole| {
            boldness * stringing(to_hole - DIMPLE_RADIUS, 0.06 * boldness, TEXEL)
        });
        let lines = marble_board::grid_line(point, folded).max(stringing(to_point, 0.025, TEXEL));
        let cover = smoothstep(TEXEL, -TEXEL, marble_board::distance_to_edge(folded));
        ground.lerp(INK, ring.max(0.3 * lines)).extend(1.0) * cover
    });
    sheet(texture, REACH, points(&marble_board::outline()))
}

/// The Starchess board, with a texture of this `size`.
pub fn cells(tiles: &[Tile], stock: &Stock, size: u32) -> Board {
    use cell_board::{REACH, TEXEL};
    const BORDER: f32 = 0.04;
    let texture = Texture::paint(size, |uv| {
        let point = uv * REACH;
        let near = tiles.iter().filter(|tile| (tile.place.x - point.x).abs() < 0.7);
        let near = near.map(|tile| (tile.distance_to_edge(point), tile));
        match near.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((to_edge, tile)) if to_edge < 0.0 => {
                let mark = tile.engraving.map_or(0.0, |it| 0.6 * it.cover(point - tile.place));
                let ink = mark.max(0.7 * stringing(to_edge, 0.014, TEXEL));
                stock.tiles[tile.shade].main().lerp(INK, ink).extend(1.0)
            }
            other => {
                INK.extend(1.0) * other.map_or(0.0, |it| smoothstep(TEXEL, -TEXEL, it.0 - BORDER))
            }
        }
    });
    let corners = [[0.6, 0.0], [0.3, 0.6 * ROW], [-0.3, 0.6 * ROW]].map(Vec2::from);
    let outline =
        tiles.iter().flat_map(|tile| corners.map(|it| [tile.place + it, tile.place - it]));
    sheet(texture, REACH, outline.flatten().collect())
}

fn sheet(texture: Texture, reach: f32, outline: Vec<Vec2>) -> Board {
    let uvs = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X];
    let mesh = Mesh {
        positions: uvs.map(|uv| raise((uv * 2.0 - 1.0) * reach, 0.0)).into(),
        normals: vec![Vec3::Y; 4],
        uvs: uvs.into(),
        tints: Vec::new(),
        indices: vec![0, 1, 2, 0, 2, 3],
    };
    Board { mesh, texture, outline, thickness: 0.0 }
}
