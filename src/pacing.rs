//! Drawing frames only while something changes.
//!
//! A system that is in the middle of something writes [`RequestRedraw`].

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    ecs::message::MessageCursor,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor},
    },
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub(crate) fn plugin(app: &mut App) {
    let compiling = Compiling::default();
    app.insert_resource(sleeping(LONG_SLEEP))
        .insert_resource(compiling.clone())
        .init_resource::<Pacing>()
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, (linger, set_alarm));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(compiling)
            .add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// An intent takes a frame to arrive, a panel one to be measured, and drawing lags by one more.
const LINGER_FRAMES: u32 = 4;

const LONG_SLEEP: Duration = Duration::from_secs(3600);
const CLOCK_SLEEP: Duration = Duration::from_millis(500);

#[derive(Resource, Default)]
pub(crate) struct Pacing {
    pub(crate) has_clock_running: bool,
    quiet_frames: u32,
    frames_since_compiling: u32,
}

impl Pacing {
    /// Whether nothing on the table is missing from the window, though it may be moving.
    pub(crate) const fn is_drawn(&self) -> bool {
        self.frames_since_compiling >= LINGER_FRAMES
    }

    /// Whether this frame came straight after the last, so that the gap is the cost of drawing.
    pub(crate) const fn is_hurrying(&self) -> bool {
        self.quiet_frames <= LINGER_FRAMES && self.is_drawn()
    }

    /// Whether the window shows everything that there is to show.
    pub(crate) const fn is_settled(&self) -> bool {
        self.quiet_frames >= LINGER_FRAMES
    }
}

/// Whether the renderer is still leaving things out because their shaders are not ready.
#[derive(Resource, Clone, Default)]
struct Compiling(Arc<AtomicBool>);

fn watch_pipelines(cache: Res<PipelineCache>, compiling: Res<Compiling>) {
    // Within WebGL2's limits some compute pipelines wait for ever, and nothing visible needs them.
    let draws = |pipeline: &CachedPipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    };
    let mut waiting = cache.waiting_pipelines().filter_map(|id| cache.pipelines().nth(id));
    compiling.0.store(waiting.any(draws), Ordering::Relaxed);
}

fn linger(
    mut pacing: ResMut<Pacing>,
    compiling: Res<Compiling>,
    mut events: MessageReader<WindowEvent>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
    mut seen: Local<MessageCursor<RequestRedraw>>,
) {
    let stirred = events.read().count() + seen.read(&redraws).count() > 0;
    let is_compiling = compiling.0.load(Ordering::Relaxed);
    let count = |frames: u32, is_reset: bool| if is_reset { 0 } else { frames.saturating_add(1) };
    pacing.frames_since_compiling = count(pacing.frames_since_compiling, is_compiling);
    pacing.quiet_frames = count(pacing.quiet_frames, stirred || is_compiling);
    if pacing.quiet_frames <= LINGER_FRAMES {
        redraws.write(RequestRedraw);
        seen.clear(&redraws);
    }
}

fn sleeping(longest: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(longest);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

fn set_alarm(pacing: Res<Pacing>, mut settings: ResMut<WinitSettings>) {
    *settings = sleeping(if pacing.has_clock_running { CLOCK_SLEEP } else { LONG_SLEEP });
}

/// bevy_egui reports the modifier keys on every frame, which would keep egui awake for ever.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match *event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
            _ => true,
        });
    }
}
