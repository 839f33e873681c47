//! Counting the player's games towards their rating.

use bevy::prelude::*;

use crate::{
    PlatformInfo,
    play::{ActiveMatch, Change},
    schedule::AppSystems,
    storage::{Progress, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count_result.in_set(AppSystems::Coach));
}

/// The player is being shown what the computer makes of the game, so it no longer rates them.
pub(crate) fn note_help(active: &mut ResMut<ActiveMatch>, saves: &mut Saves) {
    // Nothing on the table depends on it.
    let active = active.bypass_change_detection();
    if active.consult() {
        saves.keep(active);
    }
}

fn count_result(
    mut changes: MessageReader<Change>,
    (active, platform): (Res<ActiveMatch>, Res<PlatformInfo>),
    mut progress: ResMut<Progress>,
) {
    // A game that arrives finished was not played here.
    let is_played = changes.read().last().is_some_and(|&change| change != Change::Opened);
    let game = active.live().game();
    if is_played
        && active.live().mode().is_local_play()
        && let Some(Ok(opponent)) = active.rating_opponent()
        && let Some((you, outcome)) = active.you().zip(game.outcome())
    {
        progress.rated.add(game, platform.today, opponent, game.verdict(you, outcome.winners));
    }
}
