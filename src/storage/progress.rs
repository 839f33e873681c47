//! What the player has learnt and solved. It only ever grows.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use starboard_engine::{Kind, Position};

use super::Saves;

const KEY: &str = "progress";

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// Each as its game's name, a slash and its title.
    lessons: BTreeSet<String>,
    /// By position, so that a new set of puzzles cannot inherit another's ticks.
    puzzles: BTreeSet<String>,
    best_crossing: Option<u32>,
}

impl Progress {
    pub(crate) fn finish_lesson(&mut self, kind: Kind, title: &str) {
        self.lessons.insert(format!("{}/{title}", kind.name()));
    }

    pub(crate) fn has_finished(&self, kind: Kind, title: &str) -> bool {
        self.lessons.contains(&format!("{}/{title}", kind.name()))
    }

    pub(crate) fn has_studied(&self, kind: Kind) -> bool {
        self.lessons.iter().any(|lesson| lesson.starts_with(kind.name()))
    }

    pub(crate) fn solve_puzzle(&mut self, position: &Position) {
        self.puzzles.insert(position.to_string());
    }

    pub(crate) fn has_solved(&self, position: &Position) -> bool {
        self.puzzles.contains(&position.to_string())
    }

    pub(crate) fn cross_in(&mut self, moves: u32) {
        self.best_crossing = Some(self.best_crossing.map_or(moves, |best| best.min(moves)));
    }

    /// The fewest moves in which solitaire has been won.
    pub(crate) const fn best_crossing(&self) -> Option<u32> {
        self.best_crossing
    }

    fn absorb(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
        other.best_crossing.into_iter().for_each(|moves| self.cross_in(moves));
    }
}

impl Saves {
    /// Adds `more` to the stored progress, and returns the whole.
    pub(super) fn add_progress(&mut self, more: Progress) -> Progress {
        let stored: Progress = self.vault.read(KEY).unwrap_or_default();
        let mut whole = stored.clone();
        whole.absorb(more);
        if whole != stored {
            self.vault.write(KEY, &whole);
        }
        whole
    }
}

/// Saves what is new here, and takes in what another tab or an import has added.
pub(super) fn keep_in_step(
    mut progress: ResMut<Progress>,
    mut saves: ResMut<Saves>,
    mut imports: Local<u64>,
) {
    let is_imported = std::mem::replace(&mut *imports, saves.imports) != saves.imports;
    if progress.is_changed() || is_imported || saves.vault.is_stale(KEY) {
        let whole = saves.add_progress(progress.clone());
        *progress.bypass_change_detection() = whole;
    }
}
