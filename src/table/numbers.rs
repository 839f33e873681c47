//! The numbers on the board, upright for whoever it is seen by.

use bevy::prelude::*;
use starboard_art::numerals::{Label, Numerals};
use starboard_engine::{checkers::Point, lineup::Spot};

use super::{
    Layout, Showing, Themes,
    board::tile,
    camera::Facing,
    convert,
    looks::Workshop,
    materials::{Coat, Decal},
};
use crate::{fonts, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Layout>
        .or_eager(resource_changed::<Facing>)
        .or_eager(resource_changed::<Settings>);
    app.add_systems(Update, print_numbers.run_if(is_stale).in_set(Showing::Dressing));
}

const PALE_INK: Vec3 = Vec3::new(0.8, 0.7, 0.5);
const DARK_INK: Vec3 = Vec3::new(0.03, 0.014, 0.007);
/// A cell's number lies in its left corner, where neither its piece nor the one in front hides it.
const CORNER: Vec2 = Vec2::new(-0.375, 0.02);

#[derive(Component)]
struct Numbers;

fn print_numbers(
    mut commands: Commands,
    (layout, facing): (Res<Layout>, Res<Facing>),
    (settings, themes): (Res<Settings>, Res<Themes>),
    old: Option<Single<Entity, With<Numbers>>>,
    mut type_case: Local<Option<(Numerals, Handle<Decal>)>>,
    mut shop: Workshop,
) -> Result {
    if let Some(old) = old {
        commands.entity(*old).despawn();
    }
    let (stock, turn) = (&themes.named(&settings.theme).stock, Quat::from_rotation_y(facing.0));
    let label = |&spot: &Spot| {
        let centre = (turn.inverse() * layout.place(spot)).xz();
        Some(match spot {
            Spot::Cell(cell) => {
                let ink = if stock.tiles[tile(cell).shade].lightness() < 0.53 {
                    PALE_INK
                } else {
                    DARK_INK
                };
                Label {
                    number: cell.number(),
                    centre: centre + CORNER,
                    size: Vec2::new(0.13, 0.17),
                    ink,
                }
            }
            Spot::Hole(hole) if settings.hole_numbers => {
                let is_dyed = Point::ALL.iter().any(|point| point.holes().contains(hole));
                let ink =
                    if is_dyed || stock.field.lightness() < 0.75 { Vec3::ONE } else { DARK_INK };
                Label { number: hole.number(), centre, size: Vec2::new(0.21, 0.27), ink }
            }
            _ => return None,
        })
    };
    let labels: Vec<_> = layout.spots().iter().filter_map(label).collect();
    if labels.is_empty() {
        return Ok(());
    }
    let (numerals, ink) = match &mut *type_case {
        Some(made) => made,
        None => {
            let numerals = Numerals::new(fonts::DISPLAY)?;
            let atlas = shop.images.add(convert::mask(numerals.atlas.clone()));
            type_case.insert((
                numerals,
                shop.decals.add(Decal::new(Srgba::WHITE, Some(atlas), Coat::Number)),
            ))
        }
    };
    commands.spawn((
        Numbers,
        shop.mesh(numerals.print(labels)),
        MeshMaterial3d(ink.clone()),
        Transform::from_xyz(0.0, 0.006, 0.0).with_rotation(turn),
    ));
    Ok(())
}
