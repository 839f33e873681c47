//! The game's side of the optional server. With none named and no room entered, nothing here asks
//! anything of anybody.

mod calls;
mod daily;
mod reach;
mod rooms;
mod session;

use bevy::prelude::*;
pub(crate) use calls::{Answered, Calls, Purpose};
pub(crate) use daily::Rankings;
pub(crate) use reach::Reach;
pub(crate) use rooms::{Listed, RoomList};
pub(crate) use session::{Ejected, Session, Tell};

use crate::schedule::AppSystems;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Listening::News, Listening::Answers).chain().in_set(AppSystems::Point),
    )
    .add_plugins((calls::plugin, reach::plugin, rooms::plugin, daily::plugin, session::plugin));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Listening {
    /// What the network has brought becomes messages.
    News,
    /// Whoever was waiting for them reads them.
    Answers,
}
