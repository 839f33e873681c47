//! What the player has learnt, solved and scored. It only ever grows.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use starboard_engine::{Kind, Position};

use super::{RatedGames, Saves, format::Save};

const KEY: &str = "progress";

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// Each as its game's name, a slash and its id.
    lessons: BTreeSet<String>,
    /// By position, so that a new set of puzzles cannot inherit another's ticks.
    puzzles: BTreeSet<String>,
    best_crossing: Option<u32>,
    #[serde(skip_serializing_if = "RatedGames::is_empty")]
    pub(crate) rated: RatedGames,
}

impl Save for Progress {}

impl Progress {
    pub(crate) fn finish_lesson(&mut self, kind: Kind, id: &str) {
        self.lessons.insert(format!("{}/{id}", kind.name()));
    }

    pub(crate) fn has_finished(&self, kind: Kind, id: &str) -> bool {
        self.lessons.contains(&format!("{}/{id}", kind.name()))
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

    pub(crate) fn absorb(&mut self, other: Self) {
        // Saves may hold a lesson's first title, from which its id is made.
        let as_id = |it: &String| it.to_lowercase().replace(',', "").replace(' ', "-");
        self.lessons.extend(other.lessons.iter().map(as_id));
        self.puzzles.extend(other.puzzles);
        self.rated.absorb(other.rated);
        other.best_crossing.into_iter().for_each(|moves| self.cross_in(moves));
    }
}

/// Saves what is new here, and takes in what another tab has added.
pub(super) fn keep_in_step(mut progress: ResMut<Progress>, mut saves: ResMut<Saves>) {
    if progress.is_changed() || saves.vault.is_stale(KEY) {
        let stored: Progress = saves.vault.read(KEY).unwrap_or_default();
        let whole = progress.bypass_change_detection();
        whole.absorb(stored.clone());
        if *whole != stored {
            saves.vault.write(KEY, whole);
        }
    }
}
