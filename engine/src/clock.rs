//! Chess clocks. They are told how much time has passed, and never look.

use std::{fmt, time::Duration};

use crate::{Seat, text::is_digits};

/// The time that each player starts with, and gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// In seconds.
    pub initial: u32,
    /// In seconds.
    pub increment: u32,
}

impl TimeControl {
    /// Reads `300+3`, or `300` for no increment.
    pub fn parse(text: &str) -> Option<Self> {
        let seconds = |text: &str| text.parse().ok().filter(|_| is_digits(text));
        let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
        let control = Self { initial: seconds(initial)?, increment: seconds(increment)? };
        (control.initial > 0).then_some(control)
    }
}

/// The form that records use, as in `300+3`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.initial, self.increment)
    }
}

/// The two clocks of a game of Starchess, to the millisecond.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Clocks {
    control: TimeControl,
    millis_left: [u64; 2],
    /// Time spent that is not yet a whole millisecond. Rounding each frame instead would add up.
    owed: [Duration; 2],
}

/// Clocks that read the same are the same, since a record keeps only the readings.
impl PartialEq for Clocks {
    fn eq(&self, other: &Self) -> bool {
        (self.control, self.millis_left) == (other.control, other.millis_left)
    }
}

impl Clocks {
    /// Both clocks at the start of a game.
    pub fn new(control: TimeControl) -> Self {
        let millis_left = [u64::from(control.initial) * 1000; 2];
        Self { control, millis_left, owed: [Duration::ZERO; 2] }
    }

    /// What the clocks were set to.
    pub const fn control(&self) -> TimeControl {
        self.control
    }

    /// The time that `seat` has left.
    pub fn left(&self, seat: Seat) -> Duration {
        Duration::from_millis(self.millis_left[seat.index() % 2])
    }

    pub(crate) fn spend(&mut self, seat: Seat, time: Duration) {
        let side = seat.index() % 2;
        let due = self.owed[side].saturating_add(time);
        let millis = due.as_millis().try_into().unwrap_or(u64::MAX);
        self.millis_left[side] = self.millis_left[side].saturating_sub(millis);
        self.owed[side] = Duration::from_nanos((due.subsec_nanos() % 1_000_000).into());
    }

    pub(crate) fn add_increment(&mut self, seat: Seat) {
        let left = &mut self.millis_left[seat.index() % 2];
        *left = left.saturating_add(u64::from(self.control.increment) * 1000);
    }

    #[must_use]
    pub(crate) fn without_increment(mut self, seat: Seat) -> Self {
        let left = &mut self.millis_left[seat.index() % 2];
        *left = left.saturating_sub(u64::from(self.control.increment) * 1000);
        self
    }

    /// Both readings in milliseconds, as in `287300 291000`.
    pub(crate) fn readings(&self) -> String {
        format!("{} {}", self.millis_left[0], self.millis_left[1])
    }

    pub(crate) fn with_readings(self, text: &str) -> Option<Self> {
        let (white, black) = text.split_once(char::is_whitespace)?;
        Some(Self { millis_left: [white.parse().ok()?, black.trim().parse().ok()?], ..self })
    }
}
