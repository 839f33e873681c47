//! The game being played, and everything that changes it. Nothing here draws.

mod clocks;
mod computer;
mod intent;
mod plan;
mod selection;
mod sitting;
mod turns;
mod typed;

use bevy::prelude::*;
pub(crate) use clocks::Ticked;
pub(crate) use computer::{DrawOffered, ParFound, WantedPar};
pub(crate) use intent::{Change, Intent};
pub(crate) use plan::{Plan, dated, is_blank, rematch};
pub(crate) use selection::{Aim, Selection, Touch, Touches};
pub use sitting::Sitting;
pub(crate) use sitting::{Mover, Place};
pub(crate) use turns::Pace;
pub use typed::TypedMove;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        intent::plugin,
        selection::plugin,
        typed::plugin,
        turns::plugin,
        computer::plugin,
        clocks::plugin,
    ));
}
