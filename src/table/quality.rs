//! How finely the table is drawn. Unless the player fixes it, it drops when frames are slow.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};

use super::Showing;
use crate::{
    pacing::Pacing,
    render::Finish,
    schedule::AppSystems,
    settings::{Quality, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Detail>()
        .add_systems(Startup, guess_quality.run_if(resource_exists::<RenderAdapterInfo>))
        .add_systems(Update, judge_frames.in_set(AppSystems::Point))
        .add_systems(Update, apply_quality.in_set(Showing::Dressing));
}

/// A frame longer than this, in seconds, is slow.
const SLOW: f32 = 0.04;
/// The most that one frame is blamed for, so that a single hitch lowers nothing.
const WORST: f32 = 0.3;
/// The lost seconds at which quality drops a step.
const PATIENCE: f32 = 1.0;

#[derive(Resource, Default)]
pub(crate) struct Detail {
    affordable: Quality,
    /// Time lost to slow frames, less that saved by quick ones.
    debt: f32,
}

impl Detail {
    /// The quality that this machine has shown that it can keep up with.
    pub(crate) const fn quality(&self) -> Quality {
        self.affordable
    }
}

/// A browser that draws in software never affords anti-aliasing, and takes seconds to show it.
fn guess_quality(mut detail: ResMut<Detail>, adapter: Res<RenderAdapterInfo>) {
    if (adapter.device_type, adapter.backend) == (wgpu::DeviceType::Cpu, wgpu::Backend::Gl) {
        detail.affordable = Quality::Medium;
    }
}

fn judge_frames(
    mut detail: ResMut<Detail>,
    (settings, pacing): (Res<Settings>, Res<Pacing>),
    time: Res<Time<Real>>,
) {
    if settings.quality.is_some() || !pacing.is_hurrying() {
        return;
    }
    detail.debt = (detail.debt + time.delta_secs().min(WORST) - SLOW).max(0.0);
    if detail.debt > PATIENCE {
        let lower = if detail.affordable == Quality::High { Quality::Medium } else { Quality::Low };
        *detail = Detail { affordable: lower, debt: 0.0 };
    }
}

fn apply_quality(
    (detail, settings): (Res<Detail>, Res<Settings>),
    mut msaa: Single<&mut Msaa, With<Camera>>,
    mut finish: ResMut<Finish>,
) {
    let quality = settings.quality.unwrap_or(detail.affordable);
    msaa.set_if_neq(if quality == Quality::High { Msaa::Sample4 } else { Msaa::Off });
    finish.set_if_neq(Finish { is_rich: quality != Quality::Low, shows_symbols: settings.symbols });
}
