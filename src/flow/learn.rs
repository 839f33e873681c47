//! The ways in to lessons, puzzles, the study board and the editor, and out of the editor.

use bevy::prelude::*;
use starboard_engine::{Game, Kind, Match, Mode, Position, lineup::Sketch, notes::Annotation};

use super::{Begin, Visit, begin::fresh, put_on_table, show, trail::TurnAside};
use crate::{
    PlatformInfo,
    coach::{Assignment, Editor, Lessons, Library, Pane, Stage, Task, note_help},
    language::say,
    notice::Notices,
    play::{ActiveMatch, Intent, Origin},
    states::Screen,
    storage::{Progress, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Subject>().add_observer(set_task).add_observer(learn);
}

/// The game that the screens of lessons and puzzles are about.
#[derive(Resource, Default)]
pub(crate) struct Subject(pub(crate) Kind);

/// Sets a lesson's step or a puzzle. A puzzle that is left unsolved for it comes back later.
#[derive(Event, Clone, Copy)]
pub(crate) struct Solve(pub(crate) Task);

#[derive(Event, Clone)]
pub(crate) enum Learn {
    /// Opens the game on the table on the study board.
    Study(Pane),
    /// Opens there the editor's position, or that of an exercise with the moves made in it.
    Analyse,
    /// Opens a position that was pasted: in the editor if that is up, and else on the study board.
    Open(Position),
    Edit(Position),
    /// Goes on editing at another table, or under other rules.
    Redraft(Box<Sketch>),
    /// Plays from the editor's position.
    Play,
}

fn set_task(
    event: On<Solve>,
    mut commands: Commands,
    (lessons, library, platform): (Res<Lessons>, Res<Library>, Res<PlatformInfo>),
    (active, last): (Res<ActiveMatch>, Option<Res<Assignment>>),
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
) {
    let (assignment, exercise) = match event.0 {
        Task::Lesson { kind, lesson, step } => {
            match Assignment::lesson(kind, lesson, step, &lessons) {
                Ok(set) => set,
                Err(error) => return notices.alert(say!(damaged_lesson).then(&*error)),
            }
        }
        Task::Puzzle { kind, pick } => {
            let is_exercise = matches!(active.live().mode(), Mode::Exercise(_));
            if is_exercise && last.is_some_and(|last| last.stage != Stage::Solved) {
                progress.training.defer(active.game().start(), platform.today);
            }
            let Some(set) = Assignment::puzzle(kind, pick, &library, &progress, platform.today)
            else {
                commands.trigger(Visit::Puzzles(kind));
                return notices.lasting_remark(say!(you_have_solved_all));
            };
            progress.training.count_one();
            set
        }
    };
    commands.insert_resource(assignment);
    show(&mut commands, Screen::Exercise, ActiveMatch::new(exercise, Origin::Practice));
}

fn learn(
    event: On<Learn>,
    mut commands: Commands,
    (mut active, mut saves): (ResMut<ActiveMatch>, ResMut<Saves>),
    (editor, platform): (Option<Res<Editor>>, Res<PlatformInfo>),
) {
    let commands = &mut commands;
    if let Learn::Study(_) | Learn::Edit(_) = *event {
        note_help(&mut active, &mut saves);
    }
    let edited = || Editor::game(Editor::sketch(&active)?, active.game()).ok();
    let analysis = |game| fresh(game, Mode::Study, Origin::Analysis, platform.today);
    match event.clone() {
        Learn::Study(pane) => {
            let viewed = if pane == Pane::Review { 0 } else { active.viewed() };
            study(commands, pane, active.clone().in_mode(Mode::Study).viewing(viewed));
        }
        Learn::Analyse => {
            let mut game = edited().unwrap_or_else(|| Game::new(*active.game().start()));
            _ = game.annotate(active.viewed_line(), Annotation::Add);
            study(commands, Pane::Engine, analysis(game));
        }
        Learn::Open(position) if Editor::sketch(&active).is_some() => {
            put_on_table(commands, Screen::Editor, drafting(Sketch::of(position), &active));
        }
        Learn::Open(position) => study(commands, Pane::Moves, analysis(Game::new(position))),
        Learn::Edit(position) => {
            commands.insert_resource(Editor::new(position));
            commands.trigger(TurnAside(Screen::Editor, drafting(Sketch::of(position), &active)));
        }
        Learn::Redraft(sketch) => {
            commands.write_message(Intent::from(drafting(*sketch, &active)));
        }
        Learn::Play => {
            let Some((mut game, editor)) = edited().zip(editor) else { return };
            let start = *game.start();
            for seat in start.seats().filter(|&seat| seat != start.turn()) {
                game.set_rung(seat, editor.opponent);
            }
            game.seed = rand::random();
            commands.trigger(Begin::New(Box::new(game), Origin::Practice));
        }
    }
}

pub(super) fn study(commands: &mut Commands, pane: Pane, active: ActiveMatch) {
    commands.insert_resource(pane);
    commands.trigger(TurnAside(Screen::Study, active));
}

/// The editor's table for `sketch`, in the colours of the `last` table.
fn drafting(sketch: Sketch, last: &ActiveMatch) -> ActiveMatch {
    let (rules, colours) = (sketch.table.rules(), last.game().colours());
    let mut game = Game::new(rules.start());
    game.set_colours(|seat| colours[rules.size.start(seat).index()]);
    ActiveMatch::new(Match::new(game, Mode::Editor(Box::new(sketch))), Origin::Practice)
}
