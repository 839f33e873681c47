//! Handing the clipboard, files and full screen to the page, and hearing about the platform.

use bevy::prelude::*;
use starboard_engine::daily::Date;

use super::host;
use crate::{Outgoing, PlatformInfo, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<PlatformInfo>().site = host::site();
    app.add_systems(PreUpdate, look_around).add_systems(Last, (carry_out, follow_full_screen));
}

/// The local date.
pub(crate) fn today() -> Date {
    let [year, month, day] = host::today().try_into().unwrap_or_default();
    Date::new(year, month as i8, day as i8).unwrap_or_default()
}

fn look_around(mut platform: ResMut<PlatformInfo>) {
    platform.today = today();
    platform.is_hidden = host::is_hidden();
    platform.prefers_stillness = host::prefers_stillness();
}

fn carry_out(mut requests: MessageReader<Outgoing>) {
    for request in requests.read() {
        match request {
            Outgoing::Copy(text) => host::copy(text),
            Outgoing::SaveFile { name, text } => host::save_file(name, text),
            Outgoing::Paste => host::paste(),
            Outgoing::ChooseFile => host::choose_file(),
        }
    }
}

fn follow_full_screen(settings: Res<Settings>, mut wanted: Local<bool>) {
    if std::mem::replace(&mut *wanted, settings.full_screen) != settings.full_screen {
        host::set_full_screen(settings.full_screen);
    }
}
