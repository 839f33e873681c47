//! Words over the table: alerts, why a move was refused, passes, and what the wings are.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Stroke},
};
use starboard_engine::Move;

use super::{
    Layer, Panels,
    canvas::Canvas,
    games,
    shortcuts::Typing,
    theme,
    widgets::{self, Tone, Wording},
};
use crate::{
    language::{Language, Text, say},
    notice::Notices,
    palette::SeatColour,
    play::{ActiveMatch, Change, Guidance},
    schedule::AppSystems,
    states::{Dialog, Screen},
    storage::Saves,
    table::Pointing,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce_turns.in_set(AppSystems::Show))
        .add_dialog(Dialog::None, (draw_unsaved_mark, draw_alert, draw_caption))
        .add_systems(EguiPrimaryContextPass, dismiss_remark.in_set(Layer::Prepare));
}

/// Tells of a finish, and of a pass unless it is that of a colour that has finished.
fn announce_turns(
    mut changes: MessageReader<Change>,
    active: Res<ActiveMatch>,
    mut notices: ResMut<Notices>,
) {
    let game = active.game();
    let Some(&Change::Moved(index)) = changes.read().last() else { return };
    if let Some((seat, place)) = game.finishers_by(index).last() {
        let name = wording::name(game, seat);
        notices.remark(match game.start().rules().has_teams() {
            true => say!(colour_is_home, colour = SeatColour::of(game, seat)),
            false => say!(finishes_in_place, place, name),
        });
    } else if game.moves()[index] == Move::PASS && !game.is_idle(index) {
        let name = wording::name(game, game.positions()[index].turn());
        notices.remark(say!(must_pass, name));
    }
}

/// It stays for as long as it is true, since an alert is soon dismissed.
fn draw_unsaved_mark(mut canvas: Canvas, saves: Res<Saves>, mut notices: ResMut<Notices>) {
    if !saves.has_unsaved() || !notices.alerts.is_empty() {
        return;
    }
    canvas.float("not saved", Align2::RIGHT_BOTTOM, egui::Frame::NONE, |ui| {
        ui.set_width(104.0);
        if widgets::button(ui, say!(not_saved), Tone::Warning) {
            notices.alert(say!(notices_some_of_your_play));
        }
    });
}

fn draw_alert(
    mut canvas: Canvas,
    mut commands: Commands,
    saves: Res<Saves>,
    mut notices: ResMut<Notices>,
) {
    let Some(alert) = notices.alerts.first().cloned() else { return };
    let frame = theme::card().stroke(Stroke::new(1.5, theme::BRASS));
    canvas.float("alert", Align2::CENTER_TOP, frame, |ui| {
        ui.set_min_width(ui.available_width());
        ui.add(egui::Label::new(&alert).wrap());
        if saves.has_unsaved() || ui.word(&notices.export_alert) == alert {
            games::offer_export(ui, &mut commands);
        }
        if widgets::button(ui, say!(ok), Tone::Plain) {
            notices.alerts.remove(0);
        }
    });
}

/// A press shows that the remark has been read. One on a game's board may be what caused it.
fn dismiss_remark(mut canvas: Canvas, active: Res<ActiveMatch>, mut notices: ResMut<Notices>) {
    let context = canvas.context();
    let is_off_board = active.is_backdrop() || context.is_pointer_over_egui();
    if is_off_board && context.input(|input| input.pointer.any_pressed()) {
        notices.remark = None;
    }
}

fn draw_caption(
    mut canvas: Canvas,
    (notices, typing): (Res<Notices>, Res<Typing>),
    (pointing, guidance, screen): (Res<Pointing>, Res<Guidance>, Res<State<Screen>>),
    (active, language): (Res<ActiveMatch>, Res<Language>),
) {
    let typed = (!typing.0.is_empty()).then(|| say!(typing, typed = Text::verbatim(&typing.0)));
    let aimed_at = pointing.aim.on.filter(|_| !active.is_backdrop());
    let explanation = || wording::explanation(&active, aimed_at?);
    let text = typed.or_else(|| notices.remark.clone()).or_else(explanation);
    let Some(text) = text.filter(|_| notices.alerts.is_empty()) else { return };
    let is_in_play = screen.is_at_table() && !active.is_study();
    let is_about_board = guidance.about == Some(active.revision());
    canvas.caption(is_in_play && (is_about_board || canvas.is_portrait()), language.word(text));
}
