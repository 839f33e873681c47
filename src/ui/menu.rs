//! The menu of the game on the table.

use bevy::prelude::*;

use super::{
    Panels,
    canvas::Canvas,
    widgets::{self, Tone},
};
use crate::{
    coach::Pane,
    flow::{Begin, Learn, Visit},
    play::{ActiveMatch, Drawing, Slot},
    states::{Dialog, Question},
    table::Orbit,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Menu, draw_menu);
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
            let can_study = has_help && !active.is_study();
            if can_study && !game.moves().is_empty() && item("Review the game", Dialog::None) {
                commands.trigger(Learn::Study(Pane::Review));
            }
            if can_study && item("Study board", Dialog::None) {
                commands.trigger(Learn::Study(Pane::Moves));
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
            if (active.is_study() || active.live().is_closed())
                && matches!(active.slot, Some(Slot::Listed(_)))
            {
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
