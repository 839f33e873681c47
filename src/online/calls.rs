//! Requests over HTTP, and their answers.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Serialize, de::DeserializeOwned};
use starboard_engine::daily::Date;
use starboard_wire::{Fault, Invitation, Key, Server};

use super::Listening;
use crate::{
    language::{say, words},
    outside::{Network, News},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unanswered>()
        .add_message::<Answered>()
        .add_systems(Update, (take_news, match_answers).chain().in_set(Listening::News));
}

/// What a request is for.
#[derive(Clone, PartialEq)]
pub(crate) enum Purpose {
    Health(Server),
    NewRoom(Server),
    Look(Invitation),
    Daily(Server, Date),
}

impl Purpose {
    fn url(&self) -> String {
        match self {
            Self::Health(server) => server.url("health"),
            Self::NewRoom(server) => server.url("rooms"),
            Self::Look(Invitation { server, room }) => {
                server.url(&format!("rooms/{}", room.as_str()))
            }
            Self::Daily(server, date) => server.url(&format!("daily/{date}")),
        }
    }
}

#[derive(Resource, Default)]
struct Unanswered {
    purposes: BTreeMap<u32, Purpose>,
    made: u32,
}

#[derive(SystemParam)]
pub(crate) struct Calls<'w> {
    network: ResMut<'w, Network>,
    unanswered: ResMut<'w, Unanswered>,
}

impl Calls<'_> {
    pub(super) fn get(&mut self, purpose: Purpose, key: Option<&Key>) {
        self.make(purpose, key, None);
    }

    pub(crate) fn post(&mut self, purpose: Purpose, key: &Key, body: &impl Serialize) {
        self.make(purpose, Some(key), serde_json::to_string(body).ok());
    }

    /// Nothing is asked twice at once.
    fn make(&mut self, purpose: Purpose, key: Option<&Key>, body: Option<String>) {
        let Unanswered { purposes, made } = &mut *self.unanswered;
        if !purposes.values().any(|other| *other == purpose) {
            *made += 1;
            self.network.request(*made, &purpose.url(), key, body);
            purposes.insert(*made, purpose);
        }
    }
}

#[derive(Message)]
pub(crate) struct Answered {
    pub(crate) purpose: Purpose,
    response: Option<(u16, String)>,
}

pub(crate) enum CallError {
    Unreachable,
    Refused(Fault),
    Unreadable(u16),
}

words! {
    CallError: |error| match error {
        CallError::Unreachable => say!(server_unreachable),
        CallError::Refused(fault) => fault.to_text(),
        &CallError::Unreadable(status) => say!(server_unknown, status = u32::from(status)),
    };
}

impl Answered {
    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, CallError> {
        let (status, body) = self.response.as_ref().ok_or(CallError::Unreachable)?;
        let unreadable = |_| CallError::Unreadable(*status);
        match status {
            200..300 => serde_json::from_str(body).map_err(unreadable),
            _ => Err(serde_json::from_str(body).map_or_else(unreadable, CallError::Refused)),
        }
    }
}

fn take_news(mut network: ResMut<Network>, mut news: MessageWriter<News>) {
    news.write_batch(network.news());
}

fn match_answers(
    mut news: MessageReader<News>,
    mut unanswered: ResMut<Unanswered>,
    mut answers: MessageWriter<Answered>,
) {
    for news in news.read() {
        if let News::Answer(id, response) = news
            && let Some(purpose) = unanswered.purposes.remove(id)
        {
            answers.write(Answered { purpose, response: response.clone() });
        }
    }
}
