//! Chance that repeats on every platform.

use rand_pcg::{Pcg32, rand_core::Rng as _};

/// A seeded PCG generator.
///
/// It maps to ranges by itself, in 32 bits, so that neither a platform's word size nor a new
/// release of `rand` can change a seeded game.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// A generator whose numbers depend on `seed` alone.
    pub fn new(seed: u64) -> Self {
        Self::for_position(seed, [])
    }

    /// A generator whose numbers depend on `seed` and on the `words` that describe a position.
    pub(crate) fn for_position(seed: u64, words: impl IntoIterator<Item = u64>) -> Self {
        let state = words.into_iter().fold(scramble(seed), |state, word| scramble(state ^ word));
        Self(Pcg32::new(state, 0))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, unless there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// The SplitMix64 finaliser: neighbouring inputs give unrelated outputs.
pub(crate) const fn scramble(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
