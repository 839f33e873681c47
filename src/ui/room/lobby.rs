//! A room before play begins: who is in which seat, and how to bring the rest.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Sense, Ui, WidgetInfo, WidgetType, vec2};
use starboard_engine::{Action, Seat, daily::NAME_LENGTH};

use super::invitation::{self, CodeCache};
use crate::{
    PlatformInfo,
    flow::{Visit, Withdraw},
    online::Session,
    outside::PageForm,
    palette::SeatColour,
    play::{ActiveMatch, Presence},
    settings::Settings,
    states::Screen,
    ui::{
        Panels,
        canvas::{Canvas, Height},
        marbles,
        theme::{self, GAP, TOUCH},
        widgets::{self, Tone},
    },
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Lobby, draw_lobby.run_if(resource_exists::<Session>));
}

const SEAT_BUTTON_WIDTH: f32 = 88.0;

fn draw_lobby(
    mut canvas: Canvas,
    mut commands: Commands,
    (session, active, platform): (Res<Session>, Res<ActiveMatch>, Res<PlatformInfo>),
    (mut settings, page_form): (ResMut<Settings>, Option<Res<PageForm>>),
    (mut cache, mut companion): (Local<CodeCache>, Local<String>),
) {
    let is_seated = active.room.is_some_and(|room| !room.own.is_empty());
    canvas.panel("lobby", if is_seated { Height::Tall } else { Height::Half }, |ui| {
        widgets::scrolling(ui, "lobby", TOUCH + GAP, |ui| {
            show_heading(ui, &active, session.is_cut_off);
            let Some(room) = active.room else { return };
            let mut own_name = settings.name.clone();
            let (label, name) = if is_seated {
                ("Their name", &mut *companion)
            } else {
                ("Your name", &mut own_name)
            };
            let field = |ui: &mut Ui, name: &mut String| {
                widgets::text_field(
                    ui,
                    page_form.as_deref(),
                    label.into(),
                    label,
                    name,
                    NAME_LENGTH,
                )
            };
            if is_seated {
                invitation::show(
                    ui,
                    &session.invitation.link(&platform.site),
                    &mut cache,
                    &mut commands,
                );
            } else {
                field(ui, name);
            }
            for seat in active.game().start().seats() {
                let chosen = ui.horizontal(|ui| show_seat(ui, &active, room, seat, name)).inner;
                if let Some(action) = chosen {
                    commands.write_message(active.intend(action));
                    name.truncate(if is_seated { 0 } else { name.len() });
                }
            }
            if is_seated {
                widgets::note(
                    ui,
                    "Is somebody sharing this device? Give their name, and then their seat.",
                );
                field(ui, name);
            }
            if own_name != settings.name {
                settings.name = own_name;
            }
        });
        widgets::skip_to_foot(ui, TOUCH);
        ui.columns_const(|[leave, home]| {
            if widgets::button(leave, "Leave the room", Tone::Plain) {
                commands.trigger(Withdraw);
            }
            if widgets::button(home, "Home", Tone::Plain) {
                commands.trigger(Visit::Home);
            }
        });
    });
}

fn show_heading(ui: &mut Ui, active: &ActiveMatch, is_cut_off: bool) {
    let game = active.game();
    ui.heading(active.room.map_or("A room", |_| game.kind().title()));
    let clocks = game.clocks.map(|clocks| clocks.control());
    let clocks =
        clocks.map(|it| format!("Clocks: {} + {}", f64::from(it.initial / 6) / 10.0, it.increment));
    let terms: Vec<_> =
        wording::house_rules(game.start().rules()).into_iter().chain(clocks.as_deref()).collect();
    match active.room {
        _ if is_cut_off => {
            _ = ui.colored_label(theme::LOSS, "The server cannot be reached. Trying again…")
        }
        None => widgets::note(ui, "Entering…"),
        Some(_) if terms.is_empty() => widgets::note(ui, "Play begins when every seat is taken."),
        Some(_) => widgets::note(ui, &terms.join(" · ")),
    }
}

/// Gives the action that its button stands for, if that was pressed.
fn show_seat(
    ui: &mut Ui,
    active: &ActiveMatch,
    room: Presence,
    seat: Seat,
    sitter: &str,
) -> Option<Action> {
    let (game, is_free) = (active.game(), active.live().pending().vacant.contains(seat));
    let colours = SeatColour::of(game, seat);
    let who = match game.rung(seat) {
        Some(rung) => rung.name().into(),
        None if is_free => "Free".into(),
        None if room.own.contains(seat) && game.player(seat).name.is_none() => "You".into(),
        None if room.offline.contains(seat) => format!("{} · away", wording::name(game, seat)),
        None => wording::name(game, seat).to_owned(),
    };
    let has_button = is_free || room.own.contains(seat);
    let width = ui.available_width() - if has_button { SEAT_BUTTON_WIDTH } else { 0.0 };
    let response = ui.allocate_response(vec2(width, TOUCH), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Label, true, format!("{}: {who}", colours.name))
    });
    ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    marbles::paint(ui.painter(), response.rect.left_center() + vec2(20.0, 0.0), 9.0, colours);
    let words = egui::Rect::from_min_max(
        response.rect.min + vec2(38.0, 2.0),
        response.rect.max - vec2(6.0, 2.0),
    );
    let ink = if is_free { theme::MUTED } else { theme::TEXT };
    widgets::write_fitted(ui, words, Align2::LEFT_CENTER, &who, FontId::proportional(16.0), ink);
    let (label, name, action) = match is_free {
        true => {
            ("Sit here", format!("Sit as {}", colours.name), Action::Sit(seat, Some(sitter.into())))
        }
        false => ("Stand up", format!("Stand up from {}", colours.name), Action::Stand(seat)),
    };
    let tone = if is_free && room.own.is_empty() { Tone::Primary } else { Tone::Plain };
    (has_button && widgets::named_button(ui, label, &name, tone)).then_some(action)
}
