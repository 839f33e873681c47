//! Who is playing, with their marbles home or the pieces that they have taken.

use std::time::Duration;

use bevy_egui::egui::{self, Align2, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use starboard_engine::{
    Position, Seat,
    lineup::{Figure, Spot},
};

use super::{marbles, portraits::Portraits, theme, widgets};
use crate::{palette::SeatColour, play::ActiveMatch, wording};

/// Below this much room the players stand abreast, each with their name over their tally.
const ROOMY: f32 = 420.0;
const CLOCK_WIDTH: f32 = 56.0;

pub(super) fn show(ui: &mut Ui, active: &ActiveMatch, portraits: &Portraits) {
    let seats: Vec<Seat> = active.position().seats().collect();
    let is_roomy = ui.available_height() > ROOMY;
    let abreast = match seats.len() {
        _ if is_roomy => 1,
        6 if ui.available_height() > 220.0 => 3,
        all => all,
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for seats in seats.chunks(abreast) {
            widgets::row(ui, seats, |ui, &seat| show_player(ui, active, seat, portraits, is_roomy));
        }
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

    let colours = SeatColour::of(position, seat);
    let inside = response.rect.shrink2(vec2((response.rect.width() * 0.05).min(10.0), 2.0));
    let (name_room, inside) = inside.split_top_bottom_at_fraction(if is_roomy { 0.0 } else { 0.5 });
    marbles::paint(ui.painter(), inside.left_center() + vec2(7.0, 0.0), 7.0, colours);
    let inside = inside.with_min_x(inside.left() + if is_roomy { 20.0 } else { 16.0 });

    let name = wording::name(game, seat);
    let role = game
        .player(seat)
        .level
        .map(|level| level.name())
        .or((active.you() == Some(seat)).then_some("You"));
    let label = match role {
        Some(role) if is_roomy => format!("{name} · {role}"),
        Some(role) if game.player(seat).name.is_none() => role.into(),
        _ => name.into(),
    };
    let is_running = active.live().running_clock() == Some(seat);
    let clock = game.clocks.map(|clocks| show_clock(ui, inside, clocks.left(seat), is_running));
    let inside =
        inside.with_max_x(inside.right() - if clock.is_some() { CLOCK_WIDTH } else { 0.0 });
    let (tally_width, spoken) = match position {
        Position::Checkers(race) => {
            let (home, all) = (race.marbles_home(seat), race.marbles(seat).len());
            (
                show_marbles_home(ui, inside, home, all, colours),
                format!("{name}: {home} of {all} home"),
            )
        }
        Position::Chess(_) => {
            let spoken =
                clock.map_or_else(|| label.clone(), |left| format!("{label}: {left} left"));
            (show_captives(ui, inside, active, seat, portraits), spoken)
        }
    };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
    let (room, size) = match is_roomy {
        true => (inside.with_max_x(inside.right() - tally_width), 16.0),
        false => (name_room, 13.5),
    };
    widgets::write_fitted(
        ui,
        room,
        Align2::LEFT_CENTER,
        &label,
        egui::FontId::proportional(size),
        theme::TEXT,
    );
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
fn show_marbles_home(ui: &Ui, rect: Rect, home: usize, all: usize, colours: SeatColour) -> f32 {
    const PIP: f32 = 9.0;
    const COUNT_WIDTH: f32 = 58.0;
    let (text, width) = if rect.width() > COUNT_WIDTH {
        (format!("{home} home"), COUNT_WIDTH)
    } else {
        (home.to_string(), 18.0)
    };
    widgets::write(ui, rect, Align2::RIGHT_CENTER, RichText::new(text).small().weak());
    if rect.width() < 240.0 {
        return width;
    }
    for pip in 0..all {
        let centre = rect.right_center() - vec2(COUNT_WIDTH + PIP * (all - pip) as f32, 0.0);
        ui.painter().circle_filled(
            centre,
            3.3,
            if pip < home { theme::colour_of(colours.colour) } else { theme::EDGE },
        );
    }
    COUNT_WIDTH + PIP * (all + 1) as f32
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
