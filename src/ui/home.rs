//! The home screen.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use starboard_engine::{Kind, daily::Finish};

use super::{
    Panels,
    canvas::{Canvas, Height},
    icons::Icon,
    theme,
    widgets::{self, Tone, Wording},
};
use crate::{
    flow::{Begin, Enter, ShownDay, Visit},
    language::say,
    online::{Listed, Reach, RoomList},
    states::{Dialog, Screen},
    storage::Saves,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Home, draw_home);
}

fn draw_home(
    mut canvas: Canvas,
    mut commands: Commands,
    (saves, today): (Res<Saves>, Res<ShownDay>),
    (reach, rooms): (Res<Reach>, Res<RoomList>),
) {
    let (waiting, resting) = rooms.split_at(rooms.partition_point(Listed::is_your_move));
    let daily_detail = match today.finish() {
        Some(Finish::Won(moves)) => say!(won_today, moves),
        Some(Finish::Short(moves)) => say!(short_today, moves),
        Some(Finish::GaveUp) => say!(home_new_one_tomorrow),
        None if today.day.own.is_some() => say!(home_your_try_is),
        None if today.streak > 0 => say!(home_keep_it_going),
        None => say!(same_for_everybody, day = today.date),
    };
    let daily_detail = match today.streak {
        0 => daily_detail,
        days => say!(streak_of, days).dot(daily_detail),
    };
    canvas.panel("home", Height::Snug, |ui| {
        widgets::scrolling(ui, "home", 0.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(
                    RichText::new("Starboard").font(theme::display_font(46.0)).color(theme::BRASS),
                );
                ui.add_space(-theme::GAP);
                ui.weak(ui.word(say!(home_two_games_on)));
            });
            widgets::ornament(ui);
            show_rooms(ui, waiting, Tone::Primary, &mut commands);

            for (place, active) in saves.recent().iter().enumerate() {
                let title = say!(continue_game, game = wording::title(active));
                let tone =
                    if place == 0 && waiting.is_empty() { Tone::Primary } else { Tone::Plain };
                if widgets::big_button(ui, Icon::Play, &title, wording::summary(active), tone)
                    && let Some(slot) = active.slot
                {
                    commands.trigger(Begin::Resume(slot));
                }
            }
            show_rooms(ui, resting, Tone::Plain, &mut commands);
            let tone = if saves.recent().is_empty() && waiting.is_empty() {
                Tone::Primary
            } else {
                Tone::Plain
            };
            for (kind, icon) in Kind::BOTH.into_iter().zip([Icon::Marbles, Icon::Crown]) {
                if widgets::big_button(ui, icon, kind, wording::tagline(kind), tone) {
                    commands.trigger(Visit::NewGame(kind));
                }
            }
            if reach.answering().is_some()
                && widgets::big_button(
                    ui,
                    Icon::People,
                    say!(home_play_friend),
                    say!(home_live_wherever_they_are),
                    Tone::Plain,
                )
            {
                commands.trigger(Visit::NewRoom(Kind::Checkers));
            }
            if widgets::big_button(
                ui,
                Icon::Calendar,
                say!(daily_opening),
                &daily_detail,
                Tone::Plain,
            ) {
                commands.trigger(Visit::Day(today.date));
            }
            ui.columns_const(|[puzzles, learn, language]| {
                if widgets::tile(puzzles, Icon::Star, say!(puzzles)) {
                    commands.trigger(Visit::Puzzles(Kind::Checkers));
                }
                if widgets::tile(learn, Icon::Cap, say!(learn)) {
                    commands.trigger(Visit::Learn(Kind::Checkers));
                }
                if widgets::tile(language, Icon::Globe, say!(language)) {
                    commands.set_state(Dialog::Language);
                }
            });
            ui.columns_const(|[games, help, settings]| {
                if widgets::tile(games, Icon::List, say!(home_games)) {
                    commands.trigger(Visit::Games);
                }
                if widgets::tile(help, Icon::Book, say!(help_how_to_play)) {
                    commands.set_state(Dialog::Help);
                }
                if widgets::tile(settings, Icon::Sliders, say!(settings)) {
                    commands.trigger(Visit::Settings);
                }
            });
        });
    });
}

fn show_rooms(ui: &mut Ui, rooms: &[Listed], tone: Tone, commands: &mut Commands) {
    for Listed { invitation, live } in rooms {
        let (title, detail) = wording::room_summary(live.as_ref());
        if widgets::big_button(ui, Icon::People, &title, &detail, tone) {
            commands.trigger(Enter { invitation: invitation.clone(), is_host: false });
        }
    }
}
