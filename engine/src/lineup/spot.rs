//! The places of a table, on the board and beside it.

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
