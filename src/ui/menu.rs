//! The menu of the game on the table, and the ways to share that game.

use bevy::prelude::*;

use super::{
    Panels,
    canvas::Canvas,
    widgets::{self, Tone},
};
use crate::{
    PlatformInfo,
    flow::{Begin, Learn, Share, Visit},
    outside::Abilities,
    play::{ActiveMatch, Drawing, Slot},
    states::{Dialog, Question},
    table::Orbit,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Menu, draw_menu).add_dialog(Dialog::Share, draw_share);
}

fn draw_menu(
    mut canvas: Canvas,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mut dialog: ResMut<NextState<Dialog>>,
    (mut orbit, mut drawing): (ResMut<Orbit>, ResMut<Drawing>),
) {
    let (game, has_help) = (active.game(), active.live().allows_help());

    let dismissed = canvas.dialog("menu", 320.0, |ui| {
        widgets::scrolling(ui, "menu", 0.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.heading(wording::title(&active));
                if let rules @ [_, ..] = &wording::house_rules(game.start().rules())[..] {
                    widgets::note(ui, &rules.join(" · "));
                }
            });
            if widgets::button(ui, "Back to the game", Tone::Primary) {
                dialog.set(Dialog::None);
            }
            // Each item leaves the menu for this dialog.
            let mut item = |label: &str, next: Dialog| {
                widgets::button(ui, label, Tone::Plain).then(|| dialog.set(next)).is_some()
            };
            if active.live().for_places().is_some()
                && item(wording::play_on_for_places(&active), Dialog::None)
            {
                commands.trigger(Begin::ForPlaces);
            }
            item("How to play", Dialog::Help);
            if orbit.can_tilt() && item("View from above", Dialog::None) {
                orbit.look_from_above();
            }
            if item("Draw on the board", Dialog::None) {
                drawing.has_pen = true;
            }
            if item("Settings", Dialog::None) {
                commands.trigger(Visit::Settings);
            }
            if active.room.is_some() {
                item("Invite to watch", Dialog::Invitation);
            }
            if has_help {
                item("Share or export", Dialog::Share);
            }
            if has_help && !game.moves().is_empty() && item("Review the game", Dialog::None) {
                commands.trigger(Learn::Review);
            }
            if has_help && item("Edit this position", Dialog::None) {
                commands.trigger(Learn::Edit(*active.position()));
            }
            if let Some(offer) = active.draw_offer()
                && item("Offer a draw", Dialog::None)
            {
                commands.write_message(active.intend(offer));
            }
            if active.resigner().is_some() {
                item("Resign", Dialog::Question(Question::Resign));
            }
            if active.live().is_replay() && matches!(active.slot, Some(Slot::Listed(_))) {
                item("Delete this game", Dialog::Question(Question::DeleteGame));
            }
            if item("New game", Dialog::None) {
                commands.trigger(Visit::NewGame(game.kind()));
            }
            if item("Home", Dialog::None) {
                commands.trigger(Visit::Home);
            }
        });
    });
    if dismissed {
        dialog.set(Dialog::None);
    }
}

fn draw_share(
    mut canvas: Canvas,
    mut commands: Commands,
    (platform, abilities): (Res<PlatformInfo>, Res<Abilities>),
) {
    let link = if platform.site.is_empty() { "code" } else { "link" };
    let verb = if abilities.share.is_some() { "Send" } else { "Copy" };
    let ways = [
        (&*format!("{verb} the {link}"), Tone::Primary, Share::Link),
        ("Copy the record", Tone::Plain, Share::Record),
        ("Save the record as a file", Tone::Plain, Share::File),
    ];
    let mut closed = false;
    let dismissed = canvas.dialog("share", 360.0, |ui| {
        widgets::scrolling(ui, "share", 0.0, |ui| {
            ui.heading("Share or export");
            widgets::note(ui, &format!("Whoever opens the {link} gets the game as it stands. To play by message, send one back and forth after each move."));
            for (label, tone, share) in ways {
                if widgets::button(ui, label, tone) {
                    commands.trigger(share);
                }
            }
            closed = widgets::button(ui, "Close", Tone::Plain);
        });
    });
    if dismissed || closed {
        commands.set_state(Dialog::None);
    }
}
