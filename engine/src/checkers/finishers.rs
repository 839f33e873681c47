//! Who has finished, where play goes on.

use crate::{Seat, Seats};

/// Seats in the order that they finished. Each takes three bits, the first the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Finishers(u32);

impl Finishers {
    pub(super) fn iter(self) -> impl Iterator<Item = Seat> {
        (0..).map_while(move |place| {
            Seat::new(((self.0 >> (3 * place)) as usize & 7).checked_sub(1)?)
        })
    }

    pub(super) fn seats(self) -> Seats {
        self.iter().collect()
    }

    /// Adds `seat`, which must not have finished.
    pub(super) fn push(&mut self, seat: Seat) {
        self.0 |= (seat.number() as u32) << (3 * self.iter().count());
    }
}
