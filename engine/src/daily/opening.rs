//! Which four moves a date begins with.

use std::{collections::HashSet, sync::LazyLock};

use jiff::civil::{Date, date};

use super::opponent::forward_moves;
use crate::{
    Rng, Seat,
    checkers::{Hole, Holes, Move, Point, Position, TableSize},
};

/// The single moves that are already played when the day's game begins.
pub const OPENING_MOVES: usize = 4;
const FIRST_DAY: Date = date(2026, 1, 1);
const LEAST_GAIN: i32 = 4;

/// Every fair opening once, in a fixed shuffled order. The days go round it.
static CALENDAR: LazyLock<Vec<[Move; OPENING_MOVES]>> = LazyLock::new(|| {
    let starts = sensible_starts();
    let mut openings: Vec<_> = (starts.iter())
        .flat_map(|red| starts.iter().map(move |blue| (red, blue)))
        .filter(|(red, blue)| red.gain == blue.gain && red.next_gain >= blue.next_gain)
        .map(|(Start { moves: red, .. }, Start { moves: blue, .. })| {
            [red[0], across(blue[0]), red[1], across(blue[1])]
        })
        .collect();
    Rng::new(0).shuffle(&mut openings);
    openings
});

pub(super) fn of(date: Date) -> [Move; OPENING_MOVES] {
    let days = date.duration_since(FIRST_DAY).as_hours() / 24;
    CALENDAR[days.rem_euclid(CALENDAR.len() as i64) as usize]
}

/// Two moves from the bottom point.
struct Start {
    moves: [Move; 2],
    gain: i32,
    /// The greatest gain that they leave for the third move.
    next_gain: i32,
}

/// One way to each formation that two forward moves reach with enough gain.
fn sensible_starts() -> Vec<Start> {
    let (start, mut seen) = (Position::start(TableSize::Solitaire), HashSet::new());
    let mut starts = Vec::new();
    for first in forward_moves(&start) {
        let midway = start.after(first);
        for second in forward_moves(&midway) {
            let (end, gain) = (midway.after(second), start.gain(first) + midway.gain(second));
            let army = end.marbles(Seat::FIRST);
            if gain >= LEAST_GAIN && !seals_tip(army) && seen.insert(army) {
                let next_gain = forward_moves(&end).map(|mv| end.gain(mv)).max().unwrap_or(0);
                starts.push(Start { moves: [first, second], gain, next_gain });
            }
        }
    }
    starts
}

/// Whether the bottom tip is empty, with `army` on every hole that a step or hop enters it from.
fn seals_tip(army: Holes) -> bool {
    let tip = Point::ALL[0].tip();
    let doors = tip.neighbours() | tip.hops(tip.neighbours());
    !army.contains(tip) && (doors - army).is_empty()
}

/// The same move as the player across the board makes it.
fn across(mv: Move) -> Move {
    let opposite = |hole: Hole| Hole::at(Hole::COUNT - 1 - hole.index());
    match mv {
        Move::Marble { from, to } => Move::Marble { from: opposite(from), to: opposite(to) },
        Move::Pass => Move::Pass,
    }
}
