//! Benchmarks of the whole game. Each sets two cases side by side and prints their ratio.

mod frames;
mod storage;

use std::{path::Path, time::Duration};

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, settings::WgpuSettings},
    window::WindowResolution,
    winit::WinitPlugin,
};
use bevy_pkv::PkvStore;

const SIZE: UVec2 = UVec2::new(1440, 900);

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, run) in [("storage", storage::run as fn()), ("frames", frames::run)] {
        if filter.as_deref().is_none_or(|filter| filter == name) {
            run();
        }
    }
}

/// Bevy with a window that is never opened.
fn windowless(graphics: WgpuSettings) -> App {
    let window = Window { resolution: WindowResolution::new(SIZE.x, SIZE.y), ..default() };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(RenderPlugin {
                render_creation: graphics.into(),
                synchronous_pipeline_compilation: true,
                ..default()
            })
            .disable::<PipelinedRenderingPlugin>()
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>(),
    );
    app
}

fn start(app: &mut App) {
    app.finish();
    app.cleanup();
    app.update();
}

fn store(dir: &Path) -> PkvStore {
    PkvStore::new_in_dir_with_filename(dir, "saves.redb")
}

fn report(what: &str, names: [&str; 2], samples: [Vec<Duration>; 2]) {
    let [base, other] = samples.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    });
    println!(
        "{what}: {} {base:.1} ms, {} {other:.1} ms, ratio {:.2}",
        names[0],
        names[1],
        other / base
    );
}
