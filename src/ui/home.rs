//! The home screen.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use starboard_engine::{Kind, daily::Finish};

use super::{
    Panels,
    canvas::{Canvas, Height},
    icons::Icon,
    theme,
    widgets::{self, Tone},
};
use crate::{
    flow::{Begin, Enter, ShownDay, Visit},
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
        Some(Finish::Won(moves)) => format!("Won today in {moves} moves"),
        Some(short @ Finish::Short(_)) => format!("Today: {}", wording::daily_finish(short)),
        Some(Finish::GaveUp) => "A new one tomorrow".into(),
        None if today.day.own.is_some() => "Your try is under way".into(),
        None if today.streak > 0 => "Keep it going".into(),
        None => format!("{}: the same for everybody", wording::day(today.date)),
    };
    let daily_detail = match today.streak {
        0 => daily_detail,
        days => format!("{days}-day streak · {daily_detail}"),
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
            show_rooms(ui, waiting, Tone::Primary, &mut commands);

            for (place, active) in saves.recent().iter().enumerate() {
                let title = format!("Continue {}", wording::title(active));
                let tone =
                    if place == 0 && waiting.is_empty() { Tone::Primary } else { Tone::Plain };
                if widgets::big_button(ui, Icon::Play, &title, &wording::summary(active), tone)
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
                if widgets::big_button(ui, icon, kind.title(), wording::tagline(kind), tone) {
                    commands.trigger(Visit::NewGame(kind));
                }
            }
            if reach.answering().is_some()
                && widgets::big_button(
                    ui,
                    Icon::People,
                    "Play a friend",
                    "Live, wherever they are",
                    Tone::Plain,
                )
            {
                commands.trigger(Visit::NewRoom(Kind::Checkers));
            }
            if widgets::big_button(ui, Icon::Calendar, "Daily Opening", &daily_detail, Tone::Plain)
            {
                commands.trigger(Visit::Day(today.date));
            }
            ui.columns_const(|[puzzles, learn]| {
                if widgets::tile(puzzles, Icon::Star, "Puzzles") {
                    commands.trigger(Visit::Puzzles(Kind::Checkers));
                }
                if widgets::tile(learn, Icon::Cap, "Learn") {
                    commands.trigger(Visit::Learn(Kind::Checkers));
                }
            });
            ui.columns_const(|[games, help, settings]| {
                if widgets::tile(games, Icon::List, "Games") {
                    commands.trigger(Visit::Games);
                }
                if widgets::tile(help, Icon::Book, "How to play") {
                    commands.set_state(Dialog::Help);
                }
                if widgets::tile(settings, Icon::Sliders, "Settings") {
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
