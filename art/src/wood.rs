//! What boards are made of: figured wood, stone and metal.

use glam::{Vec2, Vec3};
use serde::Deserialize;

use crate::{noise, outline::smoothstep, texture::rgb};

/// The materials of both boards. Colours are sRGB, as in `0xdcb565`.
#[derive(Clone, Debug, Deserialize)]
pub struct Stock {
    /// The playing surface of the marble board.
    pub field: Timber,
    /// The rim of either board.
    pub frame: Timber,
    /// The light, medium and dark cells.
    pub tiles: [Timber; 3],
    /// The inlaid lines.
    pub metal: u32,
}

/// A wood as the colours of its early and late growth, or a stone as its ground and its veins.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Timber {
    /// Flat-sawn, with arched rings and open pores.
    Wood(u32, u32),
    /// Honed, clouded and faintly veined.
    Stone(u32, u32),
}

impl Timber {
    /// The colour at `point` of a plank whose grain runs along x.
    pub(crate) fn at(self, point: Vec2) -> Vec3 {
        match self {
            Self::Wood(early, late) => rgb(early).lerp(rgb(late), wood(point)),
            Self::Stone(ground, veins) => rgb(ground).lerp(rgb(veins), stone(point)),
        }
    }

    /// From 0 for black to 1 for white, to choose an ink by.
    pub fn lightness(self) -> f32 {
        self.main().dot(Vec3::new(0.3, 0.6, 0.1))
    }

    /// Its colour without grain or veins.
    pub(crate) const fn main(self) -> Vec3 {
        let (Self::Wood(main, _) | Self::Stone(main, _)) = self;
        rgb(main)
    }
}

fn wood(point: Vec2) -> f32 {
    let stretched = |along: f32, across: f32| noise::smooth(point * Vec2::new(along, across));
    let drift = stretched(0.16, 0.55);
    // The saw cuts the trunk's rings at a slight slant, which draws them out into arches.
    let from_pith = Vec2::new(point.y + drift * 0.9 - 0.45, 2.3 + point.x * 0.15).length();
    let ring = from_pith * 6.4 + drift * 2.4 + stretched(0.7, 4.0) * 0.45;
    // Each year's wood darkens slowly, then ends abruptly.
    let season = ring - ring as i32 as f32;
    let late = season * season * smoothstep(1.0, 0.84, season);
    let pores = stretched(3.2, 44.0);
    late * 0.52
        + pores * pores * (0.34 + 0.3 * late)
        + stretched(0.35, 9.0) * 0.3
        + (drift - 0.6) * 0.5
}

fn stone(point: Vec2) -> f32 {
    let cloud = noise::smooth(point * 0.5) * 0.6 + noise::smooth(point * 1.7) * 0.3;
    let flow = point.y * 0.35 + cloud * 1.5 + noise::smooth(point * 6.0) * 0.07 + 512.0;
    let vein = smoothstep(0.05, 0.0, (flow - flow as i32 as f32 - 0.5).abs());
    cloud * 0.5 + vein * cloud * 0.5 + noise::smooth(point * 37.0) * 0.25 - 0.15
}

/// How much of a texel at `distance` from the middle of an inlaid line of `width` it covers.
pub(crate) fn stringing(distance: f32, width: f32, texel: f32) -> f32 {
    smoothstep(width / 2.0 + texel * 0.7, width / 2.0 - texel * 0.7, distance.abs())
}

/// `colour` with `cover` of it under metal. A board's alpha is how much of it is not metal.
pub(crate) fn inlaid(colour: Vec3, metal: u32, cover: f32) -> glam::Vec4 {
    colour.lerp(rgb(metal), cover).extend(1.0 - cover)
}
