//! What a position is worth to the side to move, inside a search.

use crate::Score;

/// The value of having won. A win that is `n` single moves away is worth `n` less.
pub(crate) const WIN: i32 = 30_000;
/// No evaluation is greater, and no forced win is less.
pub(crate) const MOST: i32 = WIN - 1_000;

/// The value of losing `ply` single moves after the root.
pub(crate) const fn loss(ply: usize) -> i32 {
    ply as i32 - WIN
}

/// Whether `value` is a forced win or loss.
pub(crate) const fn is_decisive(value: i32) -> bool {
    value.abs() > MOST
}

/// `value` as it is reported, given how many of its units make a hundredth.
pub(crate) const fn report(value: i32, per_hundredth: i32) -> Score {
    if is_decisive(value) {
        Score::Mate(value.signum() * ((WIN - value.abs() + 1) / 2))
    } else {
        Score::Centipawns(value / per_hundredth)
    }
}

/// The values worth telling apart: those above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) alpha: i32,
    pub(crate) beta: i32,
}

impl Window {
    pub(crate) const FULL: Self = Self { alpha: -WIN, beta: WIN };

    /// The window that only asks whether a value exceeds `alpha`.
    pub(crate) const fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// Whether an exact value can fall inside, as on the best line.
    pub(crate) const fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// The same window, seen by the other side.
impl std::ops::Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
