//! The order of a frame.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    use AppSystems::{Apply, Coach, Point, Select, Show, Turn};
    app.configure_sets(Update, (Point, Select, Turn, Apply, Coach, Show).chain());
}

/// The one way through a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AppSystems {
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
