//! What the player has learnt, solved and scored. It only ever grows.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use starboard_engine::{
    Kind, Move, Position,
    coach::{Acquaintance, Exercise},
    daily::Date,
};

use super::{
    RatedGames, Saves,
    format::Save,
    training::{Training, kind_of},
};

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
    #[serde(skip_serializing_if = "Training::is_empty")]
    pub(crate) training: Training,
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

    /// How many puzzles of `kind` have been solved, in this release or another.
    pub(crate) fn solved(&self, kind: Kind) -> usize {
        self.puzzles
            .iter()
            .filter(|it| kind_of(it) == kind && !self.training.has_blunder(it))
            .count()
    }

    pub(crate) fn acquaintance(&self, position: &str, today: Date) -> Acquaintance {
        match self.puzzles.contains(position) {
            true => Acquaintance::Solved,
            false => self.training.acquaintance(position, today),
        }
    }

    /// The positions of the player's blunders that they have not put right.
    pub(crate) fn open_blunders(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.training.blunders(kind).filter(|&position| !self.puzzles.contains(position))
    }

    /// The one of those that has waited longest, and the move that was played.
    pub(crate) fn next_blunder(&self, kind: Kind) -> Option<(Exercise, Move)> {
        let mut open: Vec<_> = self.open_blunders(kind).collect();
        open.sort_by_key(|position| self.training.deferred_at(position));
        open.into_iter().find_map(|position| self.training.blunder(position))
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
        self.training.absorb(other.training);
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
