//! Lights on the board: destinations, the path pointed at, the last moves, and check.

use bevy::{light::NotShadowCaster, prelude::*};
use starboard_art::glow;
use starboard_engine::{
    checkers::Point,
    lineup::{Route, Spot},
};

use super::{Layout, Pointing, Showing, convert, looks::Stores, motion::arc};
use crate::{
    palette::Livery,
    play::{Selection, Sitting},
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Sitting>
        .or_eager(resource_changed::<Selection>)
        .or_eager(resource_changed::<Pointing>);
    app.add_systems(Startup, mix_paints)
        .add_systems(Update, redraw_marks.run_if(is_stale).in_set(Showing::Dressing));
}

const DESTINATION: Srgba = Srgba::new(0.3, 1.0, 0.95, 1.0);
const POINTED: Srgba = Srgba::WHITE;
const CHOSEN: Srgba = Srgba::new(0.75, 1.0, 0.98, 1.0);
const LAST_MOVE: Srgba = Srgba::new(1.0, 0.66, 0.05, 0.85);
const DANGER: Srgba = Srgba::new(1.0, 0.13, 0.08, 1.0);
/// The distance between the beads of a path, in pitches.
const BEAD_SPACING: f32 = 0.24;

#[derive(Component)]
struct Mark;

/// One colour, as a ring for holes and a hexagon for cells.
struct Paint {
    ring: Handle<StandardMaterial>,
    hexagon: Handle<StandardMaterial>,
}

#[derive(Resource)]
struct Paints {
    square: Handle<Mesh>,
    bead: Handle<Mesh>,
    destination: Paint,
    pointed: Paint,
    chosen: Paint,
    last_move: Paint,
    danger: Paint,
    path: Handle<StandardMaterial>,
    /// By [`Point`].
    trails: [Handle<StandardMaterial>; 6],
}

fn mix_paints(mut commands: Commands, (mut meshes, mut images, mut materials): Stores) {
    let [ring, hexagon] =
        [glow::ring(), glow::hexagon()].map(|shape| images.add(convert::image(shape)));
    let mut glow = |colour: Srgba, shape: Option<&Handle<Image>>| {
        materials.add(StandardMaterial {
            base_color: colour.into(),
            base_color_texture: shape.cloned(),
            alpha_mode: AlphaMode::Blend,
            unlit: true,
            ..default()
        })
    };
    let [destination, pointed, chosen, last_move, danger] =
        [DESTINATION, POINTED, CHOSEN, LAST_MOVE, DANGER].map(|colour| Paint {
            ring: glow(colour, Some(&ring)),
            hexagon: glow(colour, Some(&hexagon)),
        });
    commands.insert_resource(Paints {
        square: meshes.add(Plane3d::default()),
        bead: meshes.add(Sphere::new(0.5).mesh().uv(10, 6)),
        destination,
        pointed,
        chosen,
        last_move,
        danger,
        path: glow(POINTED, None),
        trails: Point::ALL.map(|point| glow(Livery::of_point(point).colour.with_alpha(0.8), None)),
    });
}

fn redraw_marks(
    mut commands: Commands,
    old: Query<Entity, With<Mark>>,
    paints: Res<Paints>,
    layout: Res<Layout>,
    sitting: Res<Sitting>,
    selection: Res<Selection>,
    pointing: Res<Pointing>,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let mut brush = Brush { commands, paints: &paints, layout: &layout, lit: Vec::new() };
    let pointed = selection.choices().first().or_else(|| selection.route_to(&pointing.aim));
    if let Some(route) = pointed {
        brush.light(route.to, &paints.pointed);
        brush.path(route, if route.leaps { 0.8 } else { 0.0 }, 0.12, &paints.path);
    }
    for route in selection.routes() {
        brush.light(route.to, &paints.destination);
    }
    for (king, attacker) in sitting.position().checks() {
        brush.light(king, &paints.danger);
        brush.light(attacker, &paints.danger);
    }
    if let Some(spot) = selection.spot() {
        brush.light(spot, &paints.chosen);
    }
    if sitting.slot().is_some() {
        mark_last_moves(&mut brush, &sitting);
    }
}

/// The last move of everybody but the player to move.
fn mark_last_moves(brush: &mut Brush, sitting: &Sitting) {
    let (game, paints) = (sitting.game(), brush.paints);
    let others = (game.start().players() - 1).max(1);
    for index in (0..sitting.viewed()).rev().take(others) {
        let position = &game.positions()[index];
        let Some(route) = position.route(game.moves()[index]) else { continue };
        match position.as_checkers() {
            // A lit hole in a player's colour would pass for a marble, so a trail is beads alone.
            Some(race) => {
                let trail = &paints.trails[race.size().start(race.turn()).index()];
                brush.bead(brush.layout.place(route.from), 0.24, trail);
                brush.path(&route, 0.0, 0.11, trail);
            }
            None => {
                brush.light(route.from, &paints.last_move);
                brush.light(route.to, &paints.last_move);
            }
        }
    }
}

struct Brush<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    paints: &'a Paints,
    layout: &'a Layout,
    /// A spot takes only its first light, so the most telling ones are put down first.
    lit: Vec<Spot>,
}

impl Brush<'_, '_, '_> {
    fn light(&mut self, spot: Spot, paint: &Paint) {
        let (material, size) = match spot {
            _ if self.lit.contains(&spot) => return,
            Spot::Hole(_) => (&paint.ring, 1.0),
            Spot::Cell(_) => (&paint.hexagon, 1.2),
            Spot::Hand(..) | Spot::Taken(..) => return,
        };
        self.lit.push(spot);
        self.put(
            self.paints.square.clone(),
            material,
            self.layout.place(spot) + Vec3::Y * 0.003,
            size,
        );
    }

    fn path(
        &mut self,
        route: &Route,
        height: f32,
        bead_size: f32,
        material: &Handle<StandardMaterial>,
    ) {
        let places: Vec<Vec3> =
            route.spots().map(|spot| self.layout.place(spot) + Vec3::Y * 0.03).collect();
        for &[from, to] in places.array_windows() {
            let beads = ((from.distance(to) + height) / BEAD_SPACING).round();
            for bead in 1..=beads as u32 {
                self.bead(arc(from, to, height, bead as f32 / beads), bead_size, material);
            }
        }
    }

    fn bead(&mut self, place: Vec3, size: f32, material: &Handle<StandardMaterial>) {
        self.put(self.paints.bead.clone(), material, place, size);
    }

    fn put(
        &mut self,
        mesh: Handle<Mesh>,
        material: &Handle<StandardMaterial>,
        place: Vec3,
        size: f32,
    ) {
        let transform = Transform::from_translation(place).with_scale(Vec3::splat(size));
        self.commands.spawn((
            Mark,
            Mesh3d(mesh),
            MeshMaterial3d(material.clone()),
            transform,
            NotShadowCaster,
        ));
    }
}
