//! Going to a screen that begins no game, and coming back.

use std::sync::LazyLock;

use bevy::prelude::*;
use starboard_engine::{
    Game, Kind, Level, Position, Rules, checkers::TableSize, computer, daily, daily::Date,
};

use super::{NewGameForm, ShownDay, Subject, go_to, show, trail::Retrace};
use crate::{
    PlatformInfo,
    coach::{Assignment, Editor, Task},
    play::ActiveMatch,
    states::{Dialog, Question, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(visit).add_observer(go_back);
}

#[derive(Event, Clone, Copy)]
pub(crate) enum Visit {
    Home,
    Games,
    Settings,
    NewGame(Kind),
    /// A new game, for a room.
    NewRoom(Kind),
    Day(Date),
    Learn(Kind),
    Puzzles(Kind),
    /// Wherever the screen that is up was opened from.
    Back,
}

/// A six-player race in full swing.
pub(super) fn showpiece() -> ActiveMatch {
    static GAME: LazyLock<Game> = LazyLock::new(|| {
        let mut game = Game::new(Position::checkers(TableSize::Six));
        while game.moves().len() < 42
            && let Some(mv) = computer::choose(&game, Level::Normal)
            && game.play(mv).is_ok()
        {}
        game
    });
    ActiveMatch::backdrop(GAME.clone())
}

fn visit(
    visit: On<Visit>,
    mut commands: Commands,
    platform: Res<PlatformInfo>,
    (mut form, mut day, mut subject): (ResMut<NewGameForm>, ResMut<ShownDay>, ResMut<Subject>),
) {
    let commands = &mut commands;
    match *visit {
        Visit::Home => show(commands, Screen::Home, showpiece()),
        Visit::Games => show(commands, Screen::Games, showpiece()),
        Visit::Settings => go_to(commands, Screen::Settings),
        Visit::NewGame(kind) | Visit::NewRoom(kind) => {
            form.open(kind, matches!(*visit, Visit::NewRoom(_)));
            show(commands, Screen::NewGame, form.preview());
        }
        Visit::Day(date) => {
            day.chosen = date;
            // Tomorrow's opening stays a surprise.
            let game = daily::game(date.min(platform.today));
            show(commands, Screen::Daily, ActiveMatch::backdrop(game));
        }
        Visit::Learn(kind) | Visit::Puzzles(kind) => {
            subject.0 = kind;
            let game = Game::new(Rules::new(kind).random_start(0));
            let screen = if let Visit::Learn(_) = *visit { Screen::Learn } else { Screen::Puzzles };
            show(commands, screen, ActiveMatch::backdrop(game));
        }
        Visit::Back => {}
    }
}

fn go_back(
    visit: On<Visit>,
    mut commands: Commands,
    (screen, active, editor): (Res<State<Screen>>, Res<ActiveMatch>, Option<Res<Editor>>),
    assignment: Option<Res<Assignment>>,
) {
    let Visit::Back = *visit else { return };
    let is_edited = Editor::sketch(&active) != editor.as_ref().map(|editor| &editor.kept);
    match screen.get() {
        Screen::Home => {}
        Screen::Play => commands.set_state(Dialog::Menu),
        Screen::Editor if is_edited => {
            commands.set_state(Dialog::Question(Question::DiscardSketch))
        }
        Screen::Editor | Screen::Study => commands.trigger(Retrace),
        Screen::Exercise if let Some(task) = assignment.map(|it| it.task) => {
            commands.trigger(match task {
                Task::Lesson { kind, .. } => Visit::Learn(kind),
                Task::Puzzle { kind, .. } => Visit::Puzzles(kind),
            })
        }
        Screen::Settings if active.is_study() => go_to(&mut commands, Screen::Study),
        Screen::Settings if !active.is_backdrop() => go_to(&mut commands, Screen::Play),
        _ => commands.trigger(Visit::Home),
    }
}
