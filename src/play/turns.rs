//! Turn order: the turns that nobody has to choose.

use bevy::prelude::*;
use starboard_engine::Move;

use super::{ActiveMatch, Intent, Mover};
use crate::schedule::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .add_systems(Update, pass_for_a_stuck_player.in_set(AppSystems::Turn));
}

/// Lets each move be seen before the table makes the next. It delays moves and never picks them.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Pace {
    pub(crate) men_are_moving: bool,
}

fn pass_for_a_stuck_player(
    active: Res<ActiveMatch>,
    pace: Res<Pace>,
    mut intents: MessageWriter<Intent>,
) {
    if !pace.men_are_moving && active.mover() == Mover::ForcedPass {
        intents.write(Intent::Play(Move::PASS, active.revision()));
    }
}
