//! Playing sounds. Bevy would hold the audio device for as long as the game runs, which keeps a
//! machine from resting, so here it is held only while sounds keep coming.

use std::{
    iter,
    num::NonZero,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, Source, buffer::SamplesBuffer};
use starboard_art::sound::SAMPLE_RATE;

use crate::outside::Sound;

const IDLE: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    // Opening a device can take longer than a frame.
    thread::spawn(move || play(&receiver));
    app.add_systems(Last, move |mut sounds: MessageReader<Sound>| {
        for Sound { samples, speed, gain } in sounds.read() {
            let rate = const { NonZero::new(SAMPLE_RATE).unwrap() };
            let clip = SamplesBuffer::new(NonZero::<u16>::MIN, rate, &samples[..]);
            _ = sender.send(clip.speed(*speed).amplify(*gain));
        }
    });
}

fn play(sounds: &Receiver<impl Source + Send + 'static>) {
    for first in sounds {
        // With no sound device the game is simply silent.
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { continue };
        device.log_on_drop(false);
        let rest = iter::from_fn(|| sounds.recv_timeout(IDLE).ok());
        iter::once(first).chain(rest).for_each(|sound| device.mixer().add(sound));
    }
}
