//! The 3D table. It shows the match, and turns pointers into touches.

mod board;
mod camera;
mod convert;
mod cursor;
mod figurine;
mod framing;
mod gestures;
mod layout;
mod looks;
mod marks;
mod materials;
mod men;
mod motion;
mod numbers;
mod picking;
mod quality;
mod shadows;
mod sound;
mod themes;

use bevy::prelude::*;
pub(crate) use camera::{Orbit, Stage};
pub(crate) use cursor::CursorKey;
pub use figurine::Figurine;
pub use gestures::Pointing;
pub use layout::Layout;
pub(crate) use layout::plan;
pub(crate) use looks::Shapes;
pub use materials::count_materials;
pub(crate) use quality::Detail;
pub(crate) use themes::Themes;

use crate::schedule::AppSystems;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Showing::Board, Showing::Motion, Showing::Men, Showing::Dressing)
            .chain()
            .in_set(AppSystems::Show),
    );
    app.add_plugins((
        materials::plugin,
        themes::plugin,
        quality::plugin,
        looks::plugin,
        board::plugin,
        numbers::plugin,
        shadows::plugin,
        cursor::plugin,
        camera::plugin,
        gestures::plugin,
        men::plugin,
        motion::plugin,
        marks::plugin,
        sound::plugin,
    ));
}

/// The order within [`AppSystems::Show`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Showing {
    /// The board, and the layout that everything else is placed by.
    Board,
    /// Men move on before new journeys begin, so that a journey never inherits the long frame
    /// that woke the game.
    Motion,
    /// Men are sent to where the game says they are.
    Men,
    /// Marks, camera, shadows and sound.
    Dressing,
}
