//! Setting a step of a lesson or a puzzle, and answering each try at it.

use std::{collections::BTreeMap, error::Error};

use bevy::prelude::*;
use starboard_engine::{
    Kind, Match, Mode,
    coach::{Feedback, Miss},
    daily::Date,
    lineup::Spot,
};

use super::{Hint, Lessons, Library, Pick, analysis::PaneSystems, puzzles::Chosen};
use crate::{
    PlatformInfo,
    language::{Text, ToText, say},
    play::{ActiveMatch, Change, Guidance},
    schedule::AppSystems,
    states::Screen,
    storage::Progress,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    let is_news = on_message::<Change>.or_eager(resource_changed::<Hint>);
    let answer = (answer_try.run_if(on_message::<Change>), keep_score.run_if(is_news)).chain();
    app.add_systems(
        Update,
        answer.after(PaneSystems).in_set(AppSystems::Coach).run_if(in_state(Screen::Exercise)),
    );
}

/// Something to solve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Lesson { kind: Kind, lesson: usize, step: usize },
    Puzzle { kind: Kind, pick: Pick },
}

impl Task {
    pub(crate) fn next(self, lessons: &Lessons) -> Option<Self> {
        match self {
            Self::Lesson { kind, lesson, step }
                if step + 1 < lessons.of(kind)[lesson].steps.len() =>
            {
                Some(Self::Lesson { kind, lesson, step: step + 1 })
            }
            Self::Lesson { kind, lesson, .. } => (lesson + 1 < lessons.of(kind).len())
                .then_some(Self::Lesson { kind, lesson: lesson + 1, step: 0 }),
            Self::Puzzle { kind, pick: Pick::OfTheDay } => {
                Some(Self::Puzzle { kind, pick: Pick::Any })
            }
            Self::Puzzle { .. } => Some(self),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Stage {
    #[default]
    Asking,
    OnTrack,
    Wrong(Text),
    Solved,
}

/// The task on the table, and its words.
#[derive(Resource)]
pub(crate) struct Assignment {
    pub(crate) task: Task,
    pub(crate) words: Words,
    pub(crate) stage: Stage,
    /// Whether a hint has given a move away, so that a puzzle is to come back.
    pub(crate) was_shown: bool,
    rating: Option<i32>,
    lit: Vec<Spot>,
}

#[derive(Default)]
pub(crate) struct Words {
    pub(crate) title: Text,
    /// Where it comes in its series.
    pub(crate) place: Text,
    pub(crate) question: Text,
    pub(crate) praise: Text,
    /// What is said of a wrong move, by its text in the protocol's form.
    wrong: BTreeMap<String, Text>,
    /// What is said of any other. Without it, the engine explains.
    otherwise: Option<Text>,
}

impl Assignment {
    fn new(task: Task, words: Words) -> Self {
        Self { task, words, stage: Stage::Asking, was_shown: false, rating: None, lit: Vec::new() }
    }

    /// A step of a lesson, and the match to solve it in.
    pub(crate) fn lesson(
        kind: Kind,
        lesson: usize,
        step: usize,
        lessons: &Lessons,
    ) -> Result<(Self, Match), Box<dyn Error>> {
        let (all, steps) = (lessons.of(kind), &lessons.of(kind)[lesson].steps);
        let part = (steps.len() > 1).then(|| say!(step_of, step = step + 1, steps = steps.len()));
        let (written, said) =
            (&steps[step], |part: &str| all[lesson].text(kind, &format!("-{}-{part}", step + 1)));
        let wrong = written
            .wrong
            .iter()
            .zip(1..)
            .map(|(mv, nth)| (mv.clone(), said(&format!("wrong-{nth}"))));
        let words = Words {
            title: all[lesson].title(kind),
            place: say!(nth_lesson, lesson = lesson + 1, lessons = all.len()).dot(part),
            question: said("task"),
            praise: said("done"),
            wrong: wrong.collect(),
            otherwise: written.otherwise.then(|| said("otherwise")),
        };
        let assignment = Self {
            lit: written.lit(kind),
            ..Self::new(Task::Lesson { kind, lesson, step }, words)
        };
        Ok((assignment, Match::exercise(written.exercise(kind)?)))
    }

    /// The next puzzle and the match to solve it in, unless none is left.
    pub(crate) fn puzzle(
        kind: Kind,
        pick: Pick,
        library: &Library,
        progress: &Progress,
        today: Date,
    ) -> Option<(Self, Match)> {
        let (puzzle, rating, [title, place, question, praise]) = match library
            .choose(kind, pick, progress, today)?
        {
            Chosen::Rated(it) => (it.puzzle.clone(), Some(it.rating), wording::puzzle(&it, pick)),
            Chosen::Blunder(it, played) => {
                (it.clone(), None, wording::blunder(&it.exercise.position, played))
            }
        };
        let words = Words { title, place, question, praise, ..default() };
        Some((
            Self { rating, ..Self::new(Task::Puzzle { kind, pick }, words) },
            Match::exercise(puzzle),
        ))
    }
}

fn answer_try(
    mut assignment: ResMut<Assignment>,
    active: Res<ActiveMatch>,
    mut guidance: ResMut<Guidance>,
) {
    let Mode::Exercise(attempt) = active.live().mode() else { return };
    let (game, words) = (active.live().game(), &assignment.words);
    assignment.stage = match (attempt.feedback(), game.moves().last()) {
        (Some(Feedback::Wrong(miss)), Some(mv)) => {
            let written = words.wrong.get(&mv.to_string()).or(words.otherwise.as_ref());
            Stage::Wrong(written.cloned().unwrap_or_else(|| match (miss, assignment.task) {
                (Miss::NotAsked, Task::Puzzle { .. }) => say!(there_is_better),
                _ => miss.to_text(),
            }))
        }
        (Some(Feedback::OnTrack(_)), _) => Stage::OnTrack,
        (Some(Feedback::Solved), _) => Stage::Solved,
        _ => assignment.stage.clone(),
    };
    if game.moves().is_empty() {
        *guidance =
            Guidance { about: Some(active.revision()), spots: assignment.lit.clone(), ..default() };
    }
}

/// Only a first try with no hint counts for the rating, and a puzzle that was shown is not solved.
fn keep_score(
    (mut assignment, mut progress): (ResMut<Assignment>, ResMut<Progress>),
    (active, hint): (Res<ActiveMatch>, Res<Hint>),
    (lessons, platform): (Res<Lessons>, Res<PlatformInfo>),
) {
    let Mode::Exercise(attempt) = active.live().mode() else { return };
    let (position, told) = (&attempt.puzzle().exercise.position, hint.told(&active));
    let is_solved = assignment.stage == Stage::Solved;
    if let Task::Lesson { kind, lesson, step } = assignment.task {
        let lesson = &lessons.of(kind)[lesson];
        if is_solved && step + 1 == lesson.steps.len() {
            progress.finish_lesson(kind, &lesson.id);
        }
        return;
    }
    let has_slipped = told > 0 || matches!(assignment.stage, Stage::Wrong(_));
    if let Some(rating) = assignment.rating.filter(|_| has_slipped || is_solved) {
        progress.training.note_try(position, rating, !has_slipped, platform.today);
    }
    if told > 1 {
        assignment.was_shown = true;
        progress.training.defer(position, platform.today);
    }
    if is_solved && !assignment.was_shown {
        progress.solve_puzzle(position);
    }
}
