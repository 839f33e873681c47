//! The game being played, and everything that changes it. Nothing here draws.

mod clocks;
mod computer;
mod errands;
mod guidance;
mod intent;
mod plan;
mod selection;
mod sitting;
mod turns;
mod typed;

use bevy::prelude::*;
pub(crate) use clocks::Ticked;
pub(crate) use computer::DrawOffered;
pub(crate) use errands::{Errand, Errands};
pub(crate) use guidance::Guidance;
pub(crate) use intent::{Change, Intent};
pub(crate) use plan::{Plan, dated, is_blank, rematch};
pub(crate) use selection::{Aim, Selection, Touch, Touches};
pub use sitting::Sitting;
pub(crate) use sitting::{Mover, Place, Revision};
pub(crate) use turns::Pace;
pub use typed::TypedMove;
pub(crate) use typed::numbered_spot;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Errands>().init_resource::<Guidance>().add_plugins((
        intent::plugin,
        selection::plugin,
        typed::plugin,
        turns::plugin,
        computer::plugin,
        clocks::plugin,
    ));
}
