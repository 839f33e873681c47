//! Seats as messages number them, from 1.

use serde::{Deserialize, Serialize};
use starboard_engine::Seat;

/// A seat in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct SeatNumber(pub Seat);

impl TryFrom<usize> for SeatNumber {
    type Error = String;

    fn try_from(number: usize) -> Result<Self, String> {
        let seat = number.checked_sub(1).and_then(Seat::new);
        seat.map(Self).ok_or_else(|| format!("there is no seat {number}; they count from 1"))
    }
}

impl From<SeatNumber> for usize {
    fn from(SeatNumber(seat): SeatNumber) -> Self {
        seat.number()
    }
}

/// A set of seats as a list of their numbers, for `#[serde(with)]`.
pub(crate) mod list {
    use serde::{Deserialize, Deserializer, Serializer};
    use starboard_engine::Seats;

    use super::SeatNumber;

    pub(crate) fn serialize<S: Serializer>(seats: &Seats, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(seats.iter().map(SeatNumber))
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Seats, D::Error> {
        Ok(Vec::deserialize(input)?.into_iter().map(|SeatNumber(seat)| seat).collect())
    }
}
