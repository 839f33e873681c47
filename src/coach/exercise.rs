//! Setting a step of a lesson or a puzzle, and answering each try at it.

use std::{collections::BTreeMap, error::Error};

use bevy::prelude::*;
use starboard_engine::{
    Kind, Match, Mode,
    coach::{self, Exercise, Feedback, Goal},
    lineup::Spot,
};

use super::Lessons;
use crate::{
    notice::sentence,
    palette::SeatColour,
    play::{ActiveMatch, Change, Guidance},
    schedule::AppSystems,
    states::Screen,
    storage::Progress,
};

pub(super) fn plugin(app: &mut App) {
    let is_news = on_message::<Change>.and_eager(in_state(Screen::Exercise));
    app.add_systems(Update, answer_try.in_set(AppSystems::Coach).run_if(is_news));
}

/// Something to study, by its indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Lesson { kind: Kind, lesson: usize, step: usize },
    Puzzle { kind: Kind, number: usize },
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
            Self::Puzzle { kind, number } => (number + 1 < coach::puzzles(kind).len())
                .then_some(Self::Puzzle { kind, number: number + 1 }),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StudyState {
    Asking,
    OnTrack,
    Wrong(String),
    Solved,
}

/// The words of the task on the table.
#[derive(Resource)]
pub(crate) struct Study {
    pub(crate) task: Task,
    pub(crate) title: String,
    /// Where it comes in its series.
    pub(crate) place: String,
    pub(crate) question: String,
    pub(crate) praise: String,
    pub(crate) state: StudyState,

    lit: Vec<Spot>,
    wrong: BTreeMap<String, String>,
    otherwise: Option<String>,
}

impl Study {
    /// The words of `task`, and the match to solve it in.
    pub(crate) fn new(task: Task, lessons: &Lessons) -> Result<(Self, Match), Box<dyn Error>> {
        let exercise = match task {
            Task::Lesson { kind, lesson, step } => {
                lessons.of(kind)[lesson].steps[step].exercise(kind)?
            }
            Task::Puzzle { kind, number } => coach::puzzles(kind)[number].exercise.clone(),
        };
        let study = match task {
            Task::Lesson { kind, lesson, step } => {
                let (all, steps) = (lessons.of(kind), &lessons.of(kind)[lesson].steps);
                let part = if steps.len() > 1 {
                    format!(" · step {} of {}", step + 1, steps.len())
                } else {
                    String::new()
                };
                let written = &steps[step];
                Self {
                    title: all[lesson].title.clone(),
                    place: format!("Lesson {} of {}{part}", lesson + 1, all.len()),
                    question: written.say.clone(),
                    praise: written.done.clone(),
                    lit: written.lit(kind),
                    wrong: written.wrong.clone(),
                    otherwise: written.otherwise.clone(),
                    ..Self::plain(task, &exercise)
                }
            }
            Task::Puzzle { kind, number } => Self {
                place: format!("Puzzle {} of {}", number + 1, coach::puzzles(kind).len()),
                ..Self::plain(task, &exercise)
            },
        };
        Ok((study, Match::exercise(exercise)))
    }

    fn plain(task: Task, exercise: &Exercise) -> Self {
        let mover = SeatColour::of(&exercise.game(), exercise.position.turn()).name;
        let (title, question) = match exercise.goal {
            Goal::Mate(1) => ("Mate in 1".into(), format!("{mover} to move, and give checkmate.")),
            Goal::Mate(moves) => (
                format!("Mate in {moves}"),
                format!("{mover} to move, and mate in {moves} against any defence."),
            ),
            Goal::Finish(moves) => {
                (format!("Finish in {moves}"), format!("Fill the top point in {moves} moves."))
            }
            _ => ("Longest chain".into(), format!("Find the chain of most hops that {mover} has.")),
        };
        Self {
            task,
            title,
            place: String::new(),
            question,
            praise: "Solved.".into(),
            state: StudyState::Asking,

            lit: Vec::new(),
            wrong: BTreeMap::new(),
            otherwise: None,
        }
    }
}

fn answer_try(
    mut study: ResMut<Study>,
    (active, lessons): (Res<ActiveMatch>, Res<Lessons>),
    (mut progress, mut guidance): (ResMut<Progress>, ResMut<Guidance>),
) {
    let Mode::Exercise(attempt) = active.live().mode() else { return };
    let game = active.live().game();
    study.state = match (attempt.feedback(), game.moves().last()) {
        (Some(Feedback::Wrong(miss)), Some(mv)) => {
            let written = study.wrong.get(&mv.to_string()).or(study.otherwise.as_ref());
            StudyState::Wrong(written.cloned().unwrap_or_else(|| sentence(miss)))
        }
        (Some(Feedback::OnTrack(_)), _) => StudyState::OnTrack,
        (Some(Feedback::Solved), _) => StudyState::Solved,
        _ => study.state.clone(),
    };
    match study.task {
        _ if study.state != StudyState::Solved => {}
        Task::Lesson { kind, lesson, step } if step + 1 == lessons.of(kind)[lesson].steps.len() => {
            progress.finish_lesson(kind, &lessons.of(kind)[lesson].id);
        }
        Task::Lesson { .. } => {}
        Task::Puzzle { .. } => progress.solve_puzzle(game.start()),
    }
    if game.moves().is_empty() {
        *guidance =
            Guidance { about: Some(active.revision()), spots: study.lit.clone(), ..default() };
    }
}
