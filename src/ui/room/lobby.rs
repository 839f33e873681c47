//! A room before play begins: who is in which seat, and how to bring the rest.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Sense, Ui, vec2};
use starboard_engine::{Action, Seat, daily::NAME_LENGTH};

use super::invitation::{self, CodeCache};
use crate::{
    PlatformInfo,
    flow::{Visit, Withdraw},
    language::{Joint, Text, ToText, labelled, say},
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
        widgets::{self, Tone, Wording},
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
            let (label, name): (Text, _) = if is_seated {
                (say!(lobby_their_name), &mut *companion)
            } else {
                (say!(daily_your_name), &mut own_name)
            };
            let field = |ui: &mut Ui, name: &mut String| {
                widgets::text_field(
                    ui,
                    page_form.as_deref(),
                    egui::Id::new(is_seated),
                    &label,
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
                widgets::note(ui, say!(lobby_is_somebody_sharing));
                field(ui, name);
            }
            if own_name != settings.name {
                settings.name = own_name;
            }
        });
        widgets::skip_to_foot(ui, TOUCH);
        ui.columns_const(|[leave, home]| {
            if widgets::button(leave, say!(lobby_leave_room), Tone::Plain) {
                commands.trigger(Withdraw);
            }
            if widgets::button(home, say!(home), Tone::Plain) {
                commands.trigger(Visit::Home);
            }
        });
    });
}

fn show_heading(ui: &mut Ui, active: &ActiveMatch, is_cut_off: bool) {
    let game = active.game();
    widgets::heading(ui, active.room.map_or(say!(a_room), |_| game.kind().to_text()));
    let minutes = |seconds: u32| {
        if seconds.is_multiple_of(60) {
            (seconds / 60).to_text()
        } else {
            Text::Tenths((seconds / 6).into())
        }
    };
    let clocks = game.clocks.map(|clocks| clocks.control());
    let clocks =
        clocks.map(|it| say!(room_clocks, minutes = minutes(it.initial), increment = it.increment));
    let terms: Vec<_> =
        wording::house_rules(game.start().rules()).into_iter().chain(clocks).collect();
    match active.room {
        _ if is_cut_off => _ = ui.colored_label(theme::LOSS, ui.word(say!(lobby_server_cannot_be))),
        None => widgets::note(ui, say!(lobby_entering)),
        Some(_) if terms.is_empty() => widgets::note(ui, say!(not_begun)),
        Some(_) => widgets::note(ui, Joint::Dot.join(terms)),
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
        Some(rung) => rung.to_text(),
        None if is_free => say!(lobby_free),
        None if room.own.contains(seat) && game.player(seat).name.is_none() => say!(you),
        None if room.offline.contains(seat) => wording::name(game, seat).dot(say!(is_away)),
        None => wording::name(game, seat),
    };
    let has_button = is_free || room.own.contains(seat);
    let width = ui.available_width() - if has_button { SEAT_BUTTON_WIDTH } else { 0.0 };
    let response = ui.allocate_response(vec2(width, TOUCH), Sense::hover());
    widgets::speak(ui, &response, labelled(colours, &who));
    ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    marbles::paint(ui.painter(), response.rect.left_center() + vec2(20.0, 0.0), 9.0, colours);
    let words = egui::Rect::from_min_max(
        response.rect.min + vec2(38.0, 2.0),
        response.rect.max - vec2(6.0, 2.0),
    );
    let ink = if is_free { theme::MUTED } else { theme::TEXT };
    widgets::write_fitted(ui, words, Align2::LEFT_CENTER, &who, FontId::proportional(16.0), ink);
    let (label, name, action) = match is_free {
        true => (
            say!(lobby_sit_here),
            say!(sit_as, colour = colours),
            Action::Sit(seat, Some(sitter.into())),
        ),
        false => (say!(lobby_stand_up), say!(stand_from, colour = colours), Action::Stand(seat)),
    };
    let tone = if is_free && room.own.is_empty() { Tone::Primary } else { Tone::Plain };
    (has_button && widgets::named_button(ui, label, &name, tone)).then_some(action)
}
