//! Handing the clipboard, files, sounds and timers to the page, and hearing about the platform.

use std::{cell::RefCell, task::Poll};

use bevy::{platform::time::Instant, prelude::*};
use starboard_art::sound::{self, SAMPLE_RATE};
use starboard_engine::daily::Date;
use wasm_bindgen::prelude::*;

use super::host;
use crate::{
    Outgoing, Picture, PlatformInfo,
    online::Session,
    outside::{Abilities, Extra, Sound},
    pacing::{self, Pacing},
    platform::sight::Sight,
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<PlatformInfo>().site = host::site();
    app.insert_resource(Abilities {
        share: host::can_share().then_some(host::share),
        has_full_screen: host::has_full_screen(),
    });
    let is_stale = resource_changed::<Settings>.or_eager(resource_added::<Session>);
    app.add_systems(First, look_around).add_systems(
        Last,
        (
            carry_out,
            (set_volume.run_if(is_stale), play_sounds).chain(),
            set_alarm,
            follow_full_screen,
        ),
    );
}

thread_local! {
    static SIGHT: RefCell<Sight> = RefCell::default();
}

/// A hidden page gets no frame in which to find that out, so it says so at once.
#[wasm_bindgen(js_name = visibilityChanged)]
pub fn visibility_changed() {
    SIGHT.with_borrow_mut(|sight| sight.look(Instant::now(), host::is_hidden()));
    pacing::wake();
}

/// The local date.
pub(crate) fn today() -> Date {
    let [year, month, day] = host::today().try_into().unwrap_or_default();
    Date::new(year, month as i8, day as i8).unwrap_or_default()
}

fn look_around(mut platform: ResMut<PlatformInfo>) {
    platform.today = today();
    platform.is_hidden = host::is_hidden();
    platform.time_in_sight =
        SIGHT.with_borrow_mut(|sight| sight.look(Instant::now(), platform.is_hidden));
    platform.prefers_stillness = host::prefers_stillness();
}

pub(crate) fn extra(path: &str) -> Extra {
    host::take_extra(path)
        .map_or(Poll::Pending, |bytes| Poll::Ready((!bytes.is_empty()).then(|| bytes.into())))
}

fn carry_out(mut requests: MessageReader<Outgoing>, mut pictures: MessageReader<Picture>) {
    pictures.read().for_each(|Picture { name, bytes }| host::save_file(name, bytes));
    for request in requests.read() {
        match request {
            Outgoing::Copy(text) => host::copy(text),
            Outgoing::SaveFile { name, text } => host::save_file(name, text.as_bytes()),
            Outgoing::Paste => host::paste(),
            Outgoing::ChooseFile => host::choose_file(),
        }
    }
}

fn set_volume(settings: Res<Settings>, session: Option<Res<Session>>) {
    host::set_muted(settings.gain() == 0.0);
    if session.is_some() {
        host::set_call(&sound::call(), SAMPLE_RATE, settings.gain());
    }
}

fn play_sounds(mut sounds: MessageReader<Sound>) {
    for Sound { samples, speed, gain } in sounds.read() {
        host::play_sound(samples, SAMPLE_RATE, *speed, *gain);
    }
}

fn set_alarm(pacing: Res<Pacing>) {
    if let Some(delay) = pacing.time_to_alarm() {
        host::set_alarm(delay.as_secs_f64() * 1000.0);
    }
}

fn follow_full_screen(settings: Res<Settings>, mut wanted: Local<bool>) {
    if std::mem::replace(&mut *wanted, settings.full_screen) != settings.full_screen {
        host::set_full_screen(settings.full_screen);
    }
}
