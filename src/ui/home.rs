//! The home screen.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::RichText};
use starboard_engine::Kind;

use super::{
    Layer,
    canvas::{Canvas, Height},
    navigation::{Dialog, Navigator, Screen},
    new_game::Form,
    theme,
    widgets::{self, Tone},
};
use crate::play::{Sitting, Slot};
use crate::wording;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_home.in_set(Layer::Screen).run_if(in_state(Screen::Home)),
    );
}

fn draw_home(mut canvas: Canvas, mut navigator: Navigator, mut form: ResMut<Form>) {
    let saved: Vec<Sitting> =
        Slot::all().filter_map(|slot| navigator.saves.in_progress(slot).cloned()).collect();
    canvas.panel("home", Height::Snug, |ui| {
        widgets::scrolling(ui, "home", 0.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(
                    RichText::new("Starboard").font(theme::display_font(46.0)).color(theme::BRASS),
                );
                ui.add_space(-theme::GAP);
                ui.weak("Two games on a six-pointed star");
            });
            ui.add_space(theme::GAP);
            for sitting in &saved {
                let title = match sitting.slot() {
                    Some(Slot::Record(number)) => format!("Continue opened game {number}"),
                    _ => format!("Continue {}", sitting.game().kind().title()),
                };
                if widgets::big_button(ui, &title, &wording::summary(sitting), Tone::Primary) {
                    navigator.play(sitting.clone());
                }
            }
            widgets::legend(ui, "New game");
            for kind in Kind::BOTH {
                let tone = if saved.is_empty() { Tone::Primary } else { Tone::Plain };
                if widgets::big_button(ui, kind.title(), wording::tagline(kind), tone) {
                    form.open(kind);
                    navigator.go_to(Screen::NewGame);
                }
            }
            if widgets::button(ui, "How to play", Tone::Plain) {
                navigator.ask(Dialog::Help(Kind::Checkers));
            }
        });
    });
}
