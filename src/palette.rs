//! The players' colours, shared by the table and the panels.

use bevy::prelude::*;
use starboard_engine::{Position, Seat, checkers::Point, chess::Side};

/// The colour that a seat plays with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Livery {
    pub(crate) name: &'static str,
    pub(crate) colour: Srgba,
}

/// By starting point. They differ in lightness as well as in hue.
const MARBLES: [Livery; 6] = [
    livery("Red", 0xe02826),
    livery("White", 0xf4f0e6),
    livery("Green", 0x2fb862),
    livery("Blue", 0x2f7df0),
    livery("Yellow", 0xfac81e),
    livery("Violet", 0x742cb4),
];

const fn livery(name: &'static str, hex: u32) -> Livery {
    let [_, red, green, blue] = hex.to_be_bytes();
    Livery {
        name,
        colour: Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0),
    }
}

impl Livery {
    pub(crate) fn of(position: &Position, seat: Seat) -> Self {
        match position {
            Position::Checkers(race) => Self::of_point(race.size().start(seat)),
            Position::Chess(_) => Self::of_side(Side::at(seat)),
        }
    }

    pub(crate) const fn of_point(point: Point) -> Self {
        MARBLES[point.index()]
    }

    pub(crate) const fn of_side(side: Side) -> Self {
        match side {
            Side::White => livery("White", 0xf2e6cb),
            Side::Black => livery("Black", 0x3a3432),
        }
    }
}
