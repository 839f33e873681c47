//! Being in a room: what the server last said, and the move that it has still to confirm.

use bevy::{platform::time::Instant, prelude::*};
use starboard_engine::{Action, Match, Seat};
use starboard_wire::{
    ClientMessage, Code, Fault, Invitation, Key, RoomView, SeatNumber, ServerMessage, VERSION,
};

use super::Listening;
use crate::{
    language::{Text, ToText, say},
    notice::Notices,
    outside::{Network, News},
    play::{Presence, Relayed},
    schedule::AppSystems,
    storage::Saves,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    let in_a_room = resource_exists::<Session>;
    app.add_observer(tell.run_if(in_a_room))
        .add_systems(Update, connect.before(Listening::News))
        .add_systems(Update, listen.in_set(Listening::Answers).run_if(in_a_room))
        .add_systems(
            Update,
            relay.after(AppSystems::Apply).before(AppSystems::Coach).run_if(in_a_room),
        );
}

/// The room that the player is in. Inserting it enters the room, and removing it leaves.
#[derive(Resource)]
pub(crate) struct Session {
    pub(crate) invitation: Invitation,
    key: Key,
    latest: Option<Latest>,
    /// The player's move, and the number of moves before it.
    unconfirmed: Option<(Action, usize)>,
    /// The name under which to take the first free seat, for whoever made the room.
    host_name: Option<String>,
    has_joined: bool,
    is_asking: bool,
    pub(crate) is_cut_off: bool,
    /// Whether the table has yet to show what the server last said.
    pub(crate) has_news: bool,
}

struct Latest {
    view: RoomView,
    live: Match,
    at: Instant,
}

/// Something to say in the room that is no action of the match.
#[derive(Event)]
pub(crate) struct Tell(pub(crate) ClientMessage);

/// The room cannot be had, for this reason.
#[derive(Event)]
pub(crate) struct Ejected(pub(crate) Text);

impl Session {
    pub(crate) fn new(
        invitation: Invitation,
        host_name: Option<String>,
        saves: &mut Saves,
    ) -> Self {
        let key = saves.edit_keyring(|keyring| keyring.room_key(&invitation));
        let (latest, unconfirmed, has_joined, is_asking, is_cut_off, has_news) = Default::default();
        Self {
            invitation,
            key,
            latest,
            unconfirmed,
            host_name,
            has_joined,
            is_asking,
            is_cut_off,
            has_news,
        }
    }

    /// The match with the player's own move in it, and the moment that its clocks read as of.
    pub(crate) fn live(&self) -> Option<(Match, Instant)> {
        let Latest { live, at, .. } = self.latest.as_ref()?;
        let (mut live, now) = (live.clone(), Instant::now());
        let Some((action, _)) = self.unconfirmed.clone() else { return Some((live, *at)) };
        _ = live.apply(Action::Elapse(now.saturating_duration_since(*at)));
        _ = live.apply(action);
        Some((live, now))
    }

    pub(crate) fn presence(&self) -> Option<Presence> {
        let Latest { view, at, .. } = self.latest.as_ref()?;
        let to_claim =
            view.claim_in.map(|wait| wait.saturating_sub(at.elapsed().as_millis() as u64));
        Some(Presence {
            own: view.you,
            offline: view.offline(),
            wanting_rematch: view.rematch,
            wanting_places: view.play_on,
            minutes_to_claim: to_claim.map(|wait| wait.div_ceil(60_000)),
            is_cut_off: self.is_cut_off,
            is_asking: self.is_asking,
        })
    }

    fn take_view(
        &mut self,
        latest: Latest,
        network: &mut Network,
        saves: &mut Saves,
        notices: &mut Notices,
    ) {
        let (Latest { view, live, .. }, was_cut_off) =
            (&latest, std::mem::take(&mut self.is_cut_off));
        let before = self.latest.as_ref().filter(|it| it.live.game().id() == live.game().id());
        self.unconfirmed.take_if(|(action, ply)| {
            before.is_none() || *ply != live.ply() || !live.allows(action)
        });
        let repeated = self.unconfirmed.clone().filter(|_| was_cut_off);
        let free_seat = live.pending().vacant.iter().next().filter(|_| view.you.is_empty());
        let sitting = free_seat
            .zip(self.host_name.take())
            .map(|(seat, name)| (Action::Sit(seat, Some(name)), 0));
        for (action, ply) in repeated.into_iter().chain(sitting) {
            ClientMessage::asking_for(&action, ply).inspect(|message| send(network, message));
        }
        if let Some(news) =
            before.and_then(|before| wording::room_news((&before.view, &before.live), (view, live)))
        {
            notices.lasting_remark(news);
        }
        let standing = |it: &Latest| (it.view.you.is_empty(), it.live.game().outcome().is_some());
        match standing(&latest) {
            now if before.map(standing) == Some(now) => {}
            (true, _) => {}
            (false, false) => {
                saves.edit_keyring(|keyring| keyring.remember(&self.invitation, &self.key))
            }
            (false, true) => {
                saves.keep_finished(live.game());
                saves.edit_keyring(|keyring| keyring.forget(&self.invitation));
            }
        }
        (self.latest, self.has_news) = (Some(latest), true);
    }

