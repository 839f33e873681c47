//! Saving every change at once, and finding the games again.

mod format;
mod saves;

use bevy::prelude::*;
pub(crate) use saves::Saves;

use crate::{
    Launch, Step,
    notice::Notices,
    play::{Change, Intent, Sitting},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, load)
        .add_systems(Update, (follow_other_copies.in_set(Step::Point), save.in_set(Step::Show)));
}

fn load(mut commands: Commands, launch: Res<Launch>, mut notices: ResMut<Notices>) {
    commands.insert_resource(Saves::load(launch.data_dir.as_deref(), &mut notices));
}

/// Browser tabs share their saves. A tab follows the others, and so never writes over them.
fn follow_other_copies(
    mut saves: ResMut<Saves>,
    sitting: Res<Sitting>,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    let changed = saves.catch_up(&mut notices);
    if let Some(theirs) =
        sitting.slot().filter(|slot| changed.contains(slot)).and_then(|slot| saves.game(slot))
        && (theirs.game(), theirs.viewed()) != (sitting.game(), sitting.viewed())
    {
        intents.write(theirs.clone().into());
        notices.alert(
            "This game was played on in another tab. The table now shows it as it stands there",
        );
    }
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
