//! Putting a mark down.

use bevy::prelude::*;
use starboard_engine::{
    Game, Seat,
    lineup::{Man, Route, Spot},
};

use super::paints::{Paint, Paints, Pen};
use crate::{
    render::Skin,
    table::{
        Layout,
        motion::{arc, stretch},
    },
};

/// The distance between the beads of a path, in pitches.
const BEAD_SPACING: f32 = 0.24;

#[derive(Component)]
#[require(Visibility)]
pub(super) struct Mark;

pub(super) struct Brush<'a, 'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) paints: &'a Paints,
    pub(super) layout: &'a Layout,
    pub(super) men: &'a [Man],
    /// A spot takes only its first light, so the most telling ones are put down first.
    pub(super) lit: Vec<Spot>,
}

impl Brush<'_, '_, '_> {
    pub(super) fn is_occupied(&self, spot: Spot) -> bool {
        self.men.iter().any(|man| man.spot == spot)
    }

    pub(super) fn light(&mut self, spot: Spot, paint: &Paint) {
        let (material, size) = match spot {
            _ if self.lit.contains(&spot) => return,
            // A marble hides a ring of its own size.
            Spot::Hole(_) if self.is_occupied(spot) => (&paint.ring, 1.36),
            Spot::Hole(_) => (&paint.ring, 1.0),
            Spot::Cell(_) => (&paint.hexagon, 1.2),
            Spot::Hand(..) => (&paint.ring, 0.95),
            Spot::Taken(..) => return,
        };
        self.lit.push(spot);
        self.lay(spot, material, size);
    }

    pub(super) fn lay(&mut self, spot: Spot, material: &Skin, size: f32) {
        let place = self.layout.place(spot) + Vec3::Y * 0.004;
        self.put(place, size, material);
    }

    pub(super) fn path(&mut self, route: &Route, height: f32, bead_size: f32, material: &Skin) {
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

    /// Outlines the point that `seat` is heading for, in its colour.
    pub(super) fn goal(&mut self, game: &Game, seat: Seat) {
        let goal = game.start().rules().goal(seat);
        let places = goal.iter().map(|hole| self.layout.place(Spot::Hole(hole)));
        let centre = places.sum::<Vec3>() / goal.len() as f32;
        let (outlines, width) = &self.paints.goals[usize::from(goal.len() > 10)];
        let transform =
            Transform::from_translation(centre + Vec3::Y * 0.003).looking_to(centre, Vec3::Y);
        self.spawn(
            transform.with_scale(Vec3::splat(*width)),
            &outlines[game.colour(seat) as usize],
        );
    }

    /// An arrow, or a ring if both ends are one.
    pub(super) fn stroke(&mut self, from: Spot, to: Spot) {
        match from == to {
            true => self.lay(from, &self.paints.pen.ring, 1.0),
            false => self.arrow([from, to], &self.paints.pen, 1.0),
        }
    }

    pub(super) fn arrow(&mut self, ends: [Spot; 2], pen: &Pen, boldness: f32) {
        let head = 0.5 * boldness.sqrt();
        let [from, to] = ends.map(|spot| self.layout.place(spot));
        let way = (to - from).normalize();
        // The head's picture has a margin, which the shaft runs under.
        let (tail, neck) = (from + way * 0.2, to - way * head * 0.95);
        let along = |centre| Transform::from_translation(centre).looking_to(way, Vec3::Y);
        self.spawn(
            along(tail.midpoint(neck)).with_scale(Vec3::new(
                0.2 * boldness,
                1.0,
                tail.distance(neck),
            )),
            &pen.shaft,
        );
        self.spawn(along(to - way * head / 2.0).with_scale(Vec3::splat(head)), &pen.head);
    }

    fn put(&mut self, place: Vec3, size: f32, skin: &Skin) {
        self.spawn(Transform::from_translation(place).with_scale(Vec3::splat(size)), skin);
    }

    fn spawn(&mut self, transform: Transform, skin: &Skin) {
        self.commands.spawn((Mark, self.paints.square.clone(), skin.clone(), transform));
    }
}
