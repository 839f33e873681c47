//! The arrows and rings that a player draws to think with.

use bevy::prelude::*;
use starboard_engine::lineup::Spot;

use super::Change;
use crate::{schedule::AppSystems, states::Screen};

pub(super) fn plugin(app: &mut App) {
    let wipe = |mut drawing: ResMut<Drawing>| drawing.wipe();
    let put_away = |mut drawing: ResMut<Drawing>| *drawing = default();
    app.init_resource::<Drawing>()
        .add_systems(Update, wipe.run_if(on_message::<Change>).in_set(AppSystems::Coach))
        .add_systems(Update, put_away.run_if(state_changed::<Screen>).before(AppSystems::Point));
}

/// What has been drawn on the board. It lasts until the position changes, or the board is tapped.
#[derive(Resource, Default, PartialEq)]
pub struct Drawing {
    strokes: Vec<(Spot, Spot)>,
    pub(crate) underway: Option<(Spot, Spot)>,
    /// Whether a finger or the left button draws, as the right button always does.
    pub(crate) has_pen: bool,
}

impl Drawing {
    /// Each arrow's tail and head. They are one for a ring.
    pub fn strokes(&self) -> impl Iterator<Item = (Spot, Spot)> {
        self.strokes.iter().copied().chain(self.underway)
    }

    /// Ends the stroke that is underway. One drawn a second time is rubbed out.
    pub(crate) fn finish(&mut self) {
        let Some(stroke) = self.underway.take() else { return };
        match self.strokes.iter().position(|&other| other == stroke) {
            Some(index) => _ = self.strokes.remove(index),
            None => self.strokes.push(stroke),
        }
    }

    pub(crate) fn wipe(&mut self) {
        self.strokes.clear();
    }
}
