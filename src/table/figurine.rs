//! How a man stands on the table.

use std::f32::consts::PI;

use bevy::prelude::*;
use starboard_art::marble_board::MARBLE_REST;
use starboard_engine::{
    chess::Role,
    lineup::{Figure, Man, Spot},
};

use super::Layout;

/// The entity that shows one man.
#[derive(Component)]
pub struct Figurine {
    /// The man as the game has it, even while the entity is still on its way.
    pub man: Man,
    /// Its place in the match's list of men.
    pub(super) index: usize,
}

impl Figurine {
    /// Where the entity is when its man stands on `spot`.
    pub(super) fn resting_place(&self, spot: Spot, layout: &Layout) -> Vec3 {
        layout.place(spot)
            + Vec3::Y * if self.man.figure == Figure::Marble { MARBLE_REST } else { 0.0 }
    }

    /// Captives shrink a little, so that they all fit beside the board.
    pub(super) fn scale(&self) -> Vec3 {
        Vec3::splat(if matches!(self.man.spot, Spot::Taken(..)) { 0.75 } else { 1.0 })
    }

    pub(super) fn rotation(&self) -> Quat {
        let turn = self.index as f32;
        match self.man.figure {
            // Each marble shows its swirl from another side.
            Figure::Marble => Quat::from_euler(EulerRot::XYZ, turn * 2.4, turn * 1.1, turn * 0.7),
            // A knight is known by its profile.
            Figure::Piece(Role::Knight) => Quat::from_rotation_y(PI + 0.3),
            Figure::Piece(_) => Quat::IDENTITY,
        }
    }
}
