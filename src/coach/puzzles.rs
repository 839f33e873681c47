//! The puzzles, which are read when they are first wanted, and choosing among them.

use std::task::Poll;

use bevy::prelude::*;
use starboard_engine::{
    Kind, Move,
    coach::{self, Acquaintance, Puzzle, RatedPuzzle, Theme},
    daily::Date,
};

use crate::{outside::Extras, states::Screen, storage::Progress};

pub(super) fn plugin(app: &mut App) {
    let try_again = |mut library: ResMut<Library>| library.has_failed = false;
    app.init_resource::<Library>()
        .add_systems(OnEnter(Screen::Puzzles), try_again)
        .add_systems(Update, read.run_if(in_state(Screen::Puzzles)));
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    /// Empty until they have come.
    puzzles: Vec<RatedPuzzle>,
    /// Nothing more is fetched until this is cleared.
    pub(crate) has_failed: bool,
}

/// Which puzzles the next is chosen among.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pick {
    OfTheDay,
    /// All of them, and the player's blunders once those are due.
    Any,
    Theme(Theme),
    Blunder,
}

/// A puzzle, and where it comes from.
#[derive(Clone)]
pub(crate) enum Chosen {
    Rated(RatedPuzzle),
    /// With the move that the player made there.
    Blunder(Puzzle, Move),
}

impl Library {
    pub(crate) fn of(&self, kind: Kind) -> impl Iterator<Item = &RatedPuzzle> {
        self.puzzles.iter().filter(move |it| it.puzzle.exercise.position.kind() == kind)
    }

    pub(crate) fn of_the_day(&self, kind: Kind, today: Date) -> Option<&RatedPuzzle> {
        coach::puzzle_of_the_day(&self.puzzles, kind, today)
    }

    pub(super) fn choose(
        &self,
        kind: Kind,
        pick: Pick,
        progress: &Progress,
        today: Date,
    ) -> Option<Chosen> {
        let acquaintance =
            |it: &Puzzle| progress.acquaintance(&it.exercise.position.to_string(), today);
        let blunder =
            progress.next_blunder(kind).map(|(exercise, played)| (Puzzle::from(exercise), played));
        let is_wanted = |(puzzle, _): &(Puzzle, _)| {
            pick == Pick::Blunder
                || (pick == Pick::Any && acquaintance(puzzle) == Acquaintance::Due)
        };
        let rated = match (pick, blunder.filter(is_wanted)) {
            (_, Some((puzzle, played))) => return Some(Chosen::Blunder(puzzle, played)),
            (Pick::OfTheDay, _) => self.of_the_day(kind, today),
            _ => {
                let fitting =
                    self.of(kind).filter(|it| [Pick::Any, Pick::Theme(it.theme)].contains(&pick));
                coach::next_puzzle(fitting, progress.training.rating(kind), |it| {
                    acquaintance(&it.puzzle)
                })
            }
        };
        rated.cloned().map(Chosen::Rated)
    }
}

fn read(mut library: ResMut<Library>, extras: Res<Extras>) {
    if library.puzzles.is_empty()
        && !library.has_failed
        && let Poll::Ready(file) = extras("puzzles/puzzles.tsv")
    {
        let puzzles = file.and_then(|file| coach::read_puzzles(str::from_utf8(&file).ok()?).ok());
        *library = Library { has_failed: puzzles.is_none(), puzzles: puzzles.unwrap_or_default() };
    }
}
