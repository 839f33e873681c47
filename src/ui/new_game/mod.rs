//! Choosing a new game, with the table showing what has been chosen.

mod house_rules;
mod ladder;
mod pictures;
mod seats;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use starboard_engine::{GameConfig, Kind, TimeControl, checkers::TableSize, daily::NAME_LENGTH};

use super::{
    Panels,
    canvas::{Canvas, Height},
    theme::{GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    flow::{Invite, NewGameForm, Visit},
    language::{ToText, say},
    outside::PageForm,
    settings::Settings,
    states::Screen,
    storage::Progress,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::NewGame, draw_form).add_plugins((
        seats::plugin,
        house_rules::plugin,
        ladder::plugin,
    ));
}

fn draw_form(
    mut canvas: Canvas,
    mut commands: Commands,
    mut form: ResMut<NewGameForm>,
    (mut settings, page_form): (ResMut<Settings>, Option<Res<PageForm>>),
    progress: Res<Progress>,
) {
    let is_for_room = form.is_for_room;
    canvas.panel("new game", Height::Tall, |ui| {
        widgets::scrolling(ui, "choices", TOUCH + GAP, |ui| {
            widgets::heading(
                ui,
                if is_for_room { say!(home_play_friend) } else { say!(menu_new_game) },
            );
            if is_for_room {
                let mut name = settings.name.clone();
                widgets::text_field(
                    ui,
                    page_form.as_deref(),
                    "own name".into(),
                    say!(daily_your_name),
                    &mut name,
                    NAME_LENGTH,
                );
                settings.reborrow().map_unchanged(|it| &mut it.name).set_if_neq(name);
            }
            widgets::choices(ui, &mut form.kind, Kind::BOTH.map(|kind| (kind, kind)));
            let config = form.config();
            let is_race = config.rules.kind == Kind::Checkers;
            if is_race {
                choose_size(ui, config, is_for_room);
            }
            if config.rules.size == TableSize::Solitaire {
                widgets::note(ui, say!(new_game_cross_empty_board));
            } else {
                seats::choose(ui, config, is_for_room, &mut commands);
                ladder::offer(ui, config, &progress, &mut commands);
            }
            if config.rotation() > 0 {
                widgets::note(ui, say!(new_game_against_computer_you));
            }
            if !is_race {
                choose_chess(ui, config);
            }
            house_rules::offer(ui, config, &mut commands);
            if !is_for_room {
                seats::name_friends(ui, page_form.as_deref(), config);
            }
        });
        widgets::skip_to_foot(ui, TOUCH);
        ui.columns_const(|[back, start]| {
            if widgets::button(back, say!(back), Tone::Plain) {
                commands.trigger(Visit::Home);
            }
            match is_for_room {
                true if widgets::button(start, say!(new_game_invite), Tone::Primary) => {
                    commands.trigger(Invite)
                }
                false if widgets::button(start, say!(new_game_start), Tone::Primary) => {
                    commands.trigger(form.begin())
                }
                _ => {}
            }
        });
    });
}

fn choose_size(ui: &mut Ui, config: &mut GameConfig, is_for_room: bool) {
    widgets::legend(ui, say!(players));
    let label = |size: TableSize| {
        if size == TableSize::Solitaire { say!(new_game_solo) } else { size.players().to_text() }
    };
    let sizes =
        TableSize::ALL.into_iter().filter(|&size| !is_for_room || size != TableSize::Solitaire);
    widgets::choices(ui, &mut config.rules.size, sizes.map(|size| (size, label(size))));
}

fn choose_chess(ui: &mut Ui, config: &mut GameConfig) {
    if let [white, black, ..] = &mut config.rungs
        && white.is_some() != black.is_some()
    {
        let mut plays_white = white.is_none();
        widgets::choices(
            ui,
            &mut plays_white,
            [(true, say!(new_game_play_white)), (false, say!(new_game_play_black))],
        );
        if plays_white != white.is_none() {
            std::mem::swap(white, black);
        }
    }
    widgets::legend(ui, say!(new_game_setup));
    widgets::choices(
        ui,
        &mut config.place_by_hand,
        [(false, say!(new_game_random)), (true, say!(new_game_place_by_hand))],
    );
    widgets::legend(ui, say!(new_game_clocks));
    let timed = [(3, 2), (5, 3), (15, 10)].map(|(minutes, increment)| {
        (
            Some(TimeControl { initial: minutes * 60, increment }),
            say!(time_control, minutes, increment),
        )
    });
    widgets::choices(
        ui,
        &mut config.time_control,
        [(None, say!(new_game_none))].into_iter().chain(timed),
    );
    if let Some(TimeControl { initial, increment }) = config.time_control {
        widgets::note(ui, say!(about_clocks, minutes = initial / 60, increment));
    }
}
