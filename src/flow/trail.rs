//! The way back from the study board and the editor, to wherever they were opened from.

use bevy::prelude::*;
use starboard_engine::Mode;

use super::{Visit, put_on_table};
use crate::{
    coach::Pane,
    online::Session,
    play::{ActiveMatch, Change},
    schedule::AppSystems,
    states::Screen,
    storage::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .add_observer(turn_aside)
        .add_observer(retrace)
        .add_systems(Update, follow_mode.run_if(on_message::<Change>).after(AppSystems::Show));
}

/// The screens that were left, each with its table, the latest last.
#[derive(Resource, Default)]
pub(super) struct Trail(Vec<(Screen, ActiveMatch)>);

/// Goes to this screen with this table, leaving a way back.
#[derive(Event)]
pub(super) struct TurnAside(pub(super) Screen, pub(super) ActiveMatch);

#[derive(Event)]
pub(super) struct Retrace;

fn turn_aside(
    event: On<TurnAside>,
    mut commands: Commands,
    (screen, active): (Res<State<Screen>>, Res<ActiveMatch>),
    mut trail: ResMut<Trail>,
) {
    let TurnAside(next, table) = &*event;
    if ![*next, Screen::Home, Screen::Lobby, Screen::Settings].contains(&screen) {
        trail.0.push((**screen, active.clone()));
    }
    put_on_table(&mut commands, *next, table.clone());
}

/// A saved game is taken up as it is stored, since it may have gained notes or moves meanwhile.
fn retrace(
    _: On<Retrace>,
    mut commands: Commands,
    (mut trail, mut saves): (ResMut<Trail>, ResMut<Saves>),
    (shown, session): (Res<ActiveMatch>, Option<Res<Session>>),
) {
    let Some((mut screen, mut active)) = trail.0.pop() else {
        return commands.trigger(Visit::Home);
    };
    // A game that had no save may have been given one for its notes.
    let is_same = shown.record().identity() == active.record().identity() && !active.is_backdrop();
    let slot = active.slot.or(shown.slot.filter(|_| is_same && active.room.is_none()));
    if let Some(mut stored) = slot.and_then(|slot| saves.open(slot)) {
        if active.is_study() {
            stored = stored.in_mode(Mode::Study);
            _ = stored.show(active.viewed_line());
        }
        stored.room = active.room;
        active = stored;
    }
    if active.room.is_some() && session.is_none() {
        (active.room, screen) = (None, Screen::Study);
        active = active.in_mode(Mode::Study);
    }
    put_on_table(&mut commands, screen, active);
}

/// Stepping back in a finished game opens it on the study board.
fn follow_mode(
    (active, screen): (Res<ActiveMatch>, Res<State<Screen>>),
    (mut next, mut pane): (ResMut<NextState<Screen>>, ResMut<Pane>),
) {
    if *screen == Screen::Play && active.is_study() && matches!(*next, NextState::Unchanged) {
        next.set(Screen::Study);
        *pane = Pane::Moves;
    }
}
