//! The holes that words on the screen name by number, so that the table can show them.

use bevy::prelude::*;
use starboard_engine::lineup::{Route, Spot};

use super::Showing;
use crate::{
    notice::Notices,
    play::{ActiveMatch, Guidance},
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .init_resource::<Mentioned>()
        .add_systems(OnExit(Screen::Play), |mut reading: ResMut<Reading>| *reading = default())
        .add_systems(Update, gather.in_set(Showing::View));
}

/// What the player is doing with the move list.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Reading {
    /// Whether it was the last thing pointed at or touched.
    pub(crate) is_open: bool,
    /// The index of the move under the pointer.
    pub(crate) pointed: Option<usize>,
}

/// The spots that are lit and numbered because the move list, a hint or a refusal names them.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct Mentioned(Vec<Spot>);

fn gather(
    (active, reading): (Res<ActiveMatch>, Res<Reading>),
    (guidance, notices): (Res<Guidance>, Res<Notices>),
    mut mentioned: ResMut<Mentioned>,
) {
    let stops = |route: &Route| {
        [route.from].into_iter().chain(route.legs().map(|leg| leg.1)).collect::<Vec<_>>()
    };
    let mut spots = notices.holes().to_vec();
    if guidance.about == Some(active.revision()) {
        spots.extend(guidance.advised.iter().chain(&guidance.regretted).flat_map(stops));
        // A lesson lights whole points, and names none of their holes.
        spots.extend(guidance.spots.iter().filter(|_| guidance.spots.len() == 1));
    } else {
        let (game, is_reading) = (active.game(), reading.is_open || !active.is_at_present());
        let index = reading.pointed.or(active.viewed().checked_sub(1).filter(|_| is_reading));
        let route =
            index.and_then(|index| game.positions().get(index)?.route(*game.moves().get(index)?));
        spots.extend(route.iter().flat_map(stops));
    }
    spots.dedup();
    mentioned.set_if_neq(Mentioned(spots));
}
