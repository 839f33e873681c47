//! The table's sounds. With no sound device, Bevy plays nothing.

use std::{num::NonZero, sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source, Volume},
    prelude::*,
};
use starboard_art::sound;
use starboard_engine::lineup::Figure;

use super::{Showing, motion::Landed};
use crate::{
    play::{ActiveMatch, Change},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>()
        .add_systems(Startup, record_sounds)
        .add_systems(Update, (sound_landings, sound_cues, sweep_up).in_set(Showing::Dressing))
        .add_systems(Update, set_volume.run_if(resource_changed::<Settings>));
}

/// Each hop of a chain sounds a whole tone above the last.
const PITCH_PER_HOP: f32 = 1.122;
const LONGEST_SOUND: Duration = Duration::from_secs(3);

#[derive(Resource)]
struct Sounds {
    click: Handle<Clip>,
    thud: Handle<Clip>,
    warning: Handle<Clip>,
    flourish: Handle<Clip>,
}

#[derive(Component)]
struct Playing {
    since: Duration,
}

fn record_sounds(mut commands: Commands, mut clips: ResMut<Assets<Clip>>) {
    let [click, thud, warning, flourish] =
        [sound::click(), sound::thud(), sound::warning(), sound::flourish()]
            .map(|samples| clips.add(Clip { samples: samples.into(), played: 0 }));
    commands.insert_resource(Sounds { click, thud, warning, flourish });
}

fn set_volume(settings: Res<Settings>, mut global: ResMut<GlobalVolume>) {
    global.volume = Volume::Linear(settings.gain());
}

fn play(clip: &Handle<Clip>, speed: f32, time: &Time) -> impl Bundle {
    (
        AudioPlayer(clip.clone()),
        PlaybackSettings::ONCE.with_speed(speed),
        Playing { since: time.elapsed() },
    )
}

fn sound_landings(
    mut commands: Commands,
    mut landings: MessageReader<Landed>,
    sounds: Res<Sounds>,
    time: Res<Time>,
) {
    for landed in landings.read() {
        let clip = if landed.figure == Figure::Marble { &sounds.click } else { &sounds.thud };
        commands.spawn(play(clip, PITCH_PER_HOP.powi(landed.earlier_hops as i32), &time));
    }
}

fn sound_cues(
    mut commands: Commands,
    mut changes: MessageReader<Change>,
    active: Res<ActiveMatch>,
    sounds: Res<Sounds>,
    time: Res<Time>,
) {
    if let Some(Change::Moved(_)) = changes.read().last() {
        if active.outcome().is_some() {
            commands.spawn(play(&sounds.flourish, 1.0, &time));
        } else if !active.position().checks().is_empty() {
            commands.spawn(play(&sounds.warning, 1.0, &time));
        }
    }
}

/// Bevy despawns only sounds that it has played, so without a device they would pile up.
fn sweep_up(mut commands: Commands, playing: Query<(Entity, &Playing)>, time: Res<Time>) {
    for (entity, _) in
        playing.iter().filter(|(_, sound)| time.elapsed() > sound.since + LONGEST_SOUND)
    {
        commands.entity(entity).despawn();
    }
}

/// Samples that need no decoding, which keeps every audio codec out of the build.
#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    played: usize,
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(sound::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
