//! Putting a game on the table: a new one, a saved one, or one that goes on from another.

use bevy::prelude::*;
use starboard_engine::{
    Game, Match, Mode, Rung,
    daily::{self, Date},
};

use starboard_wire::ClientMessage;

use super::{Visit, learn::study, show};
use crate::{
    PlatformInfo,
    coach::Pane,
    language::say,
    notice::Notices,
    online::Tell,
    play::{ActiveMatch, Origin, Slot},
    states::Screen,
    storage::{Saves, Try},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(present);
}

#[derive(Event, Clone)]
pub(crate) enum Begin {
    /// This game takes the place of the one of its kind, which stays in the list.
    New(Box<Game>, Origin),
    Rematch,
    /// A rematch, with this rung in the computer's seat.
    RematchAgainst(Rung),
    /// The game on the table, from the viewed move.
    PlayOn,
    /// The game that has just been won, for second place and the rest.
    ForPlaces,
    Resume(Slot),
    /// Opens a saved game on the study board.
    Study(Slot),
    /// Begins or resumes the try that counts.
    FirstTry(Date),
    Practice(Date),
    /// Replays a row of a day's table, under this name if it is not the player's own.
    Watch(Date, Try, Option<String>),
}

/// Shows a game, unless that would spoil a first try.
#[derive(Event)]
pub(super) struct Present {
    pub(super) active: ActiveMatch,
    /// Whether it is saved now, as the game to come back to, or only from its first change on.
    pub(super) is_kept: bool,
}

/// A game that begins today, with an id of its own.
pub(super) fn fresh(mut game: Game, mode: Mode, origin: Origin, today: Date) -> ActiveMatch {
    game.set_date(today);
    ActiveMatch::new(Match::new(game, mode).with_id(rand::random()), origin)
}

fn begin(
    begin: On<Begin>,
    mut commands: Commands,
    (on_table, platform): (Res<ActiveMatch>, Res<PlatformInfo>),
    (mut saves, mut notices): (ResMut<Saves>, ResMut<Notices>),
) {
    let is_seated = on_table.room.is_some_and(|room| !room.own.is_empty());
    let (active, is_kept) = match begin.clone() {
        Begin::Rematch if is_seated => return commands.trigger(Tell(ClientMessage::Rematch)),
        Begin::ForPlaces if is_seated => return commands.trigger(Tell(ClientMessage::PlayOn)),
        Begin::New(game, origin) => {
            if saves.set_aside(game.kind()) {
                notices.lasting_remark(say!(your_last_game_is));
            }
            (Some(fresh(*game, Mode::Play, origin, platform.today)), true)
        }
        Begin::Rematch => {
            let game = Box::new(on_table.record().rematch(rand::random()));
            let daily = on_table.live().daily();
            return commands.trigger(daily.map_or(Begin::New(game, Origin::Own), Begin::Practice));
        }
        Begin::RematchAgainst(rung) => {
            let mut game = Box::new(on_table.game().rematch(rand::random()));
            for seat in game.start().seats() {
                game.set_rung(seat, game.rung(seat).and(Some(rung)));
            }
            return commands.trigger(Begin::New(game, Origin::Own));
        }
        Begin::PlayOn => (Some(on_table.playing_on()), true),
        Begin::ForPlaces => (on_table.live().for_places().map(|it| on_table.followed_by(it)), true),
        Begin::Resume(slot) => (saves.open(slot), true),
        Begin::Study(slot) => (saves.open(slot).map(|it| it.in_mode(Mode::Study)), false),
        Begin::FirstTry(date) => {
            let mut new =
                ActiveMatch::new(Match::new(daily::game(date), Mode::DailyTry), Origin::Own);
            new.slot = Some(Slot::Daily(date));
            (saves.open(Slot::Daily(date)).or(Some(new)), true)
        }
        Begin::Practice(date) => {
            (Some(fresh(daily::game(date), Mode::Play, Origin::Practice, platform.today)), false)
        }
        Begin::Watch(date, mut entry, name) => {
            let origin = if name.is_some() { Origin::Received } else { Origin::Own };
            entry.name = name.unwrap_or_default();
            let game = entry.game(date);
            let game = game.map_err(|error| notices.alert(say!(game_damaged).then(error)));
            let replay = |game| ActiveMatch::new(Match::new(game, Mode::Study), origin);
            (game.ok().map(|game| replay(game).viewing(daily::OPENING_MOVES)), false)
        }
    };
    if let Some(active) = active {
        commands.trigger(Present { active, is_kept });
    }
}

fn present(
    mut event: On<Present>,
    mut commands: Commands,
    platform: Res<PlatformInfo>,
    (mut saves, mut notices): (ResMut<Saves>, ResMut<Notices>),
) {
    let Present { active, is_kept } = &mut *event;
    if *is_kept {
        saves.keep(active);
    }
    let has_moves = active.game().moves().len() > daily::OPENING_MOVES;
    let shown = active.live().daily().filter(|_| has_moves && active.origin == Origin::Received);
    match shown.filter(|&date| saves.day(date).has_try_to_come(date >= platform.today)) {
        Some(date) => {
            commands.trigger(Visit::Day(date));
            notices.lasting_remark(say!(that_games_moves_stay));
        }
        None if active.is_study() => study(&mut commands, Pane::Moves, active.clone()),
        None => show(&mut commands, Screen::Play, active.clone()),
    }
}
