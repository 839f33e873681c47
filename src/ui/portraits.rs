//! Pictures of the pieces.

use std::sync::OnceLock;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, ColorImage, TextureHandle, TextureOptions, Ui};
use starboard_art::pieces;
use starboard_engine::{
    Game, Kind, Seat,
    chess::{Role, Side},
};

use super::marbles;
use crate::{palette::SeatColour, table::Shapes};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
}

/// By side and role, large and small, since egui has no mipmaps. Each is drawn when first shown.
#[derive(Resource, Default)]
struct Pictures([[[OnceLock<TextureHandle>; 2]; 6]; 2]);

#[derive(SystemParam)]
pub(super) struct Portraits<'w> {
    shapes: Res<'w, Shapes>,
    pictures: Res<'w, Pictures>,
}

impl Portraits<'_> {
    pub(super) fn paint(&self, ui: &Ui, seat: Seat, role: Role, rect: egui::Rect) {
        let side = Side::at(seat);
        let is_small = rect.height() * ui.pixels_per_point() < 64.0;
        let picture = self.pictures.0[side as usize][role as usize][usize::from(is_small)]
            .get_or_init(|| {
                let portrait = pieces::portrait(
                    self.shapes.piece(role),
                    SeatColour::of_side(side).colour.to_vec3(),
                );
                let (size, bytes) = portrait.level(if is_small { 2 } else { 1 });
                let image = ColorImage::from_rgba_unmultiplied([size; 2], bytes);
                ui.ctx().load_texture(format!("{side} {role}"), image, TextureOptions::LINEAR)
            });
        egui::Image::new(picture).paint_at(ui, rect);
    }

    /// What stands for `seat`: one of its marbles, or its king.
    pub(super) fn paint_badge(&self, ui: &Ui, game: &Game, seat: Seat, rect: egui::Rect) {
        match game.kind() {
            Kind::Checkers => {
                marbles::paint(
                    ui.painter(),
                    rect.center(),
                    rect.height() / 2.0,
                    SeatColour::of(game, seat),
                );
            }
            Kind::Chess => self.paint(ui, seat, Role::King, rect.expand(rect.height() * 0.25)),
        }
    }
}
