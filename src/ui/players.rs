//! Who is playing, with their marbles home or the pieces that they have taken.

use std::time::Duration;

use bevy_egui::egui::{self, Align2, Rect, RichText, Sense, Ui, vec2};
use starboard_engine::{
    Position, Seat,
    lineup::{Figure, Spot},
};

use super::{icons::Icon, marbles, portraits::Portraits, theme, widgets};
use crate::{
    language::{Joint, Text, ToText, labelled, say},
    palette::SeatColour,
    play::ActiveMatch,
    wording,
};

/// Below this much room the players stand abreast, each with their name over their tally.
const ROOMY: f32 = 420.0;
const CLOCK_WIDTH: f32 = 56.0;

pub(super) fn show(ui: &mut Ui, active: &ActiveMatch, portraits: &Portraits) {
    let (rules, is_roomy) = (active.position().rules(), ui.available_height() > ROOMY);
    let captains: Vec<Seat> = rules.captains().collect();
    let has_two_rows = active.position().players() == 6 && ui.available_height() > 220.0;
    let abreast = match () {
        () if is_roomy => 1,
        () if has_two_rows && captains.len() != 3 => captains.len() / 2,
        () => captains.len(),
    };
    let show_side = |ui: &mut Ui, &captain: &Seat| {
        let side: Vec<_> = rules.side(captain).iter().collect();
        // Partners touch, and share a frame.
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        let is_stacked = is_roomy || (has_two_rows && abreast == captains.len());
        let frame = ui.scope(|ui| {
            for seats in side.chunks(if is_stacked { 1 } else { side.len() }) {
                widgets::row(ui, seats, |ui, &seat| {
                    show_player(ui, active, seat, portraits, is_roomy)
                });
            }
        });
        if side.len() > 1 {
            let edge = (1.5, theme::colour_of(SeatColour::of(active.game(), captain).colour));
            ui.painter().rect_stroke(frame.response.rect, 8, edge, egui::StrokeKind::Inside);
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        captains.chunks(abreast).for_each(|captains| widgets::row(ui, captains, show_side));
    });
}

fn show_player(
    ui: &mut Ui,
    active: &ActiveMatch,
    seat: Seat,
    portraits: &Portraits,
    is_roomy: bool,
) {
    let (game, position) = (active.game(), active.position());
    let response = ui.allocate_response(vec2(ui.available_width(), 40.0), Sense::hover());
    let is_to_move = seat == position.turn() && active.outcome().is_none();
    ui.painter().rect_filled(
        response.rect,
        8,
        if is_to_move { theme::RAISED } else { theme::WELL },
    );

    let colours = SeatColour::of(game, seat);
    let inside = response.rect.shrink2(vec2((response.rect.width() * 0.05).min(10.0), 2.0));
    let (name_room, inside) = inside.split_top_bottom_at_fraction(if is_roomy { 0.0 } else { 0.5 });
    marbles::paint(ui.painter(), inside.left_center() + vec2(7.0, 0.0), 7.0, colours);
    let inside = inside.with_min_x(inside.left() + if is_roomy { 20.0 } else { 16.0 });

    let name = wording::name(game, seat);
    let role =
        game.rung(seat).map(|it| it.to_text()).or_else(|| active.is_yours(seat).then(|| say!(you)));
    let label = match role {
        Some(role) if is_roomy => name.clone().dot(role),
        Some(role) if game.player(seat).name.is_none() => role,
        _ => name.clone(),
    };
    // A device that is cut off does not know who else is.
    let room = active.room.filter(|room| !room.is_cut_off && game.first_level(seat).is_none());
    let is_connected = room.map(|room| !room.offline.contains(seat));
    is_connected.inspect(|&is_so| paint_lamp(ui, response.rect, is_so));
    let is_running = active.live().running_clock() == Some(seat);
    let clock = game.clocks.map(|clocks| show_clock(ui, inside, clocks.left(seat), is_running));
    let inside =
        inside.with_max_x(inside.right() - if clock.is_some() { CLOCK_WIDTH } else { 0.0 });
    let (tally_width, spoken) = match position {
        Position::Checkers(race) => {
            let (home, all) = (race.marbles_home(seat), race.marbles(seat).len());
            let player = wording::with_partners(game, seat);
            match wording::finish(position, seat) {
                Some(finish) => (show_finish(ui, inside, &finish), labelled(player, &finish)),
                None => (
                    show_marbles_home(ui, inside, home, all, colours),
                    say!(home_of, player, home, all),
                ),
            }
        }
        Position::Chess(_) => {
            let spoken = clock.map_or_else(
                || label.clone(),
                |left| say!(time_left, player = label, left = Text::Verbatim(left)),
            );
            (show_captives(ui, inside, active, seat, portraits), spoken)
        }
    };
    let presence =
        is_connected.map(|is_so| if is_so { say!(is_connected) } else { say!(is_away) }).to_text();
    widgets::speak(ui, &response, Joint::Comma.join([&spoken, &presence]));
    let (room, size) = match is_roomy {
        true => (inside.with_max_x(inside.right() - tally_width), 16.0),
        false => (name_room, 13.5),
    };
    let (font, is_away) = (egui::FontId::proportional(size), is_connected == Some(false));
    let label = widgets::or_shorter(
        ui,
        [label, if is_roomy { name } else { colours.to_text() }],
        &font,
        room.width(),
    );
    let ink = if is_away { theme::MUTED } else { theme::TEXT };
    widgets::write_fitted(ui, room, Align2::LEFT_CENTER, label, font, ink);
}

