//! The game in a web page. Whatever touches the DOM is the page's work, in `web/src`.

mod chart;
mod controls;
mod engine;
mod exchange;
mod graphics;
mod history;
mod host;
mod inbox;
mod language;
mod mirror;
mod network;
mod painter;
mod risk;
mod store;

use std::process::ExitCode;

use bevy::{asset::AssetMetaCheck, prelude::*, window::WindowResolution};
pub(super) use engine::EngineWorker as EngineLink;
pub(super) use exchange::{extra, today};
pub(super) use language::Intl as Formats;
pub(super) use network::PageNetwork as NetworkLink;
pub(super) use painter::PainterWorker as PainterLink;
pub(super) use store::open as open_store;

use crate::{
    outside::{Launch, PageForm},
    pacing, render,
};

/// Starts the game on the page's canvas. The browser keeps it running after this returns.
pub(crate) fn run(game: impl Plugin) -> ExitCode {
    // The painter's worker has no page.
    if host::HOST.with(Option::is_none) {
        return ExitCode::SUCCESS;
    }
    std::panic::set_hook(Box::new(|panic| host::crash("stopped", &panic.to_string())));
    if host::wants_bare_scene() {
        App::new().add_plugins((bevy_plugins, bare_scene)).run();
        return ExitCode::SUCCESS;
    }
    App::new()
        .add_plugins(bevy_plugins)
        .init_resource::<Launch>()
        .insert_resource(PageForm {
            open: host::ask_text,
            prepare: host::prepare_text,
            take: host::take_text,
        })
        .add_plugins((
            game,
            inbox::plugin,
            mirror::plugin,
            controls::plugin,
            exchange::plugin,
            chart::plugin,
            graphics::plugin,
            risk::plugin,
            language::plugin,
            history::plugin,
        ))
        .insert_resource(network::named_server())
        .run();
    ExitCode::SUCCESS
}

/// A camera and nothing else, which the benchmark of start-up compares the game with.
fn bare_scene(app: &mut App) {
    app.add_plugins((bevy_egui::EguiPlugin::default(), render::plugin, pacing::plugin))
        .init_schedule(bevy_egui::EguiPrimaryContextPass)
        .add_systems(Last, mirror::report_settling);
    app.world_mut().spawn(render::camera());
}

/// `DefaultPlugins` without logging and diagnostics. Disabling those would still link them in.
fn bevy_plugins(app: &mut App) {
    let window = Window {
        title: "Starboard".into(),
        canvas: Some("#table".into()),
        fit_canvas_to_parent: true,
        // Fitting it only afterwards would waste a frame, and an oversized one can crash a phone.
        resolution: WindowResolution::new(
            host::canvas_width().max(1),
            host::canvas_height().max(1),
        ),
        ..default()
    };
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: Some(window), ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() },
        bevy::winit::WinitPlugin::default(),
    ))
    .add_plugins((
        bevy::render::RenderPlugin::default(),
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::state::app::StatesPlugin,
        DefaultPickingPlugins,
    ));
}
