//! What a board is made from, in a form that can be sent away to have its picture painted.

use bevy::color::ColorToComponents;
use serde::{Deserialize, Serialize};
use starboard_art::{
    self as art,
    cell_board::{self, Tile},
    diagram,
    marble_board::{self, Markings},
};
use starboard_engine::{
    Colour, Game, HouseRule,
    checkers::{Hole, Point},
    chess::Cell,
    lineup::Spot,
};

use super::{Themes, plan, themes::Theme};
use crate::palette::SeatColour;

/// What tells one board from another of the same wood.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Design {
    has_cells: bool,
    /// Places in [`Colour::ALL`].
    stains: [usize; 6],
    has_large_points: bool,
}

impl Design {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            has_cells: game.start().as_chess().is_some(),
            stains: game.colours().map(|colour| colour as usize),
            has_large_points: game.start().rules().has(HouseRule::Fifteen),
        }
    }

    pub(super) fn is_plain(self) -> bool {
        self.stains.is_sorted() && !self.has_large_points
    }

    /// The board, with a picture of this `size`.
    pub(super) fn build(self, theme: &Theme, is_flat: bool, size: u32) -> art::Board {
        if self.has_cells {
            let build = if is_flat { diagram::cells } else { cell_board::build_sized };
            return build(&Cell::all().map(tile).collect::<Vec<_>>(), &theme.stock, size);
        }
        let holes: Vec<_> = Hole::all().map(Spot::Hole).map(plan).collect();
        let stain = |point: Point| {
            let colour = SeatColour::of_marbles(Colour::ALL[self.stains[point.index()]]).colour;
            (plan(Spot::Hole(point.tip())), colour.to_vec3())
        };
        let depth = if self.has_large_points { 5 } else { 4 };
        let markings =
            Markings { stains: &Point::ALL.map(stain), depth, has_rings: theme.has_rings };
        match is_flat {
            true => diagram::holes(markings, &theme.stock, size),
            false => marble_board::build_marked(&holes, markings, &theme.stock, size),
        }
    }

    /// What to ask of [`paint`].
    pub(super) fn order(self, theme: &str, is_flat: bool) -> String {
        serde_json::to_string(&(self, theme, is_flat)).expect("it holds no map")
    }
}

/// The pixels of a board's full picture. This takes many frames' time, and needs no world.
pub(crate) fn paint(order: &str) -> Vec<u8> {
    let (design, theme, is_flat): (Design, String, bool) =
        serde_json::from_str(order).expect("only the game gives orders");
    let board = design.build(Themes::default().named(&theme), is_flat, art::FULL_SIZE);
    board.texture.pixels.into_flattened()
}

fn tile(cell: Cell) -> Tile {
    Tile { place: plan(Spot::Cell(cell)), shade: shade(cell), engraving: None }
}

/// Neighbours differ in height by one or two half cells, and so always in shade.
pub(super) const fn shade(cell: Cell) -> usize {
    [1, 0, 2][cell.height().rem_euclid(3) as usize]
}
