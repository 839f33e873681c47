//! The window, and the Bevy plugins behind it.

use bevy::{
    asset::{AssetMetaCheck, RenderAssetUsages},
    core_pipeline::CorePipelinePlugin,
    ecs::system::NonSendMarker,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{WindowCreated, WindowMode, WindowResolution},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use super::{panics, window_size::WindowSize};
use crate::{
    language::{Language, say},
    pacing::Pacing,
    play::ActiveMatch,
    settings::Settings,
};

const TITLE: &str = "Starboard";
/// Wayland finds the icon by way of the desktop entry of this name.
const APP_ID: &str = "starboard";
const ICON: &[u8] = include_bytes!("../../../assets/icon.png");
/// The panels fit the smallest phone, and nothing less.
const LEAST_SIDE: f32 = 320.0;

#[derive(Debug, thiserror::Error)]
#[error(
    "no window could be opened. Starboard needs a desktop session: on Linux, X11 or Wayland ({0})"
)]
pub(super) struct NoWindow(String);

/// How large the window opens.
pub(super) enum Opening {
    /// This many of the screen's own pixels.
    Exactly(UVec2),
    AsLeft(WindowSize),
}

/// Adds Bevy's own plugins, and the window.
pub(super) fn open(app: &mut App, opening: Opening) -> Result<(), NoWindow> {
    let mut window = Window { title: TITLE.into(), name: Some(APP_ID.into()), ..default() };
    match opening {
        Opening::Exactly(size) => {
            window.resolution = WindowResolution::from(size).with_scale_factor_override(1.0);
        }
        Opening::AsLeft(WindowSize { width, height, maximised }) => {
            window.resolution = WindowResolution::new(width, height);
            window.resize_constraints.min_width = LEAST_SIDE;
            window.resize_constraints.min_height = LEAST_SIDE;
            window.set_maximized(maximised);
        }
    }
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        // Otherwise the first frames would show the table with parts of it missing.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() })
        .disable::<CorePipelinePlugin>();
    panics::contain(|| _ = app.add_plugins(plugins))
        .map_err(|report| NoWindow(cause(&report).into()))
}

/// The windowing library reports in Rust's debug form, with the cause quoted or innermost.
fn cause(report: &str) -> &str {
    let error = report.rsplit("error: ").next().unwrap_or(report);
    let innermost = error.rsplit('(').next().unwrap_or(error);
    let quoted = error.split('"').nth(1);
    quoted.unwrap_or(innermost.trim_end_matches([')', '}', ' '])).trim_end_matches('.')
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, name_the_game.run_if(|pacing: Res<Pacing>| pacing.is_drawn()))
        .add_systems(Update, (follow_full_screen, show_icon.run_if(on_message::<WindowCreated>)));
}

/// Bevy has no setting for it, so it is handed to the windowing library.
fn show_icon(_: NonSendMarker) {
    WINIT_WINDOWS
        .with_borrow(|open| open.windows.values().for_each(|it| it.set_window_icon(icon())));
}

fn icon() -> Option<Icon> {
    let (png, plain) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
    let usage = RenderAssetUsages::MAIN_WORLD;
    let image = Image::from_buffer(ICON, png, plain, true, ImageSampler::Default, usage).ok()?;
    let size = image.size();
    Icon::from_rgba(image.data?, size.x, size.y).ok()
}

fn name_the_game(
    (active, language): (Res<ActiveMatch>, Res<Language>),
    mut window: Single<&mut Window>,
) {
    let game = language.word(active.game().kind());
    let title = match () {
        () if active.is_backdrop() => TITLE.into(),
        () if active.is_your_move_in_a_room() => {
            format!("{} - {game} - {TITLE}", language.word(say!(your_move)))
        }
        () => format!("{game} - {TITLE}"),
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
