//! The places of a table, on the board and beside it.

use crate::{
    Kind, Seat,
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

impl Spot {
    /// The hole or cell that bears `number` on the board of `kind`.
    pub fn numbered(kind: Kind, number: u8) -> Option<Self> {
        match kind {
            Kind::Checkers => Hole::new(number).map(Self::Hole),
            Kind::Chess => Cell::new(number).map(Self::Cell),
        }
    }

    /// Every hole or cell of the board of `kind`.
    pub fn all(kind: Kind) -> impl Iterator<Item = Self> {
        (1..).map_while(move |number| Self::numbered(kind, number))
    }
}

impl crate::Objection {
    /// The holes that it names by number. Cells always show theirs.
    pub fn holes(&self) -> Vec<Spot> {
        use crate::{
            MoveError::Checkers,
            checkers::MoveError::{BrokenChain, Empty, NotYours, Taken, Unreachable},
        };
        match *self {
            Self::Illegal(Checkers(Empty(hole) | NotYours(hole) | Taken(hole)))
            | Self::NoResting { to: hole, .. } => vec![Spot::Hole(hole)],
            Self::Illegal(Checkers(Unreachable(from, to) | BrokenChain(from, to))) => {
                vec![Spot::Hole(from), Spot::Hole(to)]
            }
            _ => Vec::new(),
        }
    }
}
