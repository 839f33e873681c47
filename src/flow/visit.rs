//! Going to a screen that begins no game, and coming back.

use std::sync::LazyLock;

use bevy::prelude::*;
use starboard_engine::{
    Game, Kind, Level, Mode, Position, Rules, checkers::TableSize, computer, daily, daily::Date,
};

use super::{NewGameForm, ShownDay, Subject, go_to, show};
use crate::{
    PlatformInfo,
    coach::Editor,
    play::ActiveMatch,
    states::{Dialog, Question, Screen},
    storage::Saves,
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
        Visit::Learn(kind) => {
            subject.0 = kind;
            let game = Game::new(Rules::new(kind).random_start(0));
            show(commands, Screen::Learn, ActiveMatch::backdrop(game));
        }
        Visit::Back => {}
    }
}

fn go_back(
    visit: On<Visit>,
    mut commands: Commands,
    (screen, active, editor): (Res<State<Screen>>, Res<ActiveMatch>, Option<Res<Editor>>),
    mut saves: ResMut<Saves>,
) {
    let Visit::Back = *visit else { return };
    let is_edited = Editor::sketch(&active) != editor.as_ref().map(|editor| &editor.kept);
    match screen.get() {
        Screen::Home => {}
        Screen::Play => commands.set_state(Dialog::Menu),
        Screen::Editor if is_edited => {
            commands.set_state(Dialog::Question(Question::DiscardSketch))
        }
        Screen::Exercise | Screen::Editor => commands.trigger(Visit::Learn(active.game().kind())),
        // A game in progress is taken up as it was left, and a finished one as a replay.
        Screen::Review if active.game().outcome().is_none() => {
            let stored = active.slot.and_then(|slot| saves.open(slot));
            let resumed = stored.unwrap_or_else(|| active.clone().in_mode(Mode::Play));
            show(&mut commands, Screen::Play, resumed);
        }
        Screen::Review | Screen::Settings if !active.is_backdrop() => {
            go_to(&mut commands, Screen::Play);
        }
        _ => commands.trigger(Visit::Home),
    }
}
