//! Which points the players start from.

use super::Point;
use crate::Seat;

/// How many play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TableSize {
    /// Red alone.
    Solitaire = 1,
    /// Two, face to face.
    #[default]
    Two = 2,
    /// Three, each racing to an empty point.
    Three = 3,
    /// Two pairs, face to face.
    Four = 4,
    /// One in every point.
    Six = 6,
}

impl TableSize {
    /// Every size, smallest first.
    pub const ALL: [Self; 5] = [Self::Solitaire, Self::Two, Self::Three, Self::Four, Self::Six];

    /// The table for `players`, if the star seats that many.
    pub fn new(players: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.players() == players)
    }

    /// The number of seats.
    pub const fn players(self) -> usize {
        self as usize
    }

    /// The seats in turn order.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::all(self.players())
    }

    /// The point where `seat` starts.
    pub const fn start(self, seat: Seat) -> Point {
        // Constant divisors spare the searches a division.
        let nth = seat.index();
        Point::ALL[match self {
            Self::Solitaire => 0,
            Self::Two => [0, 3][nth % 2],
            Self::Three => [0, 2, 4][nth % 3],
            Self::Four => [0, 1, 3, 4][nth % 4],
            Self::Six => nth % 6,
        }]
    }

    /// The point that `seat` races to.
    pub const fn far_point(self, seat: Seat) -> Point {
        self.start(seat).opposite()
    }
}
