//! Telling a script that drives the page where the controls and spots are on the canvas.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput};
use starboard_engine::lineup::Spot;

use super::host;
use crate::{play::ActiveMatch, table::Layout};

pub(super) fn plugin(app: &mut App) {
    if host::wants_chart() {
        app.add_systems(Last, draw_chart);
    }
}

fn draw_chart(
    panels: Single<(&mut EguiContext, &EguiOutput)>,
    camera: Single<(&Camera, &GlobalTransform)>,
    layout: Res<Layout>,
    active: Res<ActiveMatch>,
) {
    let (mut context, output) = panels.into_inner();
    let zoom = context.get_mut().zoom_factor();
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let controls = nodes.filter_map(|(_, node)| {
        let bounds = node.bounds()?;
        let centre =
            Vec2::new(bounds.x0.midpoint(bounds.x1) as f32, bounds.y0.midpoint(bounds.y1) as f32);
        Some((node.label().or(node.value())?.to_owned(), centre * zoom))
    });
    let men = active.men().iter().map(|man| man.spot);
    let spots = layout.spots().iter().copied().chain(men).filter_map(|spot| {
        let name = match spot {
            Spot::Hole(hole) => format!("hole {hole}"),
            Spot::Cell(cell) => format!("cell {cell}"),
            Spot::Hand(seat, role) => format!("{role} in hand {}", seat.number()),
            Spot::Taken(..) => return None,
        };
        Some((name, camera.0.world_to_viewport(camera.1, layout.place(spot)).ok()?))
    });
    let (names, places): (Vec<_>, Vec<_>) =
        controls.chain(spots).map(|(name, place)| (name, place.to_array())).unzip();
    host::chart(names, places.into_flattened());
}
