//! Where the table is looked at from.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use starboard_engine::Mode;

use super::{Showing, board::is_another_game};
use crate::{play::ActiveMatch, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    let reset = |mut orbit: ResMut<Orbit>| orbit.reset();
    app.init_resource::<Orbit>().init_resource::<Viewpoint>().add_systems(
        Update,
        (choose_viewpoint, reset.run_if(is_another_game)).in_set(Showing::Board),
    );
}

/// A window whose shorter side has fewer logical pixels is a phone's.
const NARROW: f32 = 600.0;

/// The view that suits the window and the settings, before the player has moved it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Viewpoint {
    pub(super) is_flat: bool,
    /// Whether the holes or cells fill the view, and the rim runs off its edges.
    pub(super) is_close: bool,
}

impl Viewpoint {
    const fn pitch(self) -> f32 {
        match self {
            Self { is_flat: true, .. } => FRAC_PI_2,
            Self { is_close: true, .. } => 77_f32.to_radians(),
            _ => 55_f32.to_radians(),
        }
    }

    /// The lens's angle from the top of the window to the bottom. A longer lens keeps far holes large.
    pub(super) const fn angle_of_view(self) -> f32 {
        match self {
            Self { is_flat: true, .. } => 14_f32.to_radians(),
            Self { is_close: true, .. } => 20_f32.to_radians(),
            _ => 32_f32.to_radians(),
        }
    }
}

/// Where the player wants to look from.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Orbit {
    usual: Viewpoint,
    pub(super) yaw: f32,
    pub(super) pitch: f32,
    pub(super) zoom: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self::at(default())
    }
}

impl Orbit {
    const fn at(usual: Viewpoint) -> Self {
        Self { usual, yaw: 0.0, pitch: usual.pitch(), zoom: 1.0 }
    }

    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::at(self.usual)
    }

    /// A flat board is seen from above alone.
    pub(crate) const fn can_tilt(&self) -> bool {
        !self.usual.is_flat
    }

    pub(crate) const fn reset(&mut self) {
        *self = Self::at(self.usual);
    }

    pub(crate) const fn look_from_above(&mut self) {
        *self = Self { pitch: FRAC_PI_2, ..Self::at(self.usual) };
    }

    pub(crate) fn drag(&mut self, pixels: Vec2) {
        const RADIANS_PER_PIXEL: f32 = 0.005;
        if self.can_tilt() {
            self.yaw = (self.yaw - pixels.x * RADIANS_PER_PIXEL).clamp(-1.3, 1.3);
            self.pitch = (self.pitch + pixels.y * RADIANS_PER_PIXEL).clamp(0.4, FRAC_PI_2);
        }
    }

    pub(crate) fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(0.8, 2.2);
    }
}

fn choose_viewpoint(
    window: Single<&Window>,
    (settings, active): (Res<Settings>, Res<ActiveMatch>),
    (mut viewpoint, mut orbit): (ResMut<Viewpoint>, ResMut<Orbit>),
) {
    let is_close = window.size().min_element() < NARROW && *active.live().mode() != Mode::Backdrop;
    if viewpoint.set_if_neq(Viewpoint { is_flat: settings.flat_board, is_close }) {
        *orbit = Orbit::at(*viewpoint);
    }
}
