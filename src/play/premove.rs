//! The move that is queued while the other side thinks.

use bevy::prelude::*;
use starboard_engine::{Mover, lineup::Spot};

use super::{ActiveMatch, Change, Intent};
use crate::{language::say, notice::Notices, schedule::AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Premove>()
        .add_systems(Update, play_premove.in_set(AppSystems::Turn))
        .add_systems(Update, follow_game.in_set(AppSystems::Coach));
}

/// Where it goes from and to.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Premove(pub(crate) Option<[Spot; 2]>);

impl Premove {
    pub(crate) fn ends(&self) -> &[Spot] {
        self.0.as_slice().as_flattened()
    }
}

fn play_premove(
    mut premove: ResMut<Premove>,
    active: Res<ActiveMatch>,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    let (Some([from, to]), Mover::Person(_)) = (premove.0, active.mover()) else { return };
    premove.0 = None;
    match active.position().route_between(from, to) {
        Some(route) => _ = intents.write(active.intend_move(route.mv)),
        None => notices.remark(say!(queued_move_cannot_be)),
    }
}

/// It outlasts the other side's move, and nothing else.
fn follow_game(
    mut changes: MessageReader<Change>,
    mut premove: ResMut<Premove>,
    active: Res<ActiveMatch>,
) {
    let is_spoilt =
        |change: &&Change| !matches!(change, Change::Moved(_)) || active.outcome().is_some();
    if changes.read().filter(is_spoilt).count() > 0 {
        premove.set_if_neq(Premove(None));
    }
}
