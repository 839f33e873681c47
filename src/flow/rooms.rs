//! Making and entering rooms, and keeping the table and the screen in step with the one entered.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::{Match, Seat, record};
use starboard_wire::{ClientMessage, Created, Invitation, NewRoom, SeatNumber};

use super::{NewGameForm, Visit, go_to, show, visit::showpiece};
use crate::{
    PlatformInfo,
    language::say,
    notice::Notices,
    online::{Answered, Calls, Ejected, Purpose, Reach, Session, Tell},
    pacing::Pacing,
    play::{ActiveMatch, Intent, Origin, Pace},
    schedule::AppSystems,
    settings::Settings,
    states::Screen,
    storage::Saves,
};

pub(super) fn plugin(app: &mut App) {
    let in_a_room = resource_exists::<Session>;
    app.add_observer(invite)
        .add_observer(enter)
        .add_observer(withdraw.run_if(in_a_room))
        .add_observer(leave)
        .add_systems(Update, enter_new_room.in_set(AppSystems::Select))
        .add_systems(Update, follow_room.in_set(AppSystems::Turn).run_if(in_a_room))
        .add_systems(Update, show_presence.in_set(AppSystems::Coach).run_if(in_a_room));
}

/// Asks the server for a room with the game that has been chosen.
#[derive(Event)]
pub(crate) struct Invite;

#[derive(Event)]
pub(crate) struct Enter {
    pub(crate) invitation: Invitation,
    /// Whether a seat is taken at once, as by whoever made the room.
    pub(crate) is_host: bool,
}

/// Gives up a room in which play has not begun.
#[derive(Event)]
pub(crate) struct Withdraw;

fn invite(
    _: On<Invite>,
    (form, reach, platform): (Res<NewGameForm>, Res<Reach>, Res<PlatformInfo>),
    (mut saves, mut notices): (ResMut<Saves>, ResMut<Notices>),
    mut calls: Calls,
) {
    let Some(server) = &reach.server else { return };
    let mut game = form.game();
    game.set_date(platform.today);
    let key = saves.edit_keyring(|keyring| keyring.key(server));
    calls.post(Purpose::NewRoom(server.clone()), &key, &NewRoom { record: record::write(&game) });
    notices.remark(say!(making_room));
}

fn enter_new_room(
    mut commands: Commands,
    mut answers: MessageReader<Answered>,
    screen: Res<State<Screen>>,
    mut notices: ResMut<Notices>,
) {
    for answer in answers.read().filter(|_| *screen == Screen::NewGame) {
        let Purpose::NewRoom(server) = answer.purpose.clone() else { continue };
        notices.remark = None;
        match answer.read() {
            Ok(Created { room }) => {
                commands.trigger(Enter { invitation: Invitation { server, room }, is_host: true })
            }
            Err(error) => notices.alert(say!(no_room_made).then(error)),
        }
    }
}

fn enter(
    enter: On<Enter>,
    mut commands: Commands,
    settings: Res<Settings>,
    mut saves: ResMut<Saves>,
) {
    saves.leave_table();
    show(&mut commands, Screen::Lobby, showpiece());
    let host_name = enter.is_host.then(|| settings.name.clone());
    commands.insert_resource(Session::new(enter.invitation.clone(), host_name, &mut saves));
}

fn withdraw(
    _: On<Withdraw>,
    mut commands: Commands,
    (session, active): (Res<Session>, Res<ActiveMatch>),
    mut saves: ResMut<Saves>,
) {
    for seat in active.room.unwrap_or_default().own.iter() {
        let message = ClientMessage::Stand { seat: SeatNumber(seat) };
        commands.trigger(Tell(message));
    }
    saves.edit_keyring(|keyring| keyring.forget(&session.invitation));
    commands.trigger(Visit::Home);
}

fn leave(ejected: On<Ejected>, mut commands: Commands, mut notices: ResMut<Notices>) {
    notices.alert(say!(room_not_opened).then(&ejected.0));
    commands.trigger(Visit::Home);
}

/// A few moves that came close together are shown one by one.
fn follow_room(
    mut commands: Commands,
    mut session: ResMut<Session>,
    (active, pace, screen): (Res<ActiveMatch>, Res<Pace>, Res<State<Screen>>),
    (mut intents, mut redraws): (MessageWriter<Intent>, MessageWriter<RequestRedraw>),
) {
    let Some((live, at)) = session.has_news.then(|| session.live()).flatten() else { return };
    let (game, shown) = (live.game(), active.live());
    let wanted = if live.has_begun() { Screen::Play } else { Screen::Lobby };
    if active.is_study() && shown.game().id() == game.id() {
        return session.has_news = false;
    }
    redraws.write(RequestRedraw);
    if shown.game().id() != game.id() || shown.mode() != live.mode() {
        return show(&mut commands, wanted, ActiveMatch::new(live, Origin::Own));
    }
    if *screen == Screen::Lobby && wanted == Screen::Play {
        go_to(&mut commands, wanted);
    }
    let ahead = game.moves().strip_prefix(shown.game().moves()).map_or(0, <[_]>::len);
    if ahead > 0 && pace.men_are_moving {
        return;
    }
    session.has_news = (2..=Seat::MAX).contains(&ahead);
    let mut step = game.clone();
    step.truncate(shown.ply() + 1);
    let next = if session.has_news { Match::new(step, live.mode().clone()) } else { live };
    intents.write(Intent::Follow(Box::new(next), at));
}

fn show_presence(
    session: Res<Session>,
    mut active: ResMut<ActiveMatch>,
    mut pacing: ResMut<Pacing>,
) {
    let presence = session.presence().filter(|_| !active.is_backdrop());
    if presence.and_then(|it| it.minutes_to_claim).is_some_and(|minutes| minutes > 0) {
        pacing.wake_within(Duration::from_secs(2));
    }
    if active.room != presence {
        active.room = presence;
    }
}
