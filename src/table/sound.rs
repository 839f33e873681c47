//! The table's sounds. The platform plays them.

use std::sync::Arc;

use bevy::{
    audio::{GlobalVolume, Volume},
    prelude::*,
};
use starboard_art::sound;
use starboard_engine::lineup::Figure;

use super::{Showing, motion::Landed};
use crate::{
    outside::Sound,
    play::{ActiveMatch, Change},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GlobalVolume>()
        .insert_resource(Clips {
            click: sound::click().into(),
            thud: sound::thud().into(),
            warning: sound::warning().into(),
            flourish: sound::flourish().into(),
            call: sound::call().into(),
        })
        .add_systems(Update, make_sounds.in_set(Showing::Dressing))
        .add_systems(Update, set_volume.run_if(resource_changed::<Settings>));
}

/// Each hop of a chain sounds a whole tone above the last.
const PITCH_PER_HOP: f32 = 1.122;

#[derive(Resource)]
struct Clips {
    click: Arc<[f32]>,
    thud: Arc<[f32]>,
    warning: Arc<[f32]>,
    flourish: Arc<[f32]>,
    call: Arc<[f32]>,
}

fn set_volume(settings: Res<Settings>, mut global: ResMut<GlobalVolume>) {
    global.volume = Volume::Linear(settings.gain());
}

fn make_sounds(
    mut landings: MessageReader<Landed>,
    mut changes: MessageReader<Change>,
    (active, clips, global): (Res<ActiveMatch>, Res<Clips>, Res<GlobalVolume>),
    mut sounds: MessageWriter<Sound>,
    mut was_called: Local<bool>,
) {
    let knocks = landings.read().map(|landed| {
        let clip = if landed.figure == Figure::Marble { &clips.click } else { &clips.thud };
        (clip, PITCH_PER_HOP.powi(landed.earlier_hops as i32))
    });
    let is_called = active.is_your_move_in_a_room();
    let is_news = !std::mem::replace(&mut *was_called, is_called);
    let cue = match changes.read().last() {
        Some(Change::Moved(_)) if active.outcome().is_some() => Some(&clips.flourish),
        Some(Change::Moved(_)) if !active.position().checks().is_empty() => Some(&clips.warning),
        _ if is_called && is_news => Some(&clips.call),
        _ => None,
    };
    for (clip, speed) in knocks.chain(cue.map(|clip| (clip, 1.0))) {
        // Even silence would open the audio device.
        if global.volume != Volume::SILENT {
            sounds.write(Sound { samples: clip.clone(), speed });
        }
    }
}
