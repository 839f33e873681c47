//! The ways from screen to screen. The panels trigger these events, and decide nothing.

mod arrivals;
mod begin;
mod daily;
mod dialogs;
mod learn;
mod new_game;
mod rooms;
mod share;
mod trail;
mod visit;

pub(crate) use begin::Begin;
use bevy::prelude::*;
pub(crate) use daily::{ShownDay, Whose};
pub(crate) use dialogs::Answer;
pub(crate) use learn::{Learn, Solve, Subject};
pub(crate) use new_game::NewGameForm;
pub(crate) use rooms::{Enter, Invite, Withdraw};
pub(crate) use share::{Export, Share};
pub(crate) use visit::Visit;

use crate::{
    online::Session,
    play::{ActiveMatch, Intent},
    states::{Dialog, Screen},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        visit::plugin,
        trail::plugin,
        begin::plugin,
        learn::plugin,
        new_game::plugin,
        daily::plugin,
        dialogs::plugin,
        share::plugin,
        rooms::plugin,
        arrivals::plugin,
    ));
}

fn go_to(commands: &mut Commands, screen: Screen) {
    commands.set_state(screen);
    commands.set_state(Dialog::None);
}

/// Goes to `screen`, with `active` on the table and no way back.
fn show(commands: &mut Commands, screen: Screen, active: ActiveMatch) {
    commands.insert_resource(trail::Trail::default());
    put_on_table(commands, screen, active);
}

/// Any game but a room's own leaves the room.
fn put_on_table(commands: &mut Commands, screen: Screen, active: ActiveMatch) {
    if active.room.is_none() && !active.live().mode().is_room() {
        commands.remove_resource::<Session>();
    }
    commands.write_message(Intent::from(active));
    go_to(commands, screen);
}
