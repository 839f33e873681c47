//! The table as a diagram for a page.

use bevy::prelude::*;
use starboard_art::print::{Print, PrintError};
use starboard_engine::{
    Seat,
    lineup::{Figure, Spot},
};

use super::{Layout, design::shade, wardrobe::symbol};
use crate::{language::TEXT_FONT, palette::SeatColour, play::ActiveMatch};

/// The men as they stand, seen from the nearest seat, with a mark for who is to move.
pub(crate) fn print(
    active: &ActiveMatch,
    turn: Seat,
    layout: &Layout,
) -> Result<Print, PrintError> {
    let at = |spot| layout.place(spot).xz();
    let colours = |seat| SeatColour::of(active.game(), seat);
    let spots = layout.spots().iter().copied();
    let in_hand = active.men().iter().map(|man| man.spot).filter(|it| matches!(it, Spot::Hand(..)));
    let mut print = Print::around(spots.clone().chain(in_hand).map(at), TEXT_FONT)?;
    for spot in spots {
        match spot {
            Spot::Hole(hole) => print.hole(at(spot), hole.number()),
            Spot::Cell(cell) => print.cell(at(spot), shade(cell), cell.number()),
            _ => {}
        }
    }
    for man in active.men().iter().filter(|man| !matches!(man.spot, Spot::Taken(..))) {
        let (centre, own) = (at(man.spot), colours(man.seat));
        match man.figure {
            Figure::Piece(role) => print.piece(centre, &symbol(role), man.seat == Seat::FIRST),
            Figure::Marble => {
                print.marble(centre, own.colour.to_vec3(), &own.symbol(), own.ink().to_vec3())
            }
        }
    }
    print.mover(colours(turn).colour.to_vec3());
    Ok(print)
}
