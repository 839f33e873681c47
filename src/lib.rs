//! Star Checkers and Starchess on a 3D table.
//!
//! The public items are those that the binary and the tests need.

mod coach;
mod deprecated;
mod flow;
mod language;
mod notice;
mod online;
mod outside;
mod pacing;
mod palette;
mod platform;
mod play;
mod render;
mod schedule;
mod settings;
mod states;
mod storage;
mod table;
mod ui;
mod wording;

use std::process::ExitCode;

use bevy::prelude::*;
#[allow(deprecated, reason = "released programs use these names")]
pub use deprecated::{Sitting, Surroundings};
pub use language::{Language, SystemLanguages};
pub use notice::Notices;
pub use outside::{Incoming, Launch, Outgoing, Picture, PlatformInfo};
pub use play::{ActiveMatch, Drawing, TypedMove};

pub use render::count_materials;
pub use table::{Figurine, Layout, Mentioned, Pointing};

/// Runs the game: on desktop from the command line until its window closes, and in a browser on
/// the page's canvas.
pub fn run() -> ExitCode {
    platform::run(plugin)
}

/// The whole game. It needs Bevy's default plugins and a [`Launch`].
pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        states::plugin,
        notice::plugin,
        outside::plugin,
        platform::plugin,
        (settings::plugin, language::plugin),
        play::plugin,
        storage::plugin,
        online::plugin,
        coach::plugin,
        flow::plugin,
        render::plugin,
        table::plugin,
        ui::plugin,
        pacing::plugin,
    ));
}
