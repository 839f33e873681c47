//! Hints, review, lessons, puzzles and the editor. Nothing here draws.

mod editor;
mod exercise;
mod hint;
mod lessons;
mod rating;
mod review;
mod solitaire;

use bevy::prelude::*;
pub(crate) use editor::Editor;
pub(crate) use exercise::{Study, StudyState, Task};
pub(crate) use hint::{Hint, HintWanted};
pub(crate) use lessons::{Lesson, Lessons};
pub(crate) use rating::note_help;
pub(crate) use review::Reviewing;
pub(crate) use solitaire::is_solitaire;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        lessons::plugin,
        exercise::plugin,
        editor::plugin,
        hint::plugin,
        rating::plugin,
        review::plugin,
        solitaire::plugin,
    ));
}
