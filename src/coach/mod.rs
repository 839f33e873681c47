//! Hints, the study board, review, lessons, puzzles and the editor. Nothing here draws.

mod analysis;
mod editor;
mod exercise;
mod hint;
mod lessons;
mod puzzles;
mod rating;
mod review;
mod solitaire;

pub(crate) use analysis::{Analysis, Pane};
use bevy::prelude::*;
pub(crate) use editor::{Editor, Tool};
pub(crate) use exercise::{Assignment, Stage, Task, Words};
pub(crate) use hint::{Hint, HintWanted};
pub(crate) use lessons::{Lesson, Lessons};
pub(crate) use puzzles::{Library, Pick};
pub(crate) use rating::note_help;
pub(crate) use review::Reviewing;
pub(crate) use solitaire::is_solitaire;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        analysis::plugin,
        puzzles::plugin,
        lessons::plugin,
        exercise::plugin,
        editor::plugin,
        hint::plugin,
        rating::plugin,
        review::plugin,
        solitaire::plugin,
    ));
}
