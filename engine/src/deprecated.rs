//! Released names, kept so that programs written with them still compile.
#![allow(deprecated)]

use crate::{
    Game,
    coach::{Exercise, Feedback},
};

/// Now [`Rng`](crate::Rng).
#[deprecated(note = "renamed to `Rng`")]
pub type Dice = crate::Rng;

/// Now [`SearchResult`](crate::SearchResult).
#[deprecated(note = "renamed to `SearchResult`")]
pub type Thought<M> = crate::SearchResult<M>;

/// Now [`Feedback`].
#[deprecated(note = "renamed to `Feedback`")]
pub type Progress = Feedback;

impl Exercise {
    /// Now [`Exercise::feedback`].
    #[deprecated(note = "renamed to `feedback`")]
    pub fn progress(&self, game: &Game) -> Feedback {
        self.feedback(game)
    }
}
