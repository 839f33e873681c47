//! Lights on the board: destinations, the path pointed at, the last moves, and check.

use bevy::prelude::*;
use starboard_art::glow;
use starboard_engine::{
    checkers::Point,
    lineup::{Route, Spot},
};

use super::{
    Layout, Pointing, Showing, convert,
    looks::Workshop,
    materials::{Coat, Decal},
    motion::arc,
};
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
const LAST_MOVE: Srgba = Srgba::new(1.0, 0.76, 0.2, 0.62);
const DANGER: Srgba = Srgba::new(1.0, 0.13, 0.08, 1.0);
const CURSOR: Srgba = Srgba::new(1.0, 0.25, 0.7, 1.0);
/// The distance between the beads of a path, in pitches.
const BEAD_SPACING: f32 = 0.24;

#[derive(Component)]
struct Mark;

/// One colour, as a ring for holes and a hexagon for cells.
struct Paint {
    ring: Handle<Decal>,
    hexagon: Handle<Decal>,
}

#[derive(Resource)]
struct Paints {
    square: Handle<Mesh>,
    destination: Paint,
    pointed: Paint,
    chosen: Paint,
    last_move: Paint,
    danger: Paint,
    cursor: Handle<Decal>,
    path: Handle<Decal>,
    /// By [`Point`].
    trails: [Handle<Decal>; 6],
}

fn mix_paints(mut commands: Commands, mut shop: Workshop) {
    let square = shop.primitive(Plane3d::default());
    let [ring, hexagon, spark, brackets] =
        [glow::ring(), glow::hexagon(), glow::spark(), glow::brackets()]
            .map(|shape| shop.images.add(convert::mask(shape)));
    let mut mix = |colour, shape: Option<&Handle<Image>>, coat| {
        shop.decals.add(Decal::new(colour, shape.cloned(), coat))
    };
    let [destination, pointed, chosen, last_move, danger] =
        [DESTINATION, POINTED, CHOSEN, LAST_MOVE, DANGER].map(|colour| Paint {
            ring: mix(colour, Some(&ring), Coat::Mark),
            hexagon: mix(colour, Some(&hexagon), Coat::Mark),
        });
    let trail = |point| Livery::of_point(point).colour.mix(&Srgba::WHITE, 0.2).with_alpha(0.85);
    commands.insert_resource(Paints {
        square,
        destination,
        pointed,
        chosen,
        last_move,
        danger,
        cursor: mix(CURSOR, Some(&brackets), Coat::Number),
        path: mix(POINTED, Some(&spark), Coat::Airborne),
        trails: Point::ALL.map(|point| mix(trail(point), Some(&spark), Coat::Mark)),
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
    if let Some(spot) = pointing.aim.on.filter(|_| pointing.is_cursor) {
        brush.lay(spot, &paints.cursor, if matches!(spot, Spot::Hole(_)) { 1.25 } else { 0.95 });
    }
    if let Some(route) = pointed {
        brush.light(route.to, &paints.pointed);
        brush.path(route, if route.leaps { 0.8 } else { 0.0 }, 0.27, &paints.path);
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
    if !sitting.is_backdrop() {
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
                brush.lay(route.from, trail, 0.5);
                brush.path(&route, 0.0, 0.2, trail);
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
        self.lay(spot, material, size);
    }

    fn lay(&mut self, spot: Spot, material: &Handle<Decal>, size: f32) {
        let place = self.layout.place(spot) + Vec3::Y * 0.004;
        self.put(place, size, material);
    }

    fn path(&mut self, route: &Route, height: f32, bead_size: f32, material: &Handle<Decal>) {
        let places: Vec<Vec3> =
            route.spots().map(|spot| self.layout.place(spot) + Vec3::Y * 0.03).collect();
        for &[from, to] in places.array_windows() {
            let beads = ((from.distance(to) + height) / BEAD_SPACING).round();
            for bead in 1..=beads as u32 {
                self.put(arc(from, to, height, bead as f32 / beads), bead_size, material);
            }
        }
    }

    fn put(&mut self, place: Vec3, size: f32, material: &Handle<Decal>) {
        let transform = Transform::from_translation(place).with_scale(Vec3::splat(size));
        self.commands.spawn((
            Mark,
            Mesh3d(self.paints.square.clone()),
            MeshMaterial3d(material.clone()),
            transform,
        ));
    }
}
