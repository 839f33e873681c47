//! The choices for a new game, with the table showing what has been chosen.

use bevy::prelude::*;
use starboard_engine::{GameConfig, Kind, Rules};

use super::Begin;
use crate::{
    play::{ActiveMatch, Intent, Origin},
    schedule::AppSystems,
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let configs = Kind::BOTH.map(Rules::new).map(GameConfig::new);
    app.insert_resource(NewGameForm { configs, kind: Kind::default() }).add_systems(
        Update,
        follow_choices.in_set(AppSystems::Point).run_if(in_state(Screen::NewGame)),
    );
}

/// The choices for each game, remembered from one new game to the next.
#[derive(Resource)]
pub(crate) struct NewGameForm {
    pub(crate) configs: [GameConfig; 2],
    pub(crate) kind: Kind,
}

impl NewGameForm {
    pub(super) fn preview(&self) -> ActiveMatch {
        ActiveMatch::backdrop(self.configs[self.kind as usize].game(0))
    }

    pub(crate) fn begin(&self) -> Begin {
        Begin::New(Box::new(self.configs[self.kind as usize].game(rand::random())), Origin::Own)
    }
}

fn follow_choices(
    form: Res<NewGameForm>,
    active: Res<ActiveMatch>,
    mut intents: MessageWriter<Intent>,
) {
    let preview = form.preview();
    if (preview.position(), preview.nearest) != (active.position(), active.nearest) {
        intents.write(preview.into());
    }
}