/// Full or hollow as well as green or red.
fn paint_lamp(ui: &Ui, chip: Rect, is_lit: bool) {
    let centre = chip.right_top() + vec2(-6.0, 6.0);
    match is_lit {
        true => ui.painter().circle_filled(centre, 3.5, theme::GAIN),
        false => ui.painter().circle_stroke(centre, 3.0, (1.5, theme::LOSS)),
    };
}

/// Draws the time left at the right of `rect`, and returns it in words.
fn show_clock(ui: &Ui, rect: Rect, left: Duration, is_running: bool) -> String {
    const SHORT: u64 = 20;
    // Rounded up, so that 0:00 means that the time is gone.
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    let text = format!("{}:{:02}", seconds / 60, seconds % 60);
    let ink = match is_running {
        _ if seconds <= SHORT => theme::LOSS,
        true => theme::BRASS,
        false => theme::MUTED,
    };
    widgets::write(ui, rect, Align2::RIGHT_CENTER, RichText::new(&text).size(18.0).color(ink));
    text
}

/// Returns the width that it took at the right of `rect`.
fn show_finish(ui: &Ui, rect: Rect, finish: &Text) -> f32 {
    let font = theme::display_font(15.0);
    match widgets::or_shorter(ui, [finish.clone(), Text::default()], &font, rect.width()) {
        words if words != *finish => {
            Icon::Tick.paint(ui.painter(), rect.right_center() - vec2(7.0, 0.0), 12.0, theme::BRASS)
        }
        words => widgets::write_fitted(ui, rect, Align2::RIGHT_CENTER, words, font, theme::BRASS),
    }
    44.0
}

/// Returns the width that it took at the right of `rect`.
fn show_marbles_home(ui: &Ui, rect: Rect, home: usize, all: usize, colours: SeatColour) -> f32 {
    const COUNT_WIDTH: f32 = 58.0;
    let (font, whole) = (egui::FontId::proportional(13.5), say!(marbles_home, home));
    let text = widgets::or_shorter(
        ui,
        [whole.clone(), home.to_text()],
        &font,
        if rect.width() > COUNT_WIDTH { COUNT_WIDTH } else { 0.0 },
    );
    let width = if text == whole { COUNT_WIDTH } else { 18.0 };
    widgets::write_fitted(
        ui,
        rect.with_min_x(rect.right() - width),
        Align2::RIGHT_CENTER,
        text,
        font,
        theme::MUTED,
    );
    if rect.width() < 240.0 {
        return width;
    }
    let pitch = (90.0 / all as f32).min(9.0);
    for pip in 0..all {
        let centre = rect.right_center() - vec2(COUNT_WIDTH + pitch * (all - pip) as f32, 0.0);
        ui.painter().circle_filled(
            centre,
            pitch * 0.37,
            if pip < home { theme::colour_of(colours.colour) } else { theme::EDGE },
        );
    }
    COUNT_WIDTH + pitch * (all + 1) as f32
}

/// Returns the width that it took at the right of `rect`.
fn show_captives(
    ui: &Ui,
    rect: Rect,
    active: &ActiveMatch,
    captor: Seat,
    portraits: &Portraits,
) -> f32 {
    let captives =
        active.men().iter().filter(|man| man.seat != captor && matches!(man.spot, Spot::Taken(..)));
    let mut captives: Vec<_> = captives
        .filter_map(|man| {
            if let Figure::Piece(role) = man.figure { Some((role, man.seat)) } else { None }
        })
        .collect();
    captives.sort_by_key(|&(role, _)| std::cmp::Reverse(role as u8));
    // Alone on their line, they may have all of it.
    let share = if rect.height() < 30.0 { 1.0 } else { 0.55 };
    let step = (rect.width() * share / captives.len() as f32).min(16.0);
    for (place, &(role, seat)) in captives.iter().enumerate() {
        let centre = rect.right_center() - vec2(step * (place as f32 + 0.5), 2.0);
        portraits.paint(
            ui,
            seat,
            role,
            Rect::from_center_size(centre, egui::Vec2::splat(rect.height().max(26.0) + 4.0)),
        );
    }
    step * captives.len() as f32
}
