//! The player's best crossing of the empty board.

use bevy::prelude::*;
use starboard_engine::{Game, Position, checkers::TableSize};

use crate::{
    play::{ActiveMatch, Change, Origin},
    schedule::AppSystems,
    storage::Progress,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_best.in_set(AppSystems::Coach));
}

/// Whether `game` is a person crossing the empty board from the start.
pub(crate) fn is_solitaire(game: &Game) -> bool {
    *game.start() == Position::checkers(TableSize::Solitaire) && game.people().next().is_some()
}

fn keep_best(
    mut changes: MessageReader<Change>,
    active: Res<ActiveMatch>,
    mut progress: ResMut<Progress>,
) {
    let has_moved = changes.read().any(|change| matches!(change, Change::Moved(_)));
    let has_crossed = active.position().as_checkers().is_some_and(|race| race.winner().is_some());
    if has_moved && has_crossed && is_solitaire(active.game()) && active.origin == Origin::Own {
        progress.cross_in(active.viewed() as u32);
    }
}
