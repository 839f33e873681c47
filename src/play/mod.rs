//! The game being played, and everything that changes it. Nothing here draws.

mod active;
mod clocks;
mod computer;
mod config;
mod errands;
mod guidance;
mod intent;
mod selection;
mod turns;
mod typed;

pub use active::ActiveMatch;
pub(crate) use active::{Mover, Revision, Slot};
use bevy::prelude::*;
pub(crate) use clocks::Ticked;
pub(crate) use computer::DrawOffered;
pub(crate) use config::{GameConfig, dated, is_blank, rematch};
pub(crate) use errands::{Errand, Errands};
pub(crate) use guidance::Guidance;
pub(crate) use intent::{Change, Intent};
pub(crate) use selection::{Aim, Selection, Touch, Touches};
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
