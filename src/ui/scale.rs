//! How large the panels are drawn: as the player asks, unless the window is too small for that.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass};

use super::Layer;
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Room>()
        .add_systems(EguiPrimaryContextPass, measure.before(Layer::Prepare))
        .add_systems(
            PreUpdate,
            set_zoom.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
        );
}

/// The shorter and the longer side, in points, that every panel can be laid out in.
const LEAST_ROOM: Vec2 = Vec2::new(280.0, 440.0);
const LEAST_ZOOM: f32 = 0.25;

#[derive(Resource, Default)]
pub(super) struct Room(bool);

/// How many times the least room fits in `size`, whichever way up it is.
fn roominess(size: Vec2) -> f32 {
    (Vec2::new(size.min_element(), size.max_element()) / LEAST_ROOM).min_element()
}

fn set_zoom(
    mut context: Single<&mut EguiContext>,
    window: Single<&Window>,
    settings: Res<Settings>,
) {
    // In steps, since every new size of text is drawn afresh.
    let most = (roominess(window.size()) * 20.0).floor() / 20.0;
    context.get_mut().set_zoom_factor(settings.text_size.zoom().min(most).max(LEAST_ZOOM));
}

/// Whether there is room for panels. A minimised window has none.
pub(super) fn has_room(room: Res<Room>) -> bool {
    room.0
}

/// A new zoom takes a frame to reach egui's own idea of the window, which is what panels go by.
fn measure(mut context: Single<&mut EguiContext>, mut room: ResMut<Room>) {
    let size = context.get_mut().content_rect().size();
    room.0 = roominess(Vec2::new(size.x, size.y)) > 0.99;
}
