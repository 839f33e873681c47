//! The player's unfinished rooms, as they stood when they were last asked for.

use bevy::prelude::*;
use starboard_engine::{Match, Mover};
use starboard_wire::{Code, Invitation, RoomView};

use super::{Answered, Calls, Listening, Purpose, Reach, calls::CallError, reach::Refresh};
use crate::{language::say, notice::Notices, outside::NamedServer, states::Screen, storage::Saves};

pub(super) fn plugin(app: &mut App) {
    let look = look.run_if(on_message::<Refresh>.and_then(in_state(Screen::Home)));
    app.init_resource::<RoomList>()
        .add_systems(Update, (look, hear).chain().after(Listening::Answers));
}

/// Those that wait for the player come first.
#[derive(Resource, Default, Deref)]
pub(crate) struct RoomList(Vec<Listed>);

pub(crate) struct Listed {
    pub(crate) invitation: Invitation,
    /// `None` until its server has answered, and whenever it does not.
    pub(crate) live: Option<Match>,
}

impl Listed {
    pub(crate) fn is_your_move(&self) -> bool {
        self.live.as_ref().is_some_and(|live| matches!(live.mover(), Mover::Person(_)))
    }
}

fn look(
    (mut list, mut reach, mut saves): (ResMut<RoomList>, ResMut<Reach>, ResMut<Saves>),
    named: Res<NamedServer>,
    mut calls: Calls,
) {
    let mut rooms = saves.keyring().rooms;
    rooms.retain(|(it, _)| !named.is_exclusive || named.server.as_ref() == Some(&it.server));
    list.0.retain(|listed| rooms.iter().any(|(it, _)| *it == listed.invitation));
    reach.has_rooms = !rooms.is_empty();
    for (invitation, key) in rooms {
        calls.get(Purpose::Look(invitation.clone()), Some(&key));
        if !list.iter().any(|listed| listed.invitation == invitation) {
            list.0.push(Listed { invitation, live: None });
        }
    }
}

fn hear(
    mut answers: MessageReader<Answered>,
    mut list: ResMut<RoomList>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
) {
    for answer in answers.read() {
        let Purpose::Look(invitation) = &answer.purpose else { continue };
        let Some(place) = list.iter().position(|it| it.invitation == *invitation) else { continue };
        let view = answer.read::<RoomView>();
        let live = view.as_ref().ok().and_then(|view| view.read().ok());
        match (view, live) {
            (Err(CallError::Refused(fault)), _) if fault.code == Code::NotFound => {
                notices.remark(say!(room_that_nobody_had));
            }
            (Ok(view), Some(live)) if view.you.is_empty() && live.has_begun() => {}
            (_, Some(live)) if live.game().outcome().is_some() => {
                saves.keep_finished(live.game());
                notices.remark(say!(game_with_friend_has));
            }
            (_, live) => {
                list.0[place].live = live;
                list.0.sort_by_key(|listed| (!listed.is_your_move(), listed.live.is_none()));
                continue;
            }
        }
        saves.edit_keyring(|keyring| keyring.forget(invitation));
        list.0.remove(place);
    }
}
