//! The menu of the game on the table, and the ways to share that game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use starboard_engine::{Kind, link::Link, record};

use super::{
    Layer,
    canvas::Canvas,
    navigation::{Dialog, Navigator, Screen},
    new_game::Form,
    widgets::{self, Tone},
};
use crate::{
    Outgoing,
    play::{ActiveMatch, DrawOffered, Mover, Slot},
    table::Orbit,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (draw_share, draw_menu).chain().in_set(Layer::Overlay));
}

fn draw_menu(
    mut canvas: Canvas,
    mut navigator: Navigator,
    active: Res<ActiveMatch>,
    mut form: ResMut<Form>,
    mut orbit: ResMut<Orbit>,
    mut offers: MessageWriter<DrawOffered>,
) {
    if navigator.dialog.0.take_if(|dialog| matches!(dialog, Dialog::Menu)).is_none() {
        return;
    }
    let game = active.game();
    let mut chosen = false;
    let dismissed = canvas.dialog("menu", 320.0, |ui| {
        widgets::scrolling(ui, "menu", 0.0, |ui| {
            ui.vertical_centered(|ui| ui.heading(wording::title(&active)));
            let mut item = |label: &str, tone| {
                let tapped = widgets::button(ui, label, tone);
                chosen |= tapped;
                tapped
            };
            item("Back to the game", Tone::Primary);
            if item("How to play", Tone::Plain) {
                navigator.ask(Dialog::Help(game.kind()));
            }
            if item("View from above", Tone::Plain) {
                *orbit = Orbit::OVERHEAD;
            }
            if item("Settings", Tone::Plain) {
                navigator.go_to(Screen::Settings);
            }
            // A copy of a try that counts could be played on with undo.
            if active.may_look_back() && item("Share or export", Tone::Plain) {
                navigator.ask(Dialog::Share);
            }
            if active.may_look_back()
                && !game.moves().is_empty()
                && item("Review the game", Tone::Plain)
            {
                navigator.review(&active);
            }
            if active.may_look_back() && item("Edit this position", Tone::Plain) {
                navigator.edit(*active.position());
            }
            if let (Mover::Person(seat), Kind::Chess) = (active.mover(), game.kind())
                && item("Offer a draw", Tone::Plain)
            {
                match seat.after(1, 2) {
                    other if game.player(other).level.is_some() => {
                        _ = offers.write(DrawOffered(other))
                    }
                    _ => navigator.ask(Dialog::DrawOffer(seat)),
                }
            }
            if let Some(seat) = active.next_person().filter(|_| game.start().players() > 1)
                && item("Resign", Tone::Plain)
            {
                navigator.ask(Dialog::Resign(seat));
            }
            if let Some(Slot::Listed(number)) = active.place().filter(|_| active.is_replay())
                && item("Delete this game", Tone::Plain)
            {
                navigator.ask(Dialog::Delete(vec![number]));
            }
            if item("New game", Tone::Plain) {
                form.open(game.kind());
                navigator.go_to(Screen::NewGame);
            }
            if item("Home", Tone::Plain) {
                navigator.go_home();
            }
        });
    });
    if !chosen && !dismissed {
        navigator.ask(Dialog::Menu);
    }
}

fn draw_share(mut canvas: Canvas, mut navigator: Navigator, active: Res<ActiveMatch>) {
    let Some(Dialog::Share) = navigator.dialog.0 else { return };
    // Moves that were undone are not sent, but a replay is sent whole.
    let game = || if active.is_replay() { active.game().clone() } else { active.game_as_viewed() };
    let Navigator { platform, .. } = &navigator;
    let link = if platform.site.is_empty() { "code" } else { "link" };
    let (mut request, mut closed) = (None, false);
    let dismissed = canvas.dialog("share", 360.0, |ui| {
        widgets::scrolling(ui, "share", 0.0, |ui| {
            ui.heading("Share or export");
            widgets::note(ui, &format!("Whoever opens the {link} gets the game as it stands. To play by message, send one back and forth after each move."));
            if widgets::button(ui, &format!("Copy the {link}"), Tone::Primary) {
                request = Some(Outgoing::Copy(Link::Game(game()).address(&platform.site)));
            }
            if widgets::button(ui, "Copy the record", Tone::Plain) {
                request = Some(Outgoing::Copy(record::write(&game())));
            }
            if widgets::button(ui, "Save the record as a file", Tone::Plain) {
                let name = format!("{}-{}.pgn", game().kind().name(), platform.today);
                request = Some(Outgoing::SaveFile { name, text: record::write(&game()) });
            }
            closed = widgets::button(ui, "Close", Tone::Plain);
        });
    });
    if dismissed || closed || request.is_some() {
        navigator.dialog.0 = None;
    }
    navigator.outgoing.write_batch(request);
}
