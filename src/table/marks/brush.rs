//! The colours of marks, and putting one down.

use crate::palette::SeatColour;
use crate::table::{
    Layout, convert,
    looks::Workshop,
    materials::{Coat, Decal},
    motion::{arc, stretch},
};
use bevy::prelude::*;
use starboard_art::glow;
use starboard_engine::{
    Colour,
    lineup::{Man, Route, Spot},
};

const DESTINATION: Srgba = Srgba::new(0.3, 1.0, 0.95, 1.0);
const POINTED: Srgba = Srgba::WHITE;
const CHOSEN: Srgba = Srgba::new(0.75, 1.0, 0.98, 1.0);
const LAST_MOVE: Srgba = Srgba::new(1.0, 0.76, 0.2, 0.62);
const DANGER: Srgba = Srgba::new(1.0, 0.13, 0.08, 1.0);
const ADVICE: Srgba = Srgba::new(0.45, 1.0, 0.35, 1.0);
const THREAT: Srgba = Srgba::new(1.0, 0.45, 0.1, 0.95);
const BARRED: Srgba = Srgba::new(1.0, 0.82, 0.76, 0.95);
const CURSOR: Srgba = Srgba::new(1.0, 0.25, 0.7, 1.0);
/// The distance between the beads of a path, in pitches.
const BEAD_SPACING: f32 = 0.24;

#[derive(Component)]
pub(super) struct Mark;

/// One colour, as a ring for holes, a hexagon for cells and beads for paths.
pub(super) struct Paint {
    ring: Handle<Decal>,
    hexagon: Handle<Decal>,
    pub(super) beads: Handle<Decal>,
}

#[derive(Resource)]
pub(super) struct Paints {
    square: Handle<Mesh>,
    pub(super) destination: Paint,
    pub(super) pointed: Paint,
    pub(super) chosen: Paint,
    pub(super) last_move: Paint,
    pub(super) danger: Paint,
    pub(super) advice: Paint,
    pub(super) threat: Paint,
    pub(super) cursor: Handle<Decal>,
    /// Where a marble may not rest.
    pub(super) barred: Handle<Decal>,
    /// By [`Colour`].
    pub(super) trails: [Handle<Decal>; 6],
}

pub(super) fn mix_paints(mut commands: Commands, mut shop: Workshop) {
    let square = shop.primitive(Plane3d::default());
    let [ring, hexagon, spark, brackets, cross] =
        [glow::ring(), glow::hexagon(), glow::spark(), glow::brackets(), glow::cross()]
            .map(|shape| shop.images.add(convert::mask(shape)));
    let mut mix = |colour, shape: Option<&Handle<Image>>, coat| {
        shop.decals.add(Decal::new(colour, shape.cloned(), coat))
    };
    let [destination, pointed, chosen, last_move, danger, advice, threat] =
        [DESTINATION, POINTED, CHOSEN, LAST_MOVE, DANGER, ADVICE, THREAT].map(|colour| Paint {
            ring: mix(colour, Some(&ring), Coat::Mark),
            hexagon: mix(colour, Some(&hexagon), Coat::Mark),
            beads: mix(colour, Some(&spark), Coat::Airborne),
        });
    let trail =
        |colour| SeatColour::of_marbles(colour).colour.mix(&Srgba::WHITE, 0.2).with_alpha(0.85);
    commands.insert_resource(Paints {
        square,
        destination,
        pointed,
        chosen,
        last_move,
        danger,
        advice,
        threat,
        cursor: mix(CURSOR, Some(&brackets), Coat::Number),
        barred: mix(BARRED, Some(&cross), Coat::Mark),
        trails: Colour::ALL.map(|colour| mix(trail(colour), Some(&spark), Coat::Mark)),
    });
}

pub(super) struct Brush<'a, 'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) paints: &'a Paints,
    pub(super) layout: &'a Layout,
    pub(super) men: &'a [Man],
    /// A spot takes only its first light, so the most telling ones are put down first.
    pub(super) lit: Vec<Spot>,
}

impl Brush<'_, '_, '_> {
    pub(super) fn light(&mut self, spot: Spot, paint: &Paint) {
        let (material, size) = match spot {
            _ if self.lit.contains(&spot) => return,
            // A marble hides a ring of its own size.
            Spot::Hole(_) if self.men.iter().any(|man| man.spot == spot) => (&paint.ring, 1.36),
            Spot::Hole(_) => (&paint.ring, 1.0),
            Spot::Cell(_) => (&paint.hexagon, 1.2),
            Spot::Hand(..) => (&paint.ring, 0.95),
            Spot::Taken(..) => return,
        };
        self.lit.push(spot);
        self.lay(spot, material, size);
    }

    pub(super) fn lay(&mut self, spot: Spot, material: &Handle<Decal>, size: f32) {
        let place = self.layout.place(spot) + Vec3::Y * 0.004;
        self.put(place, size, material);
    }

    pub(super) fn path(
        &mut self,
        route: &Route,
        height: f32,
        bead_size: f32,
        material: &Handle<Decal>,
    ) {
        for leg in route.legs() {
            let [from, to] = [leg.0, leg.1].map(|spot| self.layout.place(spot) + Vec3::Y * 0.03);
            let height = height * stretch(leg);
            let beads = ((from.distance(to) + height) / BEAD_SPACING).round();
            for bead in 1..=beads as u32 {
                self.put(arc(from, to, height, bead as f32 / beads), bead_size, material);
            }
        }
    }

    /// Rings the marbles that `route` turns on, if any of its hops is a long one.
    pub(super) fn pivots(&mut self, route: &Route) {
        if route.legs().any(|leg| stretch(leg) > 1.0) {
            route.pivots().for_each(|spot| self.light(spot, &self.paints.last_move));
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
