//! Marbles as the panels draw them.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Id, Pos2, Stroke, vec2},
};

use super::{Layer, canvas::Canvas, theme::colour_of};
use crate::{palette::SeatColour, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, pass_on_setting.in_set(Layer::Prepare));
}

const SHOWS_SYMBOLS: &str = "marbles show symbols";

/// Kept in egui's memory, so that no panel has to hand it down.
fn pass_on_setting(mut canvas: Canvas, settings: Res<Settings>) {
    canvas.context().data_mut(|data| data.insert_temp(Id::new(SHOWS_SYMBOLS), settings.symbols));
}

pub(super) fn paint(painter: &egui::Painter, centre: Pos2, radius: f32, colours: SeatColour) {
    const AROUND: u32 = 24;
    let colour = colour_of(colours.colour);
    let shaded = |amount: f32| colour.lerp_to_gamma(Color32::BLACK, amount);
    let mut ball = egui::Mesh::default();
    ball.colored_vertex(
        centre + vec2(0.25, 0.35) * radius,
        colour.lerp_to_gamma(Color32::WHITE, 0.2),
    );
    for step in 0..AROUND {
        let outwards = egui::Vec2::angled(std::f32::consts::TAU * step as f32 / AROUND as f32);
        ball.colored_vertex(
            centre + outwards * radius,
            shaded(0.3 - 0.14 * (outwards.x + outwards.y)),
        );
        ball.add_triangle(0, 1 + step, 1 + (step + 1) % AROUND);
    }
    painter.add(ball);
    // Only its edge parts ebony from a dark panel.
    let glint = if colours.colour.luminance() < 0.05 { 0.65 } else { 0.2 };
    painter.circle_stroke(
        centre,
        radius - 0.5,
        Stroke::new(1.0, shaded(0.3).lerp_to_gamma(Color32::WHITE, glint)),
    );

    let shows_symbols =
        painter.ctx().data(|data| data.get_temp(Id::new(SHOWS_SYMBOLS))) == Some(true);
    let corners = Some(colours.symbol())
        .filter(|corners| shows_symbols && radius > 6.0 && !corners.is_empty());
    let Some(corners) = corners else {
        painter.circle_filled(
            centre - vec2(0.34, 0.38) * radius,
            radius * 0.18,
            Color32::from_white_alpha(220),
        );
        return;
    };
    // Every symbol can be fanned out from its middle.
    let (mut symbol, count) = (egui::Mesh::default(), corners.len() as u32);
    symbol.colored_vertex(centre, colour_of(colours.ink()));
    for (index, corner) in (0..).zip(corners) {
        symbol.colored_vertex(
            centre + vec2(corner.x, corner.y) * radius * 0.8,
            colour_of(colours.ink()),
        );
        symbol.add_triangle(0, 1 + index, 1 + (index + 1) % count);
    }
    painter.add(symbol);
}
