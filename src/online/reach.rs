//! Which server is the player's own, and whether it answers.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use serde::de::IgnoredAny;
use starboard_wire::Server;

use super::{Answered, Calls, Listening, Purpose};
use crate::{
    PlatformInfo, outside::NamedServer, pacing::Pacing, settings::Settings, states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    // An address that is half typed is somebody else's.
    let choose_server = choose_server.run_if(not(in_state(Screen::Settings)));
    app.init_resource::<Reach>().add_message::<Refresh>().add_systems(
        Update,
        (choose_server, keep_fresh, hear_health).chain().in_set(Listening::Answers),
    );
}

const REFRESH_GAP: Duration = Duration::from_secs(30);

#[derive(Resource, Default)]
pub(crate) struct Reach {
    pub(crate) server: Option<Server>,
    is_answering: bool,
    /// Whether a screen is showing something that should be asked for again from time to time.
    pub(super) has_rooms: bool,
    refreshed_at: Option<Instant>,
}

impl Reach {
    /// The server, if it answered when it was last asked.
    pub(crate) fn answering(&self) -> Option<&Server> {
        self.server.as_ref().filter(|_| self.is_answering)
    }
}

/// What the screen shows from servers is due to be asked for.
#[derive(Message)]
pub(super) struct Refresh;

fn choose_server(named: Res<NamedServer>, settings: Res<Settings>, mut reach: ResMut<Reach>) {
    let server = named
        .server
        .clone()
        .or_else(|| settings.server.parse().ok().filter(|_| !named.is_exclusive));
    if server != reach.server {
        *reach = Reach { server, ..default() };
    }
}

fn keep_fresh(
    (mut reach, mut pacing): (ResMut<Reach>, ResMut<Pacing>),
    (screen, platform): (Res<State<Screen>>, Res<PlatformInfo>),
    mut refreshes: MessageWriter<Refresh>,
    mut calls: Calls,
) {
    if screen.is_changed() {
        reach.refreshed_at = None;
    }
    let is_due =
        reach.refreshed_at.is_none_or(|at| at.elapsed() >= REFRESH_GAP && !platform.is_hidden);
    if !matches!(**screen, Screen::Home | Screen::Daily) {
        return;
    }
    if is_due {
        reach.refreshed_at = Some(Instant::now());
        refreshes.write(Refresh);
        reach.server.iter().for_each(|server| calls.get(Purpose::Health(server.clone()), None));
    }
    if let Some(at) = reach
        .refreshed_at
        .filter(|_| !platform.is_hidden && (reach.server.is_some() || reach.has_rooms))
    {
        pacing.wake_within(REFRESH_GAP.saturating_sub(at.elapsed()));
    }
}

fn hear_health(mut answers: MessageReader<Answered>, mut reach: ResMut<Reach>) {
    for answer in answers.read() {
        if matches!(&answer.purpose, Purpose::Health(server) if reach.server.as_ref() == Some(server))
        {
            reach.is_answering = answer.read::<IgnoredAny>().is_ok();
        }
    }
}
