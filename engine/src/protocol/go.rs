//! The arguments of `go`.

use super::error::LineError;
use crate::{Limits, Seat};

/// Deeper than any count or mate search could finish, and shallow enough for the stack.
const DEEPEST: u64 = 64;
/// Milliseconds after which a bare `go` ends, on a device too slow for the level's node budget.
const SLOWEST_MOVE: u64 = 3_000;

#[derive(Debug)]
pub(super) enum Go {
    Search(Box<Search>),
    Perft(u32),
    Mate(u32),
}

#[derive(Debug, Default)]
pub(super) struct Search {
    limits: Limits,
    pub(super) infinite: bool,
    move_time: Option<u64>,
    times: [Option<u64>; Seat::MAX],
    increments: [u64; Seat::MAX],
    moves_to_go: Option<u64>,
}

impl Go {
    pub(super) fn parse(words: &[&str]) -> Result<Self, LineError> {
        let mut search = Search::default();
        let mut special = None;
        let mut words = words.iter().copied();
        while let Some(name) = words.next() {
            let mut value = || words.next().unwrap_or_default();
            match name {
                "infinite" => search.infinite = true,
                "perft" => special = Some(Self::Perft(depth(name, value(), 0)?)),
                "mate" => special = Some(Self::Mate(depth(name, value(), 1)?)),
                "depth" => {
                    search.limits.depth = Some(count(name, value())?.try_into().unwrap_or(u32::MAX))
                }
                "nodes" => search.limits.nodes = Some(count(name, value())?),
                "movetime" => search.move_time = Some(count(name, value())?),
                "movestogo" => search.moves_to_go = Some(count(name, value())?),
                _ => match (clock_seat(name, "time"), clock_seat(name, "inc")) {
                    (Some(seat), _) => search.times[seat.index()] = Some(time_left(name, value())?),
                    (_, Some(seat)) => search.increments[seat.index()] = count(name, value())?,
                    _ => return Err(LineError::unknown("argument of go", name)),
                },
            }
        }
        Ok(special.unwrap_or(Self::Search(search.into())))
    }
}

impl Search {
    /// The bounds on the search for `seat`. Given time, or `infinite`, it needs no node budget.
    pub(super) fn limits(&self, seat: Seat) -> Limits {
        let is_open_ended = self.infinite || self.time_given(seat).is_some();
        if is_open_ended && self.limits == Limits::default() { Limits::NONE } else { self.limits }
    }

    /// The milliseconds that `seat` may spend on this move.
    pub(super) fn allowance(&self, seat: Seat) -> Option<u64> {
        let is_bare = self.limits(seat) == Limits::default();
        self.time_given(seat).or(is_bare.then_some(SLOWEST_MOVE))
    }

    fn time_given(&self, seat: Seat) -> Option<u64> {
        let from_clock = self.times[seat.index()].map(|left| {
            let share = left / self.moves_to_go.unwrap_or(30).max(1);
            share.saturating_add(self.increments[seat.index()] / 2).min(left / 2)
        });
        self.move_time.map(less_overhead).into_iter().chain(from_clock).min()
    }
}

/// What is left of `millis` for searching, if the answer is to arrive in time on a busy machine.
fn less_overhead(millis: u64) -> u64 {
    millis - (20 + millis / 10).min(250).min(millis / 2)
}

/// The seat that `p1time`, `p2inc` and the like are about.
fn clock_seat(name: &str, suffix: &str) -> Option<Seat> {
    let number: usize = name.strip_prefix('p')?.strip_suffix(suffix)?.parse().ok()?;
    Seat::new(number.checked_sub(1)?)
}

fn count(name: &str, value: &str) -> Result<u64, LineError> {
    value.parse().map_err(|_| LineError::bad_value(name, value, "a whole number, 0 or more"))
}

/// Match runners report a clock that has run over as negative.
fn time_left(name: &str, value: &str) -> Result<u64, LineError> {
    if value.parse::<i64>().is_ok_and(i64::is_negative) { Ok(0) } else { count(name, value) }
}

fn depth(name: &str, value: &str, least: u64) -> Result<u32, LineError> {
    let depth = value.parse().ok().filter(|depth| (least..=DEEPEST).contains(depth));
    let expected = if least == 0 { "a number from 0 to 64" } else { "a number from 1 to 64" };
    depth.map(|depth: u64| depth as u32).ok_or_else(|| LineError::bad_value(name, value, expected))
}
