//! The transposition table: what one search has already learnt about a position.

use super::{Window, value::is_decisive};

const FEWEST_SLOTS: u64 = 1 << 8;
/// Eight megabytes.
const MOST_SLOTS: u64 = 1 << 20;
/// A slot holds 24 bits of key above the bounds, depth, move and value.
const KEY_SHIFT: u32 = 40;
const AT_LEAST: u64 = 1 << 39;
const AT_MOST: u64 = 1 << 38;
const DEEPEST: i32 = 63;

/// The result of searching one position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// The best move, in the game's own code; zero if no move stood out.
    pub(crate) mv: u16,
    pub(crate) value: i32,
    pub(crate) depth: i32,
    /// The window that it was searched in, which tells whether the value is only a bound.
    pub(crate) window: Window,
}

impl Entry {
    /// Whether the entry makes a search to `depth` in `window` needless.
    pub(crate) fn settles(&self, depth: i32, window: Window) -> bool {
        let high_enough = self.value > self.window.alpha && self.value >= window.beta;
        let low_enough = self.value < self.window.beta && self.value <= window.alpha;
        self.depth >= depth && (high_enough || low_enough)
    }
}

pub(crate) struct TranspositionTable(Vec<u64>);

impl TranspositionTable {
    /// An empty table, no larger than a search of `nodes` can use.
    pub(crate) fn new(nodes: u64) -> Self {
        Self(vec![0; nodes.clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two() as usize])
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    /// What is known of the position with `key`, met `ply` single moves after the root.
    pub(crate) fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let slot = self.0[self.index(key)];
        if slot == 0 || (slot ^ key) >> KEY_SHIFT != 0 {
            return None;
        }
        let value = hasten((slot as i16).into(), -(ply as i32));
        let window = Window {
            alpha: value - i32::from(slot & AT_LEAST != 0),
            beta: value + i32::from(slot & AT_MOST != 0),
        };
        Some(Entry { mv: (slot >> 16) as u16, value, depth: (slot >> 32) as i32 & DEEPEST, window })
    }

    /// Keeps `entry` in place of whatever shared its slot.
    pub(crate) fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let Entry { mv, value, depth, window } = entry;
        let index = self.index(key);
        self.0[index] = key >> KEY_SHIFT << KEY_SHIFT
            | if value > window.alpha { AT_LEAST } else { 0 }
            | if value < window.beta { AT_MOST } else { 0 }
            | (depth.clamp(0, DEEPEST) as u64) << 32
            | u64::from(mv) << 16
            | u64::from(hasten(value, ply as i32) as u16);
    }
}

/// Brings a forced result `plies` nearer. The table counts from the position, not the root.
fn hasten(value: i32, plies: i32) -> i32 {
    if is_decisive(value) { value + value.signum() * plies } else { value }
}
