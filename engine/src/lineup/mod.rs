//! Both games in the terms of a table: spots, men that keep their identity, and routes.
//!
//! With these, picking, animation and highlights are written once.

mod men;
mod routes;
mod sketch;

pub use men::{Figure, Man, men};
pub use routes::Route;
pub use sketch::Sketch;

use crate::{
    Seat,
    checkers::Hole,
    chess::{Cell, Role},
};

/// Somewhere that a man can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// On the Star Checkers board.
    Hole(Hole),
    /// On the Starchess board.
    Cell(Cell),
    /// Beside the board, waiting to be placed.
    Hand(Seat, Role),
    /// Beside the board, as the captured man of this seat with this many taken before it.
    Taken(Seat, u8),
}
