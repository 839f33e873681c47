//! Keeping the page's text in step with the table.

use bevy::prelude::*;
use starboard_engine::record;

use super::host;
use crate::{
    notice::{Notices, sentence},
    pacing::Pacing,
    play::Sitting,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    let mirror_game = mirror_game.run_if(resource_changed::<Sitting>);
    app.add_systems(Last, (mirror_game, mirror_status, report_settling).chain());
}

fn mirror_game(sitting: Res<Sitting>) {
    match sitting.slot() {
        Some(_) => host::show_game(
            &sitting.position().to_string(),
            &record::write(&sitting.game_as_viewed()),
        ),
        None => host::show_game("", ""),
    }
}

fn mirror_status(sitting: Res<Sitting>, notices: Res<Notices>) {
    let play = sitting.slot().map_or_else(|| "No game is open.".into(), |_| announcement(&sitting));
    let parts = [&play].into_iter().chain(&notices.remark).chain(&notices.alerts);
    host::show_status(&parts.map(String::as_str).collect::<Vec<_>>().join(" "));
}

/// The last move, then whose turn it is or the result.
fn announcement(sitting: &Sitting) -> String {
    let game = sitting.game();
    let last_move = sitting.viewed().checked_sub(1).map(|index| {
        let position = &game.positions()[index];
        format!(
            "{} played {}.",
            wording::name(game, position.turn()),
            position.describe(game.moves()[index])
        )
    });
    let (headline, detail) = wording::status(sitting);
    let sentences = last_move.into_iter().chain([headline, detail].map(sentence));
    sentences.collect::<Vec<_>>().join(" ")
}

fn report_settling(pacing: Res<Pacing>) {
    host::settle(pacing.is_drawn(), pacing.is_settled());
}
