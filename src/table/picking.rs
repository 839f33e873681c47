//! Finding what lies under a point of the window.

use bevy::{ecs::system::SystemParam, prelude::*};
use starboard_art::marble_board::{MARBLE_RADIUS, MARBLE_REST};
use starboard_engine::lineup::{Figure, Man, Spot};

use super::{Layout, Shapes, figurine::Stance};
use crate::play::{ActiveMatch, Aim};

/// How far from a hole a tap may land and still mean it, in pitches.
const FINGER_REACH: f32 = 1.0;

#[derive(SystemParam)]
pub(super) struct Picker<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform)>,
    layout: Res<'w, Layout>,
    shapes: Res<'w, Shapes>,
    stance: Res<'w, Stance>,
    pub(super) active: Res<'w, ActiveMatch>,
}

impl Picker<'_, '_> {
    fn ray(&self, pixel: Vec2) -> Option<Ray3d> {
        self.camera.0.viewport_to_world(self.camera.1, pixel).ok()
    }

    /// The point of the board's plane under `pixel`.
    pub(super) fn on_board(&self, pixel: Vec2) -> Option<Vec3> {
        self.ray(pixel)?.plane_intersection_point(Vec3::ZERO, InfinitePlane3d::new(Vec3::Y))
    }

    /// What a tap at `pixel` means: the man in front, or else the board.
    ///
    /// Men are taken to stand where the game says, so a tap never waits for an animation.
    pub(super) fn aim(&self, pixel: Vec2) -> Aim {
        let board = self.aim_at_board(pixel);
        let hit = |man: &Man| Some((man.spot, self.hit_distance(self.ray(pixel)?, man)?));
        let in_play = self.active.men().iter().filter(|man| !matches!(man.spot, Spot::Taken(..)));
        let man = in_play.filter_map(hit).min_by(|a, b| a.1.total_cmp(&b.1));
        Aim { on: man.map(|(spot, _)| spot).or(board.on), ..board }
    }

    /// What lies on the board under `pixel`, looking through any men.
    pub(super) fn aim_at_board(&self, pixel: Vec2) -> Aim {
        let Some(point) = self.on_board(pixel) else { return Aim::default() };
        let distance = |spot: &Spot| self.layout.place(*spot).distance(point);
        let mut near: Vec<Spot> = self
            .layout
            .spots()
            .iter()
            .copied()
            .filter(|spot| distance(spot) < FINGER_REACH)
            .collect();
        near.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let is_square =
            |spot: &Spot| distance(spot) < if matches!(spot, Spot::Hole(_)) { 0.33 } else { 0.58 };
        Aim { on: near.first().copied().filter(is_square), near }
    }

    /// How far along `ray` a man is met. An upright piece counts as a stack of balls.
    fn hit_distance(&self, ray: Ray3d, man: &Man) -> Option<f32> {
        let foot = self.layout.place(man.spot);
        let ball = |height: f32, radius: f32| {
            let centre = foot + Vec3::Y * height;
            let along = (centre - ray.origin).dot(*ray.direction);
            (ray.get_point(along).distance(centre) < radius).then_some(along)
        };
        match man.figure {
            Figure::Marble => ball(MARBLE_REST, MARBLE_RADIUS),
            Figure::Piece(_) if self.stance.is_steep() => ball(0.0, 0.4),
            Figure::Piece(_) => [(0.87, 0.13), (0.7, 0.19), (0.5, 0.19), (0.3, 0.2), (0.05, 0.28)]
                .into_iter()
                .find_map(|(share, radius)| ball(share * self.shapes.height(man.figure), radius)),
        }
    }
}
