//! Running the clocks of a timed game.

use std::time::Duration;

use bevy::prelude::*;

use super::{ActiveMatch, Change, intent::carry_out};
use crate::{PlatformInfo, pacing::Pacing, schedule::AppSystems};

pub(super) fn plugin(app: &mut App) {
    // Time is charged before the frame's move is made, so that a late move comes too late.
    app.add_message::<Ticked>()
        .add_systems(Update, run_clock.in_set(AppSystems::Apply).before(carry_out));
}

/// Frames come twice a second while a clock runs. A longer gap means a sleeping machine.
const LONGEST_GAP: Duration = Duration::from_secs(3);

/// A clock shows another second.
#[derive(Message)]
pub(crate) struct Ticked;

fn run_clock(
    mut active: ResMut<ActiveMatch>,
    (time, platform): (Res<Time<Real>>, Res<PlatformInfo>),
    mut was_in_sight: Local<bool>,
    mut pacing: ResMut<Pacing>,
    mut ticks: MessageWriter<Ticked>,
    mut changes: MessageWriter<Change>,
) {
    let running = active.running_clock().zip(active.game().clocks);
    if running.is_some() && !platform.is_hidden {
        pacing.wake_within(Duration::from_millis(500));
    }
    let has_run = std::mem::replace(&mut *was_in_sight, !platform.is_hidden);
    let Some((seat, clocks)) = running.filter(|_| has_run) else { return };

    let (left, spent) = (clocks.left(seat), time.delta().min(LONGEST_GAP));
    // Nothing on the table depends on the clocks.
    if active.bypass_change_detection().spend(seat, spent) {
        changes.write_batch(active.edit(|game| game.flag()).ok().map(|()| Change::Revised));
    } else if left.saturating_sub(spent).as_secs() != left.as_secs() || platform.is_hidden {
        ticks.write(Ticked);
    }
}
