//! Pictures of the pieces.

use std::sync::OnceLock;

use bevy::prelude::*;
use bevy_egui::egui::{self, ColorImage, TextureHandle, TextureOptions, Ui};
use starboard_art::{Mesh, pieces};
use starboard_engine::{
    Seat,
    chess::{Role, Side},
};

use crate::{palette::Livery, table::PieceShapes};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Portraits>();
}

/// Each picture is drawn when it is first shown.
#[derive(Resource)]
pub(super) struct Portraits {
    shapes: [Mesh; 6],
    /// By side and role, large and small, since egui has no mipmaps.
    pictures: [[[OnceLock<TextureHandle>; 2]; 6]; 2],
}

impl FromWorld for Portraits {
    fn from_world(world: &mut World) -> Self {
        Self { shapes: world.resource::<PieceShapes>().0.clone(), pictures: default() }
    }
}

impl Portraits {
    pub(super) fn paint(&self, ui: &Ui, seat: Seat, role: Role, rect: egui::Rect) {
        let side = Side::at(seat);
        let is_small = rect.height() * ui.pixels_per_point() < 64.0;
        let picture = self.pictures[side as usize][role as usize][usize::from(is_small)]
            .get_or_init(|| {
                let portrait = pieces::portrait(
                    &self.shapes[role as usize],
                    Livery::of_side(side).colour.to_vec3(),
                );
                let (size, bytes) = portrait.level(if is_small { 2 } else { 1 });
                let image = ColorImage::from_rgba_unmultiplied([size; 2], bytes);
                ui.ctx().load_texture(format!("{side} {role}"), image, TextureOptions::LINEAR)
            });
        egui::Image::new(picture).paint_at(ui, rect);
    }
}
