//! Saving every change at once, and finding the games again.

mod format;
mod saves;

use bevy::prelude::*;
pub(crate) use saves::Saves;

use crate::{
    Launch, Step,
    notice::Notices,
    play::{Change, Sitting},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, load).add_systems(Update, save.in_set(Step::Show));
}

fn load(mut commands: Commands, launch: Res<Launch>, mut notices: ResMut<Notices>) {
    commands.insert_resource(Saves::load(launch.data_dir.as_deref(), &mut notices));
}

fn save(
    mut changes: MessageReader<Change>,
    sitting: Res<Sitting>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
) {
    // Merely looking at a game changes no save.
    if changes.read().filter(|&&change| change != Change::Opened).count() > 0 {
        saves.keep(&sitting, &mut notices);
    }
}
