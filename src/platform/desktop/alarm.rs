//! The timer that wakes a sleeping game.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::pacing::{self, Pacing};

pub(super) fn plugin(app: &mut App) {
    let (setter, delays) = mpsc::channel();
    thread::spawn(move || {
        let mut delay = Duration::MAX;
        loop {
            delay = match delays.recv_timeout(delay) {
                Ok(next) => next,
                Err(RecvTimeoutError::Timeout) => {
                    pacing::run_frame();
                    Duration::MAX
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    app.add_systems(Last, move |pacing: Res<Pacing>| {
        _ = pacing.time_to_alarm().map(|delay| setter.send(delay));
    });
}
