//! The table's sounds. The platform plays them.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use starboard_art::sound;
use starboard_engine::lineup::Figure;

use super::{Showing, motion::Landed};
use crate::{
    outside::Sound,
    play::{ActiveMatch, Change},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, make_sounds.in_set(Showing::Dressing));
}

/// Each hop of a chain sounds a whole tone above the last.
const PITCH_PER_HOP: f32 = 1.122;

/// Each is computed when it is first heard.
type Clip = LazyLock<Arc<[f32]>>;

static CLICK: Clip = Clip::new(|| sound::click().into());
static THUD: Clip = Clip::new(|| sound::thud().into());
static WARNING: Clip = Clip::new(|| sound::warning().into());
static FLOURISH: Clip = Clip::new(|| sound::flourish().into());
static CALL: Clip = Clip::new(|| sound::call().into());

fn make_sounds(
    mut landings: MessageReader<Landed>,
    mut changes: MessageReader<Change>,
    (active, settings): (Res<ActiveMatch>, Res<Settings>),
    mut sounds: MessageWriter<Sound>,
    mut was_called: Local<bool>,
) {
    let knocks = landings.read().map(|landed| {
        let clip = if landed.figure == Figure::Marble { &CLICK } else { &THUD };
        (clip, PITCH_PER_HOP.powi(landed.earlier_hops as i32))
    });
    let is_called = active.is_your_move_in_a_room();
    let is_news = !std::mem::replace(&mut *was_called, is_called);
    let cue = match changes.read().last() {
        Some(Change::Moved(_)) if active.outcome().is_some() => Some(&FLOURISH),
        Some(Change::Moved(_)) if !active.position().checks().is_empty() => Some(&WARNING),
        _ if is_called && is_news => Some(&CALL),
        _ => None,
    };
    for (clip, speed) in knocks.chain(cue.map(|clip| (clip, 1.0))) {
        // Even silence would open the audio device.
        if settings.gain() > 0.0 {
            sounds.write(Sound { samples: Arc::clone(clip), speed, gain: settings.gain() });
        }
    }
}
