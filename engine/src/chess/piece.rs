//! The two sides and their men.

use std::{fmt, ops::Not};

use super::Cells;
use crate::Seat;

/// White or Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Starts in the south and moves first.
    White,
    /// Starts in the north.
    Black,
}

impl Side {
    /// Both, in turn order.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The side's place at the table.
    pub const fn seat(self) -> Seat {
        match self {
            Self::White => Seat::FIRST,
            Self::Black => Seat::SECOND,
        }
    }

    /// The side that plays from `seat`.
    pub fn at(seat: Seat) -> Self {
        if seat == Seat::FIRST { Self::White } else { Self::Black }
    }

    /// Where the side places its pieces, and where the other side's pawns promote.
    pub const fn back_rank(self) -> Cells {
        match self {
            Self::White => const { Cells::numbered([4, 11, 17, 22, 28]) },
            Self::Black => const { Cells::numbered([10, 16, 21, 27, 34]) },
        }
    }

    /// Where the side's pawns start.
    pub const fn pawn_rank(self) -> Cells {
        match self {
            Self::White => const { Cells::numbered([5, 12, 18, 23, 29]) },
            Self::Black => const { Cells::numbered([9, 15, 20, 26, 33]) },
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::White => "White",
            Self::Black => "Black",
        })
    }
}

/// What kind of man it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Moves one cell in any direction.
    King,
    /// Slides in all six directions.
    Queen,
    /// Slides up and down.
    Rook,
    /// Slides along the four diagonals.
    Bishop,
    /// Leaps two cells one way, then one turned by 60°.
    Knight,
    /// Moves forward and captures diagonally forward.
    Pawn,
}

impl Role {
    /// Every role.
    pub const ALL: [Self; 6] =
        [Self::King, Self::Queen, Self::Rook, Self::Bishop, Self::Knight, Self::Pawn];
    /// The five that each player places.
    pub const PLACED: [Self; 5] = [Self::King, Self::Queen, Self::Rook, Self::Bishop, Self::Knight];
    /// What a pawn may become.
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The capital letter that text forms use.
    pub const fn letter(self) -> char {
        b"KQRBNP"[self as usize] as char
    }

    /// The role written as `letter`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())
    }
}

/// The role's name, in lower case.
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["king", "queen", "rook", "bishop", "knight", "pawn"][*self as usize])
    }
}

/// One man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// How it moves.
    pub role: Role,
}
