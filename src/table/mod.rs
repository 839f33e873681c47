//! The 3D table. It shows the match, and turns pointers into touches.

mod board;
mod camera;
mod convert;
mod cursor;
mod design;
mod figurine;
mod framing;
mod gestures;
mod layout;
mod marks;
mod men;
mod mentions;
mod motion;
mod numbers;
mod picking;
mod print;
mod quality;
mod shadows;
mod shapes;
mod sound;
mod themes;
mod viewpoint;
mod wardrobe;
mod workshop;

use bevy::prelude::*;
pub(crate) use camera::Stage;
pub(crate) use cursor::CursorKey;
pub(crate) use design::paint;
pub use figurine::Figurine;
pub use gestures::Pointing;
pub use layout::Layout;
pub(crate) use layout::plan;
pub use mentions::Mentioned;
pub(crate) use mentions::Reading;
pub(crate) use print::print;
pub(crate) use quality::Detail;
pub(crate) use shapes::Shapes;
pub(crate) use themes::Themes;
pub(crate) use viewpoint::Orbit;

use crate::schedule::AppSystems;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Showing::Board, Showing::Motion, Showing::Men, Showing::View, Showing::Dressing)
            .chain()
            .in_set(AppSystems::Show),
    );
    app.add_plugins((
        viewpoint::plugin,
        themes::plugin,
        quality::plugin,
        wardrobe::plugin,
        board::plugin,
        numbers::plugin,
        shadows::plugin,
        cursor::plugin,
        camera::plugin,
        gestures::plugin,
        men::plugin,
        motion::plugin,
        mentions::plugin,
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
    /// The camera, and which spots are spoken of.
    View,
    /// Poses, marks, shadows and sound.
    Dressing,
}
