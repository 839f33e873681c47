//! Wood grain.

use glam::{Vec2, Vec3};

use crate::{noise, outline::smoothstep, texture::rgb};

/// A species, as the colours of its early and late growth.
#[derive(Clone, Copy)]
pub(crate) struct Wood {
    early: Vec3,
    late: Vec3,
}

pub(crate) const MAPLE: Wood = Wood { early: rgb(0xecd9b4), late: rgb(0xd6b98e) };
pub(crate) const OAK: Wood = Wood { early: rgb(0xd9b888), late: rgb(0xb28c5e) };
pub(crate) const CHERRY: Wood = Wood { early: rgb(0xc79b70), late: rgb(0xa67850) };
pub(crate) const WALNUT: Wood = Wood { early: rgb(0x94704f), late: rgb(0x6e4e37) };
pub(crate) const ROSEWOOD: Wood = Wood { early: rgb(0x5e3f30), late: rgb(0x39241c) };
pub(crate) const BRASS: Vec3 = rgb(0xdcb565);

impl Wood {
    /// The colour at `point` of a plank whose grain runs along x.
    pub(crate) fn at(self, point: Vec2) -> Vec3 {
        let stretched = |along: f32, across: f32| noise::smooth(point * Vec2::new(along, across));
        let drift = stretched(0.13, 0.42);
        let ring = point.y * 1.5 + drift * 5.5 + stretched(0.7, 2.6) * 0.45 + 512.0;
        // Each year's wood darkens slowly, then ends abruptly.
        let season = ring - ring as i32 as f32;
        let late = season * season * smoothstep(1.0, 0.86, season);
        let fibres = stretched(0.9, 24.0);
        self.early.lerp(self.late, late * 0.62 + fibres * 0.38 + (drift - 0.5) * 0.45)
    }
}

/// How much of a texel at `distance` from the middle of an inlaid line of `width` it covers.
pub(crate) fn stringing(distance: f32, width: f32, texel: f32) -> f32 {
    smoothstep(width / 2.0 + texel * 0.7, width / 2.0 - texel * 0.7, distance.abs())
}
