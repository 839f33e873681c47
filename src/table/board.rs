//! The board: its wood, and the numbers printed on it.

use std::collections::HashMap;

use bevy::{light::NotShadowCaster, prelude::*};
use starboard_art::{
    self as art,
    cell_board::{self, Engraving, Shade, Tile},
    marble_board,
    numerals::{Label, Numerals},
};
use starboard_engine::{
    Kind,
    checkers::{Hole, Point},
    chess::{Cell, DEAD_PAWN_CELLS, MUMMIES},
    lineup::Spot,
};

use super::{Layout, Showing, convert, plan};
use crate::{
    fonts,
    palette::Livery,
    play::{Change, Sitting},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(
        Update,
        (lay_board, print_numbers).chain().run_if(is_another_game).in_set(Showing::Board),
    );
}

pub(super) fn is_another_game(mut changes: MessageReader<Change>) -> bool {
    changes.read().filter(|&&change| change == Change::Opened).count() > 0
}

#[derive(Component)]
struct Board;

#[derive(Component)]
struct Numbers;

/// Each board is made when it is first needed, and then kept.
struct Woodwork {
    mesh: Handle<Mesh>,
    material: Handle<StandardMaterial>,
    outline: Vec<Vec2>,
    thickness: f32,
}

fn lay_board(
    mut commands: Commands,
    sitting: Res<Sitting>,
    old: Option<Single<Entity, With<Board>>>,
    mut made: Local<HashMap<Kind, Woodwork>>,
    (mut meshes, mut images, mut materials): super::looks::Stores,
) {
    let wood = made.entry(sitting.game().kind()).or_insert_with_key(|&kind| {
        let art::Board { mesh, texture, outline, thickness } = build(kind);
        let material = materials.add(StandardMaterial {
            base_color_texture: Some(images.add(convert::image(texture))),
            perceptual_roughness: 0.42,
            reflectance: 0.4,
            ..default()
        });
        Woodwork { mesh: meshes.add(convert::mesh(mesh)), material, outline, thickness }
    });
    let layout = Layout::new(sitting.position(), sitting.nearest(), &wood.outline, wood.thickness);
    if let Some(old) = old {
        commands.entity(*old).despawn();
    }
    commands.spawn((
        Board,
        Mesh3d(wood.mesh.clone()),
        MeshMaterial3d(wood.material.clone()),
        Transform::from_rotation(layout.turn),
    ));
    commands.insert_resource(layout);
}

fn build(kind: Kind) -> art::Board {
    match kind {
        Kind::Checkers => {
            let holes: Vec<_> = Hole::all().map(Spot::Hole).map(plan).collect();
            let stain = |point: Point| {
                (plan(Spot::Hole(point.tip())), Livery::of_point(point).colour.to_vec3())
            };
            marble_board::build(&holes, &Point::ALL.map(stain))
        }
        Kind::Chess => cell_board::build(&Cell::all().map(tile).collect::<Vec<_>>()),
    }
}

fn tile(cell: Cell) -> Tile {
    let engraving = [(MUMMIES, Engraving::Wrapping), (DEAD_PAWN_CELLS, Engraving::Cross)]
        .into_iter()
        .find_map(|(cells, engraving)| cells.contains(cell).then_some(engraving));
    // Neighbours differ in height by one or two half cells, and so always in wood.
    let shade = [Shade::Medium, Shade::Light, Shade::Dark][cell.height().rem_euclid(3) as usize];
    Tile { place: plan(Spot::Cell(cell)), shade, engraving }
}

fn print_numbers(
    mut commands: Commands,
    layout: Res<Layout>,
    old: Option<Single<Entity, With<Numbers>>>,
    mut type_case: Local<Option<(Numerals, Handle<StandardMaterial>)>>,
    (mut meshes, mut images, mut materials): super::looks::Stores,
) -> Result {
    if let Some(old) = old {
        commands.entity(*old).despawn();
    }
    let labels: Vec<_> = layout.spots().iter().filter_map(|&spot| label(spot, &layout)).collect();
    if labels.is_empty() {
        return Ok(());
    }
    let (numerals, ink) = match &mut *type_case {
        Some(made) => made,
        None => {
            let numerals = Numerals::new(fonts::DISPLAY)?;
            let ink = materials.add(StandardMaterial {
                base_color_texture: Some(images.add(convert::image(numerals.atlas.clone()))),
                alpha_mode: AlphaMode::Blend,
                unlit: true,
                // Drawn after the marks, so that a glow never washes a number out.
                depth_bias: 100.0,
                ..default()
            });
            type_case.insert((numerals, ink))
        }
    };
    commands.spawn((
        Numbers,
        Mesh3d(meshes.add(convert::mesh(numerals.print(labels, 0.175)))),
        MeshMaterial3d(ink.clone()),
        Transform::from_xyz(0.0, 0.004, 0.0),
        NotShadowCaster,
    ));
    Ok(())
}

/// A number lies at the near edge of its cell, where a piece does not cover it.
fn label(spot: Spot, layout: &Layout) -> Option<Label> {
    let Spot::Cell(cell) = spot else { return None };
    let ink = if tile(cell).shade == Shade::Dark {
        Vec3::new(0.8, 0.66, 0.42)
    } else {
        Vec3::new(0.035, 0.014, 0.006)
    };
    Some(Label { number: cell.number(), centre: layout.place(spot).xz() + Vec2::Y * 0.36, ink })
}
