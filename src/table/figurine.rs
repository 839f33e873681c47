//! How a man stands on the table.

use std::f32::consts::PI;

use bevy::prelude::*;
use starboard_art::marble_board::MARBLE_REST;
use starboard_engine::{
    chess::Role,
    lineup::{Figure, Man, Spot},
};

use super::{Layout, Shapes};

/// How far a piece that is seen from above stands aside for its cell's number.
const ASIDE: f32 = 0.12;

/// The entity that shows one man.
#[derive(Component)]
#[require(Visibility)]
pub struct Figurine {
    /// The man as the game has it, even while the entity is still on its way.
    pub man: Man,
    /// Its place in the match's list of men.
    pub(super) index: usize,
    /// How a marble has rolled.
    pub(super) spin: Quat,
}

impl Figurine {
    pub(super) fn new(man: Man, index: usize) -> Self {
        // Each marble shows its swirl from another side.
        let turn = index as f32;
        Self {
            man,
            index,
            spin: Quat::from_euler(EulerRot::XYZ, turn * 2.4, turn * 1.1, turn * 0.7),
        }
    }

    /// Where the entity is when its man stands on `spot`.
    pub(super) fn resting_place(&self, spot: Spot, layout: &Layout) -> Vec3 {
        layout.place(spot)
            + Vec3::Y * if self.man.figure == Figure::Marble { MARBLE_REST } else { 0.0 }
    }

    /// Captives shrink a little, so that they all fit beside the board.
    pub(super) fn scale(&self) -> Vec3 {
        Vec3::splat(if matches!(self.man.spot, Spot::Taken(..)) { 0.75 } else { 1.0 })
    }
}

/// How the men hold themselves for the camera.
///
/// From above, every piece is a disc. So the steeper the view, the further they lean back, until
/// each shows its profile within its own cell.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Stance {
    /// The camera's turn about the table.
    heading: Quat,
    pitch: f32,
    /// From 0 when pieces stand upright to 1.
    lean: f32,
    is_flat: bool,
}

/// Which of its forms a man takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Posture {
    Upright,
    Leaning,
    Flat,
}

impl Stance {
    pub(super) fn facing(camera: &Transform, is_flat: bool) -> Self {
        let (right, pitch) = (camera.right(), camera.back().y.clamp(-1.0, 1.0).asin());
        let lean = EaseFunction::SmoothStep.sample_clamped((pitch.to_degrees() - 58.0) / 16.0);
        Self { heading: Quat::from_rotation_y(-right.xz().to_angle()), pitch, lean, is_flat }
    }

    /// Whether every piece is seen within its own cell.
    pub(super) fn is_steep(self) -> bool {
        self.lean > 0.5
    }

    pub(super) fn posture(self) -> Posture {
        match (self.is_flat, self.is_steep()) {
            (true, _) => Posture::Flat,
            (false, true) => Posture::Leaning,
            (false, false) => Posture::Upright,
        }
    }

    /// Where a man's body is, from his place.
    pub(super) fn pose(self, figure: Figure, spin: Quat, shapes: &Shapes) -> Transform {
        let flat = |offset, size| Transform::from_translation(offset).with_scale(Vec3::splat(size));
        let pose = match (figure, self.is_flat) {
            (Figure::Marble, false) => return Transform::from_rotation(spin),
            (Figure::Marble, true) => flat(Vec3::Y * (0.02 - MARBLE_REST), 0.88),
            (Figure::Piece(_), true) => flat(Vec3::new(ASIDE, 0.02, -0.02), 0.84),
            (Figure::Piece(role), false) => self.leaning(role, shapes),
        };
        Transform::from_rotation(self.heading) * pose
    }

    fn leaning(self, role: Role, shapes: &Shapes) -> Transform {
        /// The elevation that a leaning piece seems to be seen from.
        const SEEN_FROM: f32 = 8_f32.to_radians();
        const FOOT_RADIUS: f32 = 0.28;
        let [height, tallest] = [role, Role::King].map(|role| shapes.height(Figure::Piece(role)));
        let tilt = self.lean * (self.pitch - SEEN_FROM);
        // Short enough to leave a gap below the piece on the next cell up.
        let size = 1.0.lerp(0.63 * (tallest / height).powf(0.62), self.lean);
        // Pressed into a relief, or perspective would push it over the edge of an outer cell.
        let depth = 1.0.lerp(0.4, self.lean);
        let forward = height * size / 2.0 + 0.015;
        // A knight is known by its profile, and looks away from its cell's number.
        let turn = if role == Role::Knight { -0.3 * (1.0 - self.lean) } else { PI };
        Transform {
            translation: Vec3::new(
                ASIDE * self.lean,
                FOOT_RADIUS * depth * tilt.sin(),
                forward * self.lean,
            ),
            rotation: Quat::from_rotation_x(-tilt) * Quat::from_rotation_y(turn),
            scale: Vec3::new(1.0.lerp(0.88, self.lean), size, depth),
        }
    }
}
