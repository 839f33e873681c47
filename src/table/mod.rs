//! The 3D table. It shows the sitting, and turns pointers into touches.

mod board;
mod camera;
mod convert;
mod framing;
mod gestures;
mod glass;
mod layout;
mod looks;
mod marks;
mod men;
mod motion;
mod picking;
mod room;
mod sound;

use bevy::prelude::*;
pub(crate) use camera::{Orbit, Stage};
pub(crate) use gestures::Pointing;
pub use layout::Layout;
pub(crate) use layout::plan;
pub(crate) use looks::PieceShapes;
pub use men::Figurine;

use crate::Step;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Showing::Board, Showing::Motion, Showing::Men, Showing::Dressing)
            .chain()
            .in_set(Step::Show),
    );
    app.add_plugins((
        glass::plugin,
        looks::plugin,
        board::plugin,
        room::plugin,
        camera::plugin,
        gestures::plugin,
        men::plugin,
        motion::plugin,
        marks::plugin,
        sound::plugin,
    ));
}

/// The order within [`Step::Show`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Showing {
    /// The board, and the layout that everything else is placed by.
    Board,
    /// Men move on before new journeys begin, so that a journey never inherits the long frame
    /// that woke the game.
    Motion,
    /// Men are sent to where the game says they are.
    Men,
    /// Marks, camera, light and sound.
    Dressing,
}
