//! Setting a step of a lesson or a puzzle, and answering each try at it.

use std::{collections::BTreeMap, error::Error, time::Duration};

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::{
    Game, Kind, Move,
    coach::{self, Exercise, Feedback, Goal},
    lineup::Spot,
};

use super::Lessons;
use crate::{
    notice::sentence,
    palette::SeatColour,
    play::{ActiveMatch, Change, Guidance, Intent, Pace},
    schedule::AppSystems,
    storage::Progress,
};

pub(super) fn plugin(app: &mut App) {
    let is_studying =
        resource_exists::<Study>.and_then(|active: Res<ActiveMatch>| active.is_exercise());
    app.add_systems(
        Update,
        (judge_try.in_set(AppSystems::Coach), follow_up.in_set(AppSystems::Turn))
            .run_if(is_studying),
    );
}

/// How long a wrong move stays on the table, so that its explanation can be seen to be true.
const WRONG_PAUSE: Duration = Duration::from_millis(1300);
const DEFENCE_PAUSE: Duration = Duration::from_millis(350);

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
pub(crate) enum Stage {
    Asking,
    OnTrack,
    Wrong(String),
    Solved,
}

/// The task on the table.
#[derive(Resource)]
pub(crate) struct Study {
    pub(crate) task: Task,
    pub(crate) title: String,
    /// Where it comes in its series.
    pub(crate) place: String,
    pub(crate) question: String,
    pub(crate) praise: String,
    pub(crate) stage: Stage,
    pub(super) exercise: Exercise,
    lit: Vec<Spot>,
    wrong: BTreeMap<String, String>,
    otherwise: Option<String>,
    /// The moves that are right so far.
    game: Game,
    /// What the table does once it has been still for that long.
    pending: Option<(Duration, FollowUp)>,
}

enum FollowUp {
    Defend(Move),
    TakeBack,
}

impl Study {
    pub(crate) fn new(task: Task, lessons: &Lessons) -> Result<Self, Box<dyn Error>> {
        Ok(match task {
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
                    ..Self::plain(task, written.exercise(kind)?)
                }
            }
            Task::Puzzle { kind, number } => Self {
                place: format!("Puzzle {} of {}", number + 1, coach::puzzles(kind).len()),
                ..Self::plain(task, coach::puzzles(kind)[number].exercise.clone())
            },
        })
    }

    fn plain(task: Task, exercise: Exercise) -> Self {
        let mover = SeatColour::of(&exercise.position, exercise.position.turn()).name;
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
            stage: Stage::Asking,
            game: exercise.game(),
            exercise,
            lit: Vec::new(),
            wrong: BTreeMap::new(),
            otherwise: None,
            pending: None,
        }
    }

    pub(crate) fn open_saved(&self) -> ActiveMatch {
        ActiveMatch::exercise(self.exercise.game())
    }

    /// Whether the table is waiting for the learner.
    pub(crate) fn is_open(&self) -> bool {
        self.pending.is_none() && self.stage != Stage::Solved
    }
}

fn judge_try(
    mut changes: MessageReader<Change>,
    mut study: ResMut<Study>,
    mut active: ResMut<ActiveMatch>,
    lessons: Res<Lessons>,
    (mut progress, mut guidance): (ResMut<Progress>, ResMut<Guidance>),
) {
    let Some(&change) = changes.read().last() else { return };
    let game = active.game_as_viewed();
    match change {
        Change::Moved(index) if game.positions()[index].turn() == game.start().turn() => {
            match study.exercise.feedback(&game) {
                Feedback::Solved => {
                    study.stage = Stage::Solved;
                    record_success(&study, &lessons, &mut progress);
                }
                Feedback::OnTrack(defence) => {
                    (study.stage, study.game) = (Stage::OnTrack, game);
                    study.pending = defence.map(|mv| (DEFENCE_PAUSE, FollowUp::Defend(mv)));
                }
                Feedback::Wrong(miss) => {
                    let written = study
                        .wrong
                        .get(&game.moves()[index].to_string())
                        .or(study.otherwise.as_ref());
                    study.stage = Stage::Wrong(written.cloned().unwrap_or_else(|| sentence(miss)));
                    study.pending = Some((WRONG_PAUSE, FollowUp::TakeBack));
                }
            }
        }
        _ => study.game = game,
    }
    active.hold(!study.is_open());
    if active.viewed() == 0 {
        *guidance =
            Guidance { about: Some(active.revision()), spots: study.lit.clone(), ..default() };
    }
}

fn record_success(study: &Study, lessons: &Lessons, progress: &mut Progress) {
    match study.task {
        Task::Lesson { kind, lesson, step } if step + 1 == lessons.of(kind)[lesson].steps.len() => {
            progress.finish_lesson(kind, &study.title);
        }
        Task::Lesson { .. } => {}
        Task::Puzzle { .. } => progress.solve_puzzle(&study.exercise.position),
    }
}

fn follow_up(
    mut study: ResMut<Study>,
    (active, pace, time): (Res<ActiveMatch>, Res<Pace>, Res<Time>),
    mut intents: MessageWriter<Intent>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let Some((wait, _)) = &mut study.pending else { return };
    if !pace.men_are_moving {
        *wait = wait.saturating_sub(time.delta());
    }
    intents.write_batch(study.pending.take_if(|(wait, _)| wait.is_zero()).map(|(_, action)| {
        match action {
            FollowUp::Defend(mv) => Intent::Play(mv, active.revision()),
            FollowUp::TakeBack => Intent::View(study.game.moves().len()),
        }
    }));
    redraws.write(RequestRedraw);
}
