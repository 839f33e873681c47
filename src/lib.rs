//! Star Checkers and Starchess on a 3D table.
//!
//! The public items are those that the binary and the tests need.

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

use std::path::PathBuf;

use bevy::prelude::*;
pub use outside::{Incoming, Outgoing, Surroundings};
pub use platform::run;
pub use play::{Sitting, TypedMove};
use starboard_engine::Game;
pub use table::{Figurine, Layout, Pointing, count_materials};

/// What the game was started with.
#[derive(Resource, Default)]
pub struct Launch {
    /// Where saves are kept, if not in the usual place.
    pub data_dir: Option<PathBuf>,
    /// The games to open.
    pub records: Vec<Game>,
}

/// The whole game. It needs Bevy's default plugins and a [`Launch`].
pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Step::Point, Step::Select, Step::Turn, Step::Apply, Step::Show).chain(),
    );
    app.add_plugins((
        notice::plugin,
        outside::plugin,
        settings::plugin,
        play::plugin,
        storage::plugin,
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
    /// Men, marks, camera, sound and saves follow the game.
    Show,
}
