//! The Starchess board: bevelled hexagons of three woods, in a star-shaped frame.

use glam::{Vec2, Vec3, Vec4};

use crate::{
    Board, FULL_SIZE, ROW, Stock, Texture,
    outline::{
        beyond_hexagon, fold_sixfold, heading, points, rounded_line, rounded_polygon, smoothstep,
    },
    slab::{drape, slab},
    wood::{inlaid, stringing},
};

/// One cell.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    /// Its centre.
    pub place: Vec2,
    /// Which of the [`Stock`]'s tiles it is made of.
    pub shade: usize,
    /// What is engraved on it.
    pub engraving: Option<Engraving>,
}

impl Tile {
    pub(crate) fn distance_to_edge(&self, point: Vec2) -> f32 {
        beyond_hexagon(point - self.place, 0.5)
    }
}

/// The quiet marks on the wings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engraving {
    /// A ring with a cross in it, for a dead pawn cell.
    Cross,
    /// A ring wrapped in bands, for a mummy.
    Wrapping,
}

impl Engraving {
    /// The width of its [`picture`](Self::picture), in cells.
    pub const WIDTH: f32 = 0.3;

    /// The mark alone, white on nothing, for a board that shows it only at times.
    pub fn picture(self) -> Texture {
        Texture::paint(64, |uv| Vec4::splat(self.cover(uv * Self::WIDTH / 2.0)))
    }

    /// How much it covers of the texel at `offset` from the middle of its cell.
    pub(crate) fn cover(self, offset: Vec2) -> f32 {
        /// Clear of the cell's number.
        const RING: f32 = 0.115;
        let line = |distance: f32| stringing(distance, 0.016, TEXEL);
        let pattern = match self {
            Self::Cross if offset.length() < RING * 0.72 => {
                line((offset.x.abs() - offset.y.abs()) * 0.707)
            }
            Self::Wrapping if offset.length() < RING => {
                line((offset.dot(heading(0.2)) + 0.04).rem_euclid(0.08) - 0.04)
            }
            _ => 0.0,
        };
        pattern.max(line(offset.length() - RING))
    }
}

const THICKNESS: f32 = 0.42;
/// How far the tiles stand above the frame.
const PROUD: f32 = 0.035;
/// The width of the pale strip round the tiles, which parts a black piece from the dark frame.
const BANDING: f32 = 0.075;
/// From the centre to the star's notches; its tips, before rounding, are √3 times as far.
const NOTCH: f32 = 2.9;
pub(crate) const REACH: f32 = 4.5;
const CELL_CORNER: f32 = 0.577_35;
pub(crate) const TEXEL: f32 = 2.0 * REACH / FULL_SIZE as f32;

/// A board of `tiles`, whose tips must lie due east and west, and every 60° from there.
pub fn build(tiles: &[Tile], stock: &Stock) -> Board {
    build_sized(tiles, stock, FULL_SIZE)
}

/// The same, with a texture of this `size`.
pub fn build_sized(tiles: &[Tile], stock: &Stock, size: u32) -> Board {
    let corner = |index: usize| {
        let (radius, rounding) =
            if index.is_multiple_of(2) { (NOTCH * 3_f32.sqrt(), 1.35) } else { (NOTCH, 0.35) };
        (heading(index as f32 / 12.0) * radius, rounding)
    };
    let outline = rounded_polygon(&(0..12).map(corner).collect::<Vec<_>>(), 10);
    let edge = [
        [-0.08, -THICKNESS, 0.0],
        [0.0, -0.35, 0.04],
        [0.0, -0.11, 0.04],
        [-0.075, -PROUD, 0.04],
        [-0.13, -PROUD, 0.0],
    ];
    let mut mesh = slab(&outline, &rounded_line(&edge, 4), &[]);

    let hexagon = [0, 1, 2, 3, 4, 5]
        .map(|corner| (heading(corner as f32 / 6.0) * (CELL_CORNER - 0.006), 0.06));
    let bevel = [[0.0, -PROUD, 0.0], [0.0, -0.022, 0.006], [-0.022, 0.0, 0.008], [-0.04, 0.0, 0.0]];
    let tile = slab(&rounded_polygon(&hexagon, 2), &rounded_line(&bevel, 2), &[]);
    for Tile { place, .. } in tiles {
        mesh.append(&tile.moved_to(*place));
    }
    drape(&mut mesh, REACH);

    let texture = Texture::paint(size, |uv| surface(uv * REACH, tiles, stock));
    Board { mesh, texture, outline: points(&outline), thickness: THICKNESS }
}

fn surface(point: Vec2, tiles: &[Tile], stock: &Stock) -> Vec4 {
    let to_edge = |tile: &Tile| tile.distance_to_edge(point);
    let folded = fold_sixfold(point, Vec2::X);
    let side = Vec2::new(0.5, ROW);
    let beyond_frame = folded.dot(side) - NOTCH * side.y;
    if beyond_frame < 0.0
        && let Some(tile) = tiles.iter().find(|tile| to_edge(tile) <= 0.0)
    {
        let seam = smoothstep(-0.014, 0.0, to_edge(tile));
        return inlay(tile, point - tile.place, stock) * Vec3::splat(1.0 - 0.5 * seam).extend(1.0);
    }
    let near = tiles.iter().map(to_edge);
    let to_tiles = if beyond_frame < 0.0 { near.fold(1.0, f32::min) } else { 1.0 };
    let frame = stock.frame.at(Vec2::new(folded.perp_dot(side), beyond_frame * 2.0) * 1.6);
    let banding = stock.tiles[0].at(point * 3.0) * (1.0 - 0.3 * smoothstep(0.02, 0.0, to_tiles));
    let wood = banding.lerp(frame, smoothstep(-TEXEL, TEXEL, to_tiles - BANDING));
    inlaid(wood, stock.metal, 0.8 * stringing(to_tiles - BANDING, 0.016, TEXEL))
}

fn inlay(tile: &Tile, offset: Vec2, stock: &Stock) -> Vec4 {
    let (timber, grain) = (stock.tiles[tile.shade], heading(tile.shade as f32 / 6.0));
    // Each tile is cut from its own part of the plank.
    let cut = Vec2::new(
        (tile.place.x * 7.3).sin() * 6.0 + 4.0,
        (tile.place.y * 5.1 + tile.place.x).sin() * 1.6,
    );
    let colour = timber.at(grain.rotate(offset) * 1.7 + cut);
    let Some(engraving) = tile.engraving else { return colour.extend(1.0) };

    let cover = 0.55 * engraving.cover(offset);
    match timber.lightness() < 0.5 {
        true => inlaid(colour, stock.metal, cover),
        false => (colour * (1.0 - 0.6 * cover)).extend(1.0),
    }
}
