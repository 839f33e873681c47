//! The players' colours and symbols, shared by the table and the panels.

use std::f32::consts::TAU;

use bevy::prelude::*;
use starboard_engine::{Colour, Game, Kind, Seat, chess::Side};

use crate::language::words;

/// The colour that a seat plays with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeatColour {
    owner: Owner,
    pub(crate) colour: Srgba,
    symbol: Symbol,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Owner {
    Marbles(Colour),
    Side(Side),
}

words! {
    SeatColour: |it| match it.owner {
        Owner::Marbles(colour) => colour.to_text(),
        Owner::Side(side) => side.to_text(),
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Symbol {
    None,
    Triangle,
    Disc,
    Cross,
    Square,
    Star,
    Bar,
}

/// By [`Colour`]. They differ in lightness as well as in hue.
const MARBLES: [SeatColour; 6] = [
    colours(Owner::Marbles(Colour::Red), 0xdc2420, Symbol::Triangle),
    colours(Owner::Marbles(Colour::White), 0xf3f4f0, Symbol::Disc),
    colours(Owner::Marbles(Colour::Green), 0x2cbe7c, Symbol::Cross),
    colours(Owner::Marbles(Colour::Blue), 0x2f71ea, Symbol::Square),
    colours(Owner::Marbles(Colour::Yellow), 0xfbcf1e, Symbol::Star),
    colours(Owner::Marbles(Colour::Violet), 0x70249c, Symbol::Bar),
];

const fn colours(owner: Owner, colour: u32, symbol: Symbol) -> SeatColour {
    SeatColour { owner, colour: hex(colour), symbol }
}

/// A colour written as in CSS.
pub(crate) const fn hex(colour: u32) -> Srgba {
    let [_, red, green, blue] = colour.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

impl SeatColour {
    pub(crate) fn of(game: &Game, seat: Seat) -> Self {
        match game.kind() {
            Kind::Checkers => Self::of_marbles(game.colour(seat)),
            Kind::Chess => Self::of_side(Side::at(seat)),
        }
    }

    pub(crate) const fn of_marbles(colour: Colour) -> Self {
        MARBLES[colour as usize]
    }

    pub(crate) const fn of_side(side: Side) -> Self {
        match side {
            Side::White => colours(Owner::Side(side), 0xeedfc0, Symbol::None),
            Side::Black => colours(Owner::Side(side), 0x352c27, Symbol::None),
        }
    }

    /// What its symbol is drawn in.
    pub(crate) fn ink(self) -> Srgba {
        if self.colour.luminance() > 0.3 { hex(0x14100c) } else { Srgba::WHITE }
    }

    /// The corners of its symbol, within the unit circle, with y downwards.
    pub(crate) fn symbol(self) -> Vec<Vec2> {
        let round = |count: usize, radii: &[f32]| {
            let corner =
                |index| Vec2::from_angle(TAU * index as f32 / count as f32).rotate(Vec2::NEG_Y);
            (0..count).map(|index| corner(index) * radii[index % radii.len()]).collect()
        };
        let quarters = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let fourfold = |corners: &[[f32; 2]]| -> Vec<Vec2> {
            let turned = |turn: Vec2| corners.iter().map(move |&corner| turn.rotate(corner.into()));
            quarters.into_iter().flat_map(turned).collect()
        };
        match self.symbol {
            Symbol::None => Vec::new(),
            Symbol::Triangle => round(3, &[0.9]),
            Symbol::Disc => round(20, &[0.6]),
            Symbol::Star => round(10, &[0.92, 0.4]),
            Symbol::Cross => fourfold(&[[0.8, -0.22], [0.8, 0.22], [0.22, 0.22]]),
            Symbol::Square => fourfold(&[[0.56, 0.56]]),
            Symbol::Bar => {
                fourfold(&[[1.0, 1.0]]).iter().map(|it| it * Vec2::new(0.84, 0.24)).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rows, in linear RGB, of Machado, Oliveira and Fernandes (2009) at full severity.
    const VISIONS: [(&str, [[f32; 3]; 3]); 4] = [
        ("typical vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
        ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
        ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
        ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
    ];

    #[test]
    fn the_marbles_stay_apart_under_colour_blindness() {
        for (vision, rows) in VISIONS {
            let seen = |colours: &SeatColour| {
                let colour = LinearRgba::from(colours.colour).to_vec3();
                let light = rows.map(|row| Vec3::from(row).dot(colour).clamp(0.0, 1.0));
                Oklaba::from(LinearRgba::from_f32_array_no_alpha(light)).to_vec3()
            };
            for (index, one) in MARBLES.iter().enumerate() {
                for other in &MARBLES[..index] {
                    let distance = seen(one).distance(seen(other));
                    assert!(
                        distance > 0.12,
                        "{vision}: {:?} and {:?}, {distance}",
                        one.owner,
                        other.owner
                    );
                }
            }
        }
    }
}
