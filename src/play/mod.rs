//! The match on the table, and everything that changes it. Nothing here draws.

mod active;
mod clocks;
mod drawing;
mod guidance;
mod intent;
mod premove;
mod requests;
mod room;
mod selection;
mod turns;
mod typed;

pub use active::ActiveMatch;
pub(crate) use active::{Origin, Revision, Slot};
use bevy::prelude::*;
pub(crate) use clocks::Ticked;
pub use drawing::Drawing;
pub(crate) use guidance::Guidance;
pub(crate) use intent::{Change, Intent};
pub(crate) use premove::Premove;
pub(crate) use requests::{Asker, Requests};
pub(crate) use room::{Presence, Relayed};
pub(crate) use selection::{Aim, Selection, Touch, Touches};
pub(crate) use turns::Pace;
pub use typed::TypedMove;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Guidance>().add_plugins((
        intent::plugin,
        selection::plugin,
        typed::plugin,
        premove::plugin,
        drawing::plugin,
        turns::plugin,
        requests::plugin,
        clocks::plugin,
    ));
}
