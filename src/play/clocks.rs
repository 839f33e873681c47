//! Running the clocks of a timed game.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use starboard_engine::Action;

use super::{ActiveMatch, Change, intent::carry_out};
use crate::{
    PlatformInfo,
    pacing::Pacing,
    schedule::AppSystems,
    states::{Dialog, Screen},
};

pub(super) fn plugin(app: &mut App) {
    // Time is charged before the frame's move is made, so that a late move comes too late.
    app.add_message::<Ticked>()
        .add_systems(Update, measure.pipe(run_clock).in_set(AppSystems::Apply).before(carry_out));
}

const FRAME_GAP: Duration = Duration::from_millis(500);

/// A clock shows another second.
#[derive(Message)]
pub(crate) struct Ticked;

/// The time since the last frame for which the clocks were in front of the player. In a room they
/// run regardless.
fn measure(
    (platform, mut active): (Res<PlatformInfo>, ResMut<ActiveMatch>),
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    mut shown_since: Local<Option<Duration>>,
    mut pacing: ResMut<Pacing>,
) -> Duration {
    let (now, is_shown) = (platform.time_in_sight, *screen == Screen::Play && !dialog.is_a_break());
    if is_shown && !platform.is_hidden && active.live().running_clock().is_some() {
        pacing.wake_within(FRAME_GAP);
    }
    let since = std::mem::replace(&mut *shown_since, is_shown.then_some(now));
    match &mut active.bypass_change_detection().timed_at {
        Some(at) => Instant::now().saturating_duration_since(std::mem::replace(at, Instant::now())),
        None => now.saturating_sub(since.unwrap_or(now)),
    }
}

fn run_clock(
    In(spent): In<Duration>,
    mut active: ResMut<ActiveMatch>,
    platform: Res<PlatformInfo>,
    mut ticks: MessageWriter<Ticked>,
    mut changes: MessageWriter<Change>,
) {
    let running = active.live().running_clock().zip(active.game().clocks);
    let Some(left) = running.map(|(seat, clocks)| clocks.left(seat)) else { return };
    // Nothing on the table depends on the clocks.
    if spent.is_zero() || active.bypass_change_detection().apply(Action::Elapse(spent)).is_err() {
        return;
    }
    if active.outcome().is_some() {
        active.set_changed();
        changes.write(Change::Revised);
    } else if left.saturating_sub(spent).as_secs() != left.as_secs() || platform.is_hidden {
        ticks.write(Ticked);
    }
}
