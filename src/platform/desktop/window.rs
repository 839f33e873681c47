//! The window, and the Bevy plugins behind it.

use bevy::{
    asset::AssetMetaCheck,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{WindowMode, WindowResolution},
};

use super::panics;
use crate::{pacing::Pacing, play::Sitting, settings::Settings};

const TITLE: &str = "Starboard";

#[derive(Debug, thiserror::Error)]
#[error(
    "no window could be opened. Starboard needs a desktop session: on Linux, X11 or Wayland ({0})"
)]
pub(super) struct NoWindow(String);

/// Adds Bevy's own plugins, with a window of exactly `size` pixels if that is given.
pub(super) fn open(app: &mut App, size: Option<UVec2>) -> Result<(), NoWindow> {
    let resolution = match size {
        Some(size) => WindowResolution::new(size.x, size.y).with_scale_factor_override(1.0),
        None => WindowResolution::new(1280, 800),
    };
    let window =
        Window { title: TITLE.into(), name: Some("starboard".into()), resolution, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        // Otherwise the first frames would show the table with parts of it missing.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() });
    // The windowing library's message ends with the cause, after its own source location.
    let cause = |message: String| {
        message.rsplit("error: ").next().unwrap_or_default().replace(['"', '(', ')', '}'], "")
    };
    panics::contain(|| _ = app.add_plugins(plugins))
        .map_err(|message| NoWindow(cause(message).trim().into()))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, name_the_game.run_if(|pacing: Res<Pacing>| pacing.is_drawn()))
        .add_systems(Update, follow_full_screen);
}

fn name_the_game(sitting: Res<Sitting>, mut window: Single<&mut Window>) {
    let title = match sitting.is_backdrop() {
        false => format!("{} - {TITLE}", sitting.game().kind().title()),
        true => TITLE.into(),
    };
    if window.title != title {
        window.title = title;
    }
}

fn follow_full_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    if settings.full_screen == (window.mode == WindowMode::Windowed) {
        window.mode = match settings.full_screen {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}
