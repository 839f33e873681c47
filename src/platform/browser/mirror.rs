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
    let has_news = resource_changed::<Sitting>.or_eager(resource_changed::<Notices>);
    app.add_systems(Last, (mirror_play.run_if(has_news), report_settling).chain());
}

fn mirror_play(sitting: Res<Sitting>, notices: Res<Notices>) {
    let in_play = sitting.slot().map(|_| {
        (
            announcement(&sitting),
            sitting.position().to_string(),
            record::write(&sitting.game_as_viewed()),
        )
    });
    let (mut status, position, record) =
        in_play.unwrap_or_else(|| ("No game is open.".into(), default(), default()));
    for notice in notices.remark.iter().chain(&notices.alerts) {
        status = format!("{status} {notice}");
    }
    host::mirror(&status, &position, &record);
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
