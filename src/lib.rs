//! Star Checkers and Starchess on a 3D table.
//!
//! The public items are those that the binary and the tests need.

mod coach;
mod fonts;
mod notice;
mod outside;
mod pacing;
mod palette;
mod platform;
mod play;
mod settings;
mod storage;
mod table;
mod ui;
mod wording;

use std::process::ExitCode;

use bevy::prelude::*;
pub use notice::Notices;
pub use outside::{Incoming, Launch, Outgoing, Surroundings};
pub use play::{Sitting, TypedMove};

pub use table::{Figurine, Layout, Pointing, count_materials};

/// Runs the game: on desktop from the command line until its window closes, and in a browser on
/// the page's canvas.
pub fn run() -> ExitCode {
    platform::run(plugin)
}

/// The whole game. It needs Bevy's default plugins and a [`Launch`].
pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Step::Point, Step::Select, Step::Turn, Step::Apply, Step::Coach, Step::Show).chain(),
    );
    app.add_plugins((
        notice::plugin,
        outside::plugin,
        platform::plugin,
        settings::plugin,
        play::plugin,
        storage::plugin,
        coach::plugin,
        table::plugin,
        ui::plugin,
        pacing::plugin,
    ));
}

/// The one way through a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Pointers become touches on the table, or movements of the camera.
    Point,
    /// Touches become a selection, and then an intent.
    Select,
    /// Forced passes and the computer's replies become intents.
    Turn,
    /// The one system that changes the game carries out the intents.
    Apply,
    /// The coach answers the move, or a request for a hint.
    Coach,
    /// Men, marks, camera, sound and saves follow the game.
    Show,
}
