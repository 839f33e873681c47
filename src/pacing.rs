//! Drawing frames only while something changes.
//!
//! A system that is in the middle of something writes [`RequestRedraw`], and one that waits for a
//! time calls [`Pacing::wake_within`]. Whatever happens outside a frame calls [`wake`].

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    asset::AssetEventSystems,
    ecs::message::MessageCursor,
    platform::time::Instant,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor},
    },
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

pub(crate) fn plugin(app: &mut App) {
    let compiling = Compiling::default();
    if let Some(proxy) = app.world().get_resource::<EventLoopProxyWrapper>() {
        EVENT_LOOP.get_or_init(|| (**proxy).clone());
    }
    // Bevy draws a frame whenever this changes, so shorter sleeps are left to the platform's timer.
    let mode = UpdateMode::reactive_low_power(LONG_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .insert_resource(compiling.clone())
        .init_resource::<Pacing>()
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        // Or a letter that is new to egui's atlas is missing from the frame that first shows it.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(First, forget_waits)
        .add_systems(Last, linger.in_set(PacingSystems));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(compiling)
            .add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Where [`Pacing`] learns of what the frame has done.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PacingSystems;

/// An intent takes a frame to arrive, a panel one to be measured, and drawing lags by one more.
const LINGER_FRAMES: u32 = 4;

/// Once its shaders are ready, the first picture waits only for the panels to be measured.
const LAYOUT_FRAMES: u32 = 2;

/// Bevy takes its time from the renderer, so it reports a sleep up to this many frames late.
const TIME_LAG_FRAMES: u32 = 2;

const LONG_SLEEP: Duration = Duration::from_secs(3600);

/// Absent where there is no window.
static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();
static IS_WOKEN: AtomicBool = AtomicBool::new(false);

/// Says, from any thread, that the game has news. Frames are drawn as they are after a tap.
pub(crate) fn wake() {
    IS_WOKEN.store(EVENT_LOOP.get().is_some(), Ordering::Release);
    run_frame();
}

/// Runs a frame, without the lingering ones after it.
pub(crate) fn run_frame() {
    // This fails only once the game has closed.
    _ = EVENT_LOOP.get().map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
}

#[derive(Resource, Default)]
pub(crate) struct Pacing {
    alarm: Option<Instant>,
    is_awaiting_news: bool,
    quiet_frames: u32,
    frames_since_sleep: u32,
    frames_since_compiling: u32,
}

impl Pacing {
    /// Makes sure of a frame within `delay`. It may come sooner, so ask on every frame of a wait.
    pub(crate) fn wake_within(&mut self, delay: Duration) {
        let wanted = Instant::now() + delay.min(LONG_SLEEP);
        self.alarm = Some(self.alarm.map_or(wanted, |alarm| alarm.min(wanted)));
    }

    /// Says that the window is unfinished until something calls [`wake`]. Say so on every frame.
    pub(crate) const fn await_news(&mut self) {
        self.is_awaiting_news = true;
    }

    /// How long the platform's timer may let the game sleep.
    pub(crate) fn time_to_alarm(&self) -> Option<Duration> {
        self.alarm.map(|alarm| alarm.saturating_duration_since(Instant::now()))
    }

    /// Whether nothing on the table is missing from the window, though it may be moving.
    pub(crate) const fn is_drawn(&self) -> bool {
        self.frames_since_compiling >= LAYOUT_FRAMES
    }

    /// Whether the latest frames came without a break, so that Bevy's time is the cost of drawing.
    pub(crate) const fn is_hurrying(&self) -> bool {
        self.frames_since_sleep > TIME_LAG_FRAMES
            && self.frames_since_compiling >= LAYOUT_FRAMES + TIME_LAG_FRAMES
    }

    /// Whether the window shows everything that there is to show.
    pub(crate) const fn is_settled(&self) -> bool {
        self.quiet_frames >= LINGER_FRAMES && !self.is_awaiting_news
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
    let is_woken = IS_WOKEN.swap(false, Ordering::Acquire);
    let stirred = events.read().count() + seen.read(&redraws).count() > 0 || is_woken;
    let is_compiling = compiling.0.load(Ordering::Relaxed);
    let count = |frames: u32, is_reset: bool| if is_reset { 0 } else { frames.saturating_add(1) };
    pacing.frames_since_compiling = count(pacing.frames_since_compiling, is_compiling);
    pacing.quiet_frames = count(pacing.quiet_frames, stirred || is_compiling);
    let may_sleep = pacing.quiet_frames > LINGER_FRAMES;
    pacing.frames_since_sleep = count(pacing.frames_since_sleep, may_sleep);
    if !may_sleep {
        redraws.write(RequestRedraw);
        seen.clear(&redraws);
    }
}

fn forget_waits(mut pacing: ResMut<Pacing>) {
    pacing.is_awaiting_news = false;
    pacing.alarm.take_if(|alarm| *alarm <= Instant::now());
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
