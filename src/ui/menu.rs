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
    language::{Joint, Text, say},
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
                widgets::heading(ui, wording::title(&active));
                if let rules @ [_, ..] = &wording::house_rules(game.start().rules())[..] {
                    widgets::note(ui, Joint::Dot.join(rules));
                }
            });
            if widgets::button(ui, say!(menu_back_to_game), Tone::Primary) {
                dialog.set(Dialog::None);
            }
            // Each item leaves the menu for this dialog.
            let mut item = |label: Text, next: Dialog| {
                widgets::button(ui, label, Tone::Plain).then(|| dialog.set(next)).is_some()
            };
            if active.live().for_places().is_some()
                && item(wording::play_on_for_places(&active), Dialog::None)
            {
                commands.trigger(Begin::ForPlaces);
            }
            item(say!(help_how_to_play), Dialog::Help);
            if orbit.can_tilt() && item(say!(menu_view_from_above), Dialog::None) {
                orbit.look_from_above();
            }
            if item(say!(menu_draw_on_board), Dialog::None) {
                drawing.has_pen = true;
            }
            if item(say!(settings), Dialog::None) {
                commands.trigger(Visit::Settings);
            }
            if active.room.is_some() {
                item(say!(menu_invite_to_watch), Dialog::Invitation);
            }
            if has_help {
                item(say!(menu_share_or_export), Dialog::Share);
            }
            let can_study = has_help && !active.is_study();
            if can_study && !game.moves().is_empty() && item(say!(ending_review_game), Dialog::None)
            {
                commands.trigger(Learn::Study(Pane::Review));
            }
            if can_study && item(say!(menu_study_board), Dialog::None) {
                commands.trigger(Learn::Study(Pane::Moves));
            }
            if has_help && item(say!(menu_edit_this_position), Dialog::None) {
                commands.trigger(Learn::Edit(*active.position()));
            }
            if let Some(offer) = active.draw_offer()
                && item(say!(menu_offer_draw), Dialog::None)
            {
                commands.write_message(active.intend(offer));
            }
            if active.resigner().is_some() {
                item(say!(resign), Dialog::Question(Question::Resign));
            }
            if (active.is_study() || active.live().is_closed())
                && matches!(active.slot, Some(Slot::Listed(_)))
            {
                item(say!(menu_delete_this_game), Dialog::Question(Question::DeleteGame));
            }
            if item(say!(menu_new_game), Dialog::None) {
                commands.trigger(Visit::NewGame(game.kind()));
            }
            if item(say!(home), Dialog::None) {
                commands.trigger(Visit::Home);
            }
        });
    });
    if dismissed {
        dialog.set(Dialog::None);
    }
}
