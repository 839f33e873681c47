//! The home screen.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::RichText};
use starboard_engine::Kind;

use super::{
    Layer,
    canvas::{Canvas, Height},
    icons::Icon,
    navigation::{Dialog, Navigator, Screen},
    new_game::Form,
    theme,
    widgets::{self, Tone},
};
use crate::{storage::Standing, wording};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_home.in_set(Layer::Screen).run_if(in_state(Screen::Home)),
    );
}

fn draw_home(mut canvas: Canvas, mut navigator: Navigator, mut form: ResMut<Form>) {
    let today = navigator.platform.today;
    let daily_detail = match navigator.saves.day(today).own.map(|own| own.standing) {
        Some(Standing::Won(moves)) => format!("Won today in {moves} moves"),
        Some(Standing::Lost) => "Lost today. A new one tomorrow".into(),
        Some(Standing::Playing) => "Your try is under way".into(),
        None => format!("{}: the same for everybody", wording::day(today)),
    };
    canvas.panel("home", Height::Snug, |ui| {
        widgets::scrolling(ui, "home", 0.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(
                    RichText::new("Starboard").font(theme::display_font(46.0)).color(theme::BRASS),
                );
                ui.add_space(-theme::GAP);
                ui.weak("Two games on a six-pointed star");
            });
            widgets::ornament(ui);
            let mut chosen = None;
            for (place, active) in navigator.saves.recent().iter().enumerate() {
                let title = format!("Continue {}", wording::title(active));
                let tone = if place == 0 { Tone::Primary } else { Tone::Plain };
                if widgets::big_button(ui, Icon::Play, &title, &wording::summary(active), tone) {
                    chosen = Some(active.clone());
                }
            }
            if let Some(active) = chosen {
                navigator.play(active);
            }
            let tone =
                if navigator.saves.recent().is_empty() { Tone::Primary } else { Tone::Plain };
            for (kind, icon) in Kind::BOTH.into_iter().zip([Icon::Marbles, Icon::Crown]) {
                if widgets::big_button(ui, icon, kind.title(), wording::tagline(kind), tone) {
                    form.open(kind);
                    navigator.go_to(Screen::NewGame);
                }
            }
            if widgets::big_button(ui, Icon::Calendar, "Daily Opening", &daily_detail, Tone::Plain)
            {
                navigator.go_to_day(today);
            }
            if widgets::big_button(
                ui,
                Icon::Cap,
                "Learn",
                "Lessons, puzzles and an editor",
                Tone::Plain,
            ) {
                navigator.go_to_learn(Kind::Checkers);
            }
            ui.columns_const(|[games, help, settings]| {
                if widgets::tile(games, Icon::List, "Games") {
                    navigator.go_to(Screen::Games);
                }
                if widgets::tile(help, Icon::Book, "How to play") {
                    navigator.ask(Dialog::Help(Kind::Checkers));
                }
                if widgets::tile(settings, Icon::Sliders, "Settings") {
                    navigator.go_to(Screen::Settings);
                }
            });
        });
    });
}
