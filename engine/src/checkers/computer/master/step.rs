//! A move with its merit.

use arrayvec::ArrayVec;

use crate::{
    Seat,
    checkers::{Hole, Move, moves::MOST_MOVES},
};

pub(super) type Steps = ArrayVec<Step, MOST_MOVES>;

/// A move, its mover, and how much it improves the mover's standing. Packed so that
/// the best step is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step(i32);

impl Step {
    const MERIT_SHIFT: u32 = 17;
    pub(super) const MOST_MERIT: i32 = i32::MAX >> Self::MERIT_SHIFT;

    pub(super) fn new(seat: Seat, from: Hole, to: Hole, merit: i32) -> Self {
        debug_assert!(merit.abs() <= Self::MOST_MERIT);
        Self(
            merit << Self::MERIT_SHIFT
                | (seat.index() << 14 | from.index() << 7 | to.index()) as i32,
        )
    }

    /// Standing still, which is all that a side with nothing worth trying does.
    pub(super) fn pass(seat: Seat) -> Self {
        Self::new(seat, Hole::at(0), Hole::at(0), 0)
    }

    pub(super) const fn merit(self) -> i32 {
        self.0 >> Self::MERIT_SHIFT
    }

    /// The two ends, for the hash table.
    pub(super) const fn code(self) -> u16 {
        self.0 as u16 & 0x3fff
    }

    pub(super) fn seat(self) -> Seat {
        Seat::new(self.0 as usize >> 14 & 7).unwrap_or(Seat::FIRST)
    }

    /// The two holes, which for a pass are the same.
    pub(super) const fn ends(self) -> (Hole, Hole) {
        (Hole::at(self.code() as usize >> 7), Hole::at(self.code() as usize & 127))
    }

    pub(super) fn mv(self) -> Move {
        let (from, to) = self.ends();
        if from == to { Move::Pass } else { Move::Marble { from, to } }
    }
}
