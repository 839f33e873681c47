//! Choosing a new game, with the table showing what has been chosen.

mod house_rules;
mod pictures;
mod seats;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use starboard_engine::{GameConfig, Kind, TimeControl, checkers::TableSize};

use super::{
    Panels,
    canvas::{Canvas, Height},
    theme::{GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    flow::{NewGameForm, Visit},
    outside::PageForm,
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::NewGame, draw_form).add_plugins((seats::plugin, house_rules::plugin));
}

fn draw_form(
    mut canvas: Canvas,
    mut commands: Commands,
    mut form: ResMut<NewGameForm>,
    page_form: Option<Res<PageForm>>,
) {
    canvas.panel("new game", Height::Tall, |ui| {
        widgets::scrolling(ui, "choices", TOUCH + GAP, |ui| {
            ui.heading("New game");
            widgets::choices(ui, &mut form.kind, Kind::BOTH.map(|kind| (kind, kind.title())));
            let config = form.config();
            match config.rules.kind {
                Kind::Checkers => choose_race(ui, config, &mut commands),
                Kind::Chess => choose_chess(ui, config, &mut commands),
            }
            house_rules::offer(ui, config, &mut commands);
            seats::name_friends(ui, page_form.as_deref(), config);
        });
        widgets::skip_to_foot(ui, TOUCH);
        ui.columns_const(|[back, start]| {
            if widgets::button(back, "Back", Tone::Plain) {
                commands.trigger(Visit::Home);
            }
            if widgets::button(start, "Start", Tone::Primary) {
                commands.trigger(form.begin());
            }
        });
    });
}

fn choose_race(ui: &mut Ui, config: &mut GameConfig, commands: &mut Commands) {
    widgets::legend(ui, "Players");
    let label = |size: TableSize| {
        if size == TableSize::Solitaire { "Solo".into() } else { size.players().to_string() }
    };
    widgets::choices(ui, &mut config.rules.size, TableSize::ALL.map(|size| (size, label(size))));
    if config.rules.size == TableSize::Solitaire {
        return widgets::note(ui, "Cross the empty board in as few moves as you can.");
    }
    seats::choose(ui, config, commands);
    if config.rotation() > 0 {
        widgets::note(ui, "Against the computer you start, so the seats will turn.");
    }
}

fn choose_chess(ui: &mut Ui, config: &mut GameConfig, commands: &mut Commands) {
    seats::choose(ui, config, commands);
    if let [white, black, ..] = &mut config.levels
        && white.is_some() != black.is_some()
    {
        let mut plays_white = white.is_none();
        widgets::choices(ui, &mut plays_white, [(true, "Play White"), (false, "Play Black")]);
        if plays_white != white.is_none() {
            std::mem::swap(white, black);
        }
    }
    widgets::legend(ui, "Setup");
    widgets::choices(ui, &mut config.place_by_hand, [(false, "Random"), (true, "Place by hand")]);
    widgets::legend(ui, "Clocks");
    let timed = [(3, 2), (5, 3), (15, 10)].map(|(minutes, increment)| {
        (Some(TimeControl { initial: minutes * 60, increment }), format!("{minutes} + {increment}"))
    });
    widgets::choices(
        ui,
        &mut config.time_control,
        [(None, "None".into())].into_iter().chain(timed),
    );
    if let Some(TimeControl { initial, increment }) = config.time_control {
        widgets::note(
            ui,
            &format!("{} minutes each, and {increment} seconds more with each move.", initial / 60),
        );
    }
}
