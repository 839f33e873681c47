//! The numbers on the board, upright for whoever it is seen by.

use std::f32::consts::TAU;

use bevy::prelude::*;
use starboard_art::numerals::{Label, Numerals};
use starboard_engine::{
    checkers::{Hole, Point},
    chess::Cell,
    lineup::Spot,
};

use super::{
    Layout, Mentioned, Reading, Showing, Themes, camera::Facing, themes::Theme,
    viewpoint::Viewpoint, workshop::Workshop,
};
use crate::{
    language::TEXT_FONT,
    render::{Coat, Skin},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Layout>
        .or_eager(resource_changed::<Facing>)
        .or_eager(resource_changed::<Viewpoint>)
        .or_eager(resource_changed::<Mentioned>)
        .or_eager(resource_changed::<Reading>)
        .or_eager(resource_changed::<Settings>);
    let print_numbers = write_labels.pipe::<_, _, (), _>(print);
    app.add_systems(Update, print_numbers.run_if(is_stale).in_set(Showing::Dressing));
}

const DARK_INK: Vec3 = Vec3::new(0.015, 0.008, 0.004);

#[derive(Component)]
#[require(Visibility)]
struct Numbers;

/// The labels that lie on the board, and those that float over the men.
fn write_labels(
    (layout, facing, viewpoint): (Res<Layout>, Res<Facing>, Res<Viewpoint>),
    (settings, themes): (Res<Settings>, Res<Themes>),
    (mentioned, reading): (Res<Mentioned>, Res<Reading>),
) -> [Vec<Label>; 2] {
    let theme = themes.named(&settings.theme);
    let (mut lying, mut floating) = (Vec::new(), Vec::new());
    for &spot in layout.spots() {
        let centre = (Quat::from_rotation_y(-facing.0) * layout.place(spot)).xz();
        match spot {
            Spot::Cell(cell) => lying.extend(bold(cell_label(cell, centre, *viewpoint))),
            Spot::Hole(hole) if mentioned.contains(&spot) => {
                floating.extend(outlined(hole, centre))
            }
            Spot::Hole(hole) if settings.hole_numbers || reading.is_open => {
                lying.push(hole_label(hole, centre, theme, *viewpoint));
            }
            _ => {}
        }
    }
    [lying, floating]
}

/// It lies in the cell's left corner, where neither its piece nor the one in front hides it.
fn cell_label(cell: Cell, centre: Vec2, viewpoint: Viewpoint) -> Label {
    let (left, size) = match viewpoint {
        Viewpoint { is_close: true, .. } => (0.33, Vec2::new(0.19, 0.25)),
        _ => (0.37, Vec2::new(0.14, 0.185)),
    };
    Label { number: cell.number(), centre: centre - Vec2::X * left, size, ink: DARK_INK }
}

fn hole_label(hole: Hole, centre: Vec2, theme: &Theme, viewpoint: Viewpoint) -> Label {
    let is_dyed = Point::ALL.iter().any(|point| point.holes().contains(hole));
    let is_dark = !viewpoint.is_flat && (is_dyed || theme.stock.field.lightness() < 0.75);
    let ink = if is_dark { Vec3::ONE } else { DARK_INK };
    Label { number: hole.number(), centre, size: Vec2::new(0.22, 0.29), ink }
}

/// Printed twice side by side, since narrowing the digits thins their uprights.
fn bold(label: Label) -> [Label; 2] {
    [-0.035, 0.035]
        .map(|side| Label { centre: label.centre + Vec2::X * side * label.size.x, ..label })
}

/// White on a dark edge, which can be read on any marble.
fn outlined(hole: Hole, centre: Vec2) -> impl Iterator<Item = Label> {
    let label = move |centre, ink| Label {
        number: hole.number(),
        centre,
        size: Vec2::new(0.34, 0.42),
        ink,
    };
    let around = (0..12).map(|step| Vec2::from_angle(TAU * step as f32 / 12.0) * 0.07);
    around.map(move |offset| label(centre + offset, DARK_INK)).chain([label(centre, Vec3::ONE)])
}

fn print(
    In(labels): In<[Vec<Label>; 2]>,
    mut commands: Commands,
    facing: Res<Facing>,
    old: Query<Entity, With<Numbers>>,
    mut type_case: Local<Option<(Numerals, [Skin; 2])>>,
    mut shop: Workshop,
) -> Result {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if labels.iter().all(Vec::is_empty) {
        return Ok(());
    }
    let (numerals, inks) = match &mut *type_case {
        Some(made) => made,
        None => {
            let numerals = Numerals::new(TEXT_FONT)?;
            let atlas = shop.mask(numerals.atlas.clone());
            let inks =
                [Coat::Number, Coat::Caption].map(|coat| shop.decal(Srgba::WHITE, &atlas, coat));
            type_case.insert((numerals, inks))
        }
    };
    let transform =
        Transform::from_xyz(0.0, 0.006, 0.0).with_rotation(Quat::from_rotation_y(facing.0));
    for (labels, ink) in labels.into_iter().zip(inks).filter(|(labels, _)| !labels.is_empty()) {
        commands.spawn((Numbers, shop.mesh(numerals.print(labels)), ink.clone(), transform));
    }
    Ok(())
}
