//! The ways in to lessons, puzzles, the review and the editor, and out of the editor.

use bevy::prelude::*;
use starboard_engine::{Game, Kind, Match, Mode, Position, lineup::Sketch};

use super::{Begin, begin::fresh, show};
use crate::{
    PlatformInfo,
    coach::{Editor, Lessons, Reviewing, Study, Task, note_help},
    notice::Notices,
    play::{ActiveMatch, Origin},
    states::Screen,
    storage::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Subject>().add_observer(learn);
}

/// The game that the learning screen is about.
#[derive(Resource, Default)]
pub(crate) struct Subject(pub(crate) Kind);

#[derive(Event, Clone, Copy)]
pub(crate) enum Learn {
    Study(Task),
    /// Reviews the game on the table, going on with the last review if it was of this game.
    Review,
    Edit(Position),
    /// Plays from the editor's position.
    Play,
    Analyse,
}

fn learn(
    event: On<Learn>,
    mut commands: Commands,
    (mut active, lessons, platform): (ResMut<ActiveMatch>, Res<Lessons>, Res<PlatformInfo>),
    (editor, reviewing): (Option<Res<Editor>>, Option<ResMut<Reviewing>>),
    (mut saves, mut notices): (ResMut<Saves>, ResMut<Notices>),
) {
    let commands = &mut commands;
    if let Learn::Review | Learn::Edit(_) = *event {
        note_help(&mut active, &mut saves);
    }
    let edited = || Editor::game(Editor::sketch(&active)?, active.game()).ok();
    match *event {
        Learn::Study(task) => match Study::new(task, &lessons) {
            Ok((study, exercise)) => {
                commands.insert_resource(study);
                show(commands, Screen::Exercise, ActiveMatch::new(exercise, Origin::Practice));
            }
            Err(error) => notices.alert(format!("That lesson is damaged: {error}")),
        },
        Learn::Review => {
            match reviewing {
                Some(mut last) if last.review.game == *active.game() => last.is_wanted = true,
                _ => commands.insert_resource(Reviewing::new(active.game().clone())),
            }
            show(commands, Screen::Review, active.clone().in_mode(Mode::Replay).viewing(0));
        }
        Learn::Edit(position) => {
            commands.insert_resource(Editor::new(position));
            let mode = Mode::Editor(Box::new(Sketch::of(position)));
            let (mut game, colours) =
                (Game::new(position.rules().start()), active.game().colours());
            game.set_colours(|seat| colours[position.rules().size.start(seat).index()]);
            let table = Match::new(game, mode);
            show(commands, Screen::Editor, ActiveMatch::new(table, Origin::Practice));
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
        Learn::Analyse => {
            let Some(game) = edited() else { return };
            show(
                commands,
                Screen::Play,
                fresh(game, Mode::Analysis, Origin::Practice, platform.today),
            );
        }
    }
}
