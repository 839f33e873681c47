//! The holes that words on the screen name by number, so that the table can show them.

use bevy::prelude::*;
use starboard_engine::{
    Move, Position,
    lineup::{Route, Spot},
};

use super::Showing;
use crate::{
    notice::Notices,
    play::{ActiveMatch, Guidance},
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let put_down = |mut reading: ResMut<Reading>| *reading = default();
    app.init_resource::<Reading>()
        .init_resource::<Mentioned>()
        .add_systems(Update, put_down.run_if(state_changed::<Screen>).before(gather))
        .add_systems(Update, gather.in_set(Showing::View));
}

/// What the player is doing with the move list.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Reading {
    /// Whether it was the last thing pointed at or touched.
    pub(crate) is_open: bool,
    /// The move under the pointer, and where it is made.
    pub(crate) pointed: Option<(Position, Move)>,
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
    if let Some((position, mv)) = reading.pointed {
        spots.extend(position.route(mv).iter().flat_map(stops));
    } else if guidance.about == Some(active.revision()) {
        let ends = guidance.arrows.iter().flat_map(|route| [route.from, route.to]);
        spots.extend(ends.filter(|spot| matches!(spot, Spot::Hole(_))));
        spots.extend(guidance.advised.iter().chain(&guidance.regretted).flat_map(stops));
        // A lesson lights whole points, and names none of their holes.
        spots.extend(guidance.spots.iter().filter(|_| guidance.spots.len() == 1));
    } else {
        let (game, is_reading) = (active.game(), reading.is_open || !active.is_at_present());
        let index = active.viewed().checked_sub(1).filter(|_| is_reading);
        let route =
            index.and_then(|index| game.positions().get(index)?.route(*game.moves().get(index)?));
        spots.extend(route.iter().flat_map(stops));
    }
    spots.dedup();
    mentioned.set_if_neq(Mentioned(spots));
}