    /// Says whether that is the end of the visit.
    fn take_fault(&mut self, fault: &Fault, saves: &mut Saves, notices: &mut Notices) -> bool {
        let is_lasting = [Code::NotFound, Code::UnsupportedVersion].contains(&fault.code);
        let is_passing = [Code::Busy, Code::RateLimited].contains(&fault.code);
        if fault.code == Code::NotFound {
            saves.edit_keyring(|keyring| keyring.forget(&self.invitation));
        }
        if is_lasting || (self.latest.is_none() && !is_passing) {
            return true;
        }
        match self.unconfirmed.take_if(|_| !self.is_cut_off) {
            Some(_) => notices.lasting_remark(say!(your_move_taken_back).then(fault)),
            None => notices.remark(fault),
        }
        self.has_news = true;
        false
    }

    fn name(&self, seat: Seat) -> Text {
        let game = self.latest.as_ref().map(|it| it.live.game());
        game.filter(|game| seat.index() < game.start().players())
            .map_or_else(Text::default, |game| wording::name(game, seat))
    }
}

fn send(network: &mut Network, message: &ClientMessage) {
    _ = serde_json::to_string(message).map(|text| network.send(text));
}

fn connect(
    session: Option<ResMut<Session>>,
    mut network: ResMut<Network>,
    mut is_connected: Local<bool>,
) {
    let was_connected = std::mem::replace(&mut *is_connected, session.is_some());
    match session {
        Some(mut session) if !session.has_joined => {
            let hello = ClientMessage::Hello {
                key: session.key.clone(),
                name: None,
                version: Some(VERSION),
            };
            let Invitation { server, room } = &session.invitation;
            network.join(server, room, serde_json::to_string(&hello).unwrap_or_default());
            session.has_joined = true;
        }
        None if was_connected => network.leave(),
        _ => {}
    }
}

fn listen(
    mut commands: Commands,
    mut news: MessageReader<News>,
    (mut session, mut network): (ResMut<Session>, ResMut<Network>),
    (mut saves, mut notices): (ResMut<Saves>, ResMut<Notices>),
) {
    for news in news.read() {
        let (text, at) = match news {
            News::Heard(text, at) if session.has_joined => (text, *at),
            News::CutOff => {
                session.is_cut_off = true;
                continue;
            }
            _ => continue,
        };
        session.is_asking = false;
        let ending = match serde_json::from_str(text) {
            Ok(ServerMessage::Room(view)) => match view.read() {
                Ok(live) => {
                    session.take_view(
                        Latest { view: *view, live, at },
                        &mut network,
                        &mut saves,
                        &mut notices,
                    );
                    continue;
                }
                Err(error) => error.to_text(),
            },
            Ok(ServerMessage::Error(fault))
                if session.take_fault(&fault, &mut saves, &mut notices) =>
            {
                fault.to_text()
            }
            Ok(ServerMessage::Said { seat: SeatNumber(seat), phrase }) => {
                notices.lasting_remark(say!(player_says, player = session.name(seat), phrase));
                continue;
            }
            Ok(_) => continue,
            Err(_) => say!(needs_newer_starboard),
        };
        return commands.trigger(Ejected(ending));
    }
}

fn relay(
    mut commands: Commands,
    mut relayed: MessageReader<Relayed>,
    mut session: ResMut<Session>,
) {
    for Relayed(action, ply) in relayed.read() {
        if let Action::Move(..) = action {
            (session.unconfirmed, session.has_news) = (Some((action.clone(), *ply)), true);
        }
        ClientMessage::asking_for(action, *ply)
            .into_iter()
            .for_each(|it| commands.trigger(Tell(it)));
    }
}

fn tell(
    tell: On<Tell>,
    mut session: ResMut<Session>,
    mut network: ResMut<Network>,
    mut notices: ResMut<Notices>,
) {
    match tell.0 {
        ClientMessage::Move { .. } if session.is_cut_off => {}
        _ if session.is_cut_off => notices.remark(say!(that_must_wait_until)),
        _ => send(&mut network, &tell.0),
    }
    session.is_asking = true;
}
