//! Opening the window as large as it was left.
//!
//! The size has a file of its own: it is needed before the saves are opened, and it belongs to
//! this screen, so an export must not carry it to another.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowCreated, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use serde::{Deserialize, Serialize};

use super::{arguments::SIDES, files};
use crate::pacing::Pacing;

const FILE: &str = "window.ron";
/// A resize is taken to be over once the size has held for this long.
const PAUSE: Duration = Duration::from_secs(1);

/// The window's size in logical pixels. The file holds these names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct WindowSize {
    /// When it is neither maximised nor full screen.
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) maximised: bool,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 1280, height: 800, maximised: false }
    }
}

#[derive(Resource)]
pub(super) struct Memory {
    file: PathBuf,
    pub(super) size: WindowSize,
    /// When the size last changed, if the file is behind.
    changed_at: Option<Instant>,
}

impl Memory {
    pub(super) fn read(folder: &Path) -> Self {
        let file = folder.join(FILE);
        let size = fs::read_to_string(&file).ok().and_then(|text| {
            let warn = |cause| eprintln!("warning: {} is ignored: {cause}", file.display());
            parse(&text).map_err(warn).ok()
        });
        Self { size: size.unwrap_or_default(), file, changed_at: None }
    }

    fn write(&mut self) {
        if self.changed_at.take().is_some() {
            // The saves are in the same folder, and report it if it cannot be written.
            _ = ron::to_string(&self.size).map(|text| files::replace(&self.file, &text));
        }
    }
}

/// The game may close before the pause is over.
impl Drop for Memory {
    fn drop(&mut self) {
        self.write();
    }
}

fn parse(text: &str) -> Result<WindowSize, String> {
    let size: WindowSize = ron::from_str(text).map_err(|error| error.to_string())?;
    match [size.width, size.height].iter().find(|side| !SIDES.contains(side)) {
        Some(side) => Err(format!("no window is {side} pixels a side")),
        None => Ok(size),
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (
        fit_screen.run_if(on_message::<WindowCreated>),
        remember.run_if(on_message::<WindowResized>),
        write_after_pause,
    );
    app.add_systems(Update, systems.chain().run_if(resource_exists::<Memory>));
}

/// It may have been left on a larger screen, and not every desktop cuts a window down.
fn fit_screen(window: Single<(Entity, &mut Window)>, _: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    let monitor = WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(entity)?;
        // On Wayland a window is on no screen until it has been drawn.
        window
            .current_monitor()
            .or_else(|| window.available_monitors().max_by_key(|it| it.size().width))
    });
    let Some(screen) = monitor.map(|it| UVec2::new(it.size().width, it.size().height)) else {
        return;
    };
    if screen.min_element() > 0 && window.physical_size().cmpgt(screen).any() {
        let fitted = window.physical_size().min(screen * 9 / 10);
        window.resolution.set_physical_resolution(fitted.x, fitted.y);
    }
}

fn remember(mut memory: ResMut<Memory>, window: Single<(Entity, &Window)>, _: NonSendMarker) {
    let (entity, window) = *window;
    let UVec2 { x: width, y: height } = window.size().round().as_uvec2();
    // A minimised window may have no size at all.
    if window.mode != WindowMode::Windowed
        || ![width, height].iter().all(|side| SIDES.contains(side))
    {
        return;
    }
    let maximised = WINIT_WINDOWS
        .with_borrow(|windows| windows.get_window(entity).is_some_and(|it| it.is_maximized()));
    let size = match maximised {
        true => WindowSize { maximised, ..memory.size },
        false => WindowSize { width, height, maximised },
    };
    if std::mem::replace(&mut memory.size, size) != size {
        memory.changed_at = Some(Instant::now());
    }
}

fn write_after_pause(mut memory: ResMut<Memory>, mut pacing: ResMut<Pacing>) {
    match memory.changed_at.map(|at| PAUSE.checked_sub(at.elapsed())) {
        Some(Some(rest)) => pacing.wake_within(rest),
        Some(None) => memory.write(),
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_that_no_window_can_have_is_refused() {
        let size = WindowSize { width: 900, height: 600, maximised: false };
        assert_eq!(parse("(width:900,height:600)"), Ok(size));
        assert_eq!(parse("(width:0)"), Err("no window is 0 pixels a side".into()));
        assert_eq!(parse("(height:99999)"), Err("no window is 99999 pixels a side".into()));
        assert!(parse("(width:-1)").is_err() && parse("").is_err());
    }
}
