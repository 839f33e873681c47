//! Board geometry: where each spot is on the table.

use std::f32::consts::TAU;

use bevy::prelude::*;
use starboard_art::ROW;
use starboard_engine::{Position, Seat, chess::Role, lineup::Spot};

/// The order in which unplaced pieces stand before their player.
const HAND: [Role; 5] = [Role::Rook, Role::Knight, Role::King, Role::Queen, Role::Bishop];

/// The board on the table, turned so that the nearest seat is towards the camera.
#[derive(Resource, Default)]
pub struct Layout {
    turn: Quat,
    spots: Vec<Spot>,
    /// The board's edge, as it lies.
    pub(super) outline: Vec<Vec3>,
    /// The height of the cloth.
    pub(super) floor: f32,
}

impl Layout {
    pub(super) fn new(
        position: &Position,
        nearest: Seat,
        outline: &[Vec2],
        thickness: f32,
    ) -> Self {
        let spots = Spot::all(position.kind()).collect();
        let turn = Quat::from_rotation_y(Self::angle_of(position, nearest));
        let outline = outline.iter().map(|point| turn * Vec3::new(point.x, 0.0, point.y)).collect();
        Self { turn, spots, outline, floor: -thickness }
    }

    /// The angle that the board is turned by to bring `seat` towards the camera.
    pub(super) fn angle_of(position: &Position, seat: Seat) -> f32 {
        TAU * match position {
            Position::Checkers(race) => race.size().start(seat).index() as f32 / 6.0,
            Position::Chess(_) => seat.index() as f32 / 2.0,
        }
    }

    /// The point of the board or cloth that a man on `spot` stands on.
    pub fn place(&self, spot: Spot) -> Vec3 {
        let height = if matches!(spot, Spot::Hole(_) | Spot::Cell(_)) { 0.0 } else { self.floor };
        let plan = plan(spot);
        self.turn * Vec3::new(plan.x, height, plan.y)
    }

    /// The board's own holes or cells.
    pub(crate) fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// How far the board reaches from its centre.
    pub(super) fn radius(&self) -> f32 {
        self.outline.iter().map(|point| point.length()).fold(1.0, f32::max)
    }
}

/// Where `spot` is as the first seat sees it: x to the right and y towards them, in pitches.
pub(crate) fn plan(spot: Spot) -> Vec2 {
    let own_side = |seat: Seat| if seat == Seat::FIRST { 1.0 } else { -1.0 };
    match spot {
        Spot::Hole(hole) => Vec2::new(f32::from(hole.offset()) / 2.0, -f32::from(hole.row()) * ROW),
        Spot::Cell(cell) => {
            Vec2::new(f32::from(cell.column()) * ROW, -f32::from(cell.height()) / 2.0)
        }
        Spot::Hand(seat, role) => {
            let place = HAND.iter().take_while(|&&other| other != role).count();
            Vec2::new((place as f32 - 2.0) * 0.72, 4.5) * own_side(seat)
        }
        // Captives gather in the notch at their captor's right hand, in rows of two, three, four.
        Spot::Taken(seat, earlier) => {
            let (mut row, mut place) = (0, earlier);
            while place > row + 1 {
                (row, place) = (row + 1, place - row - 2);
            }
            let in_notch = Vec2::new(
                3.6 + f32::from(row) * 0.46,
                (f32::from(place) - f32::from(row + 1) / 2.0) * 0.52,
            );
            Vec2::new(ROW, 0.5).rotate(in_notch) * -own_side(seat)
        }
    }
}
