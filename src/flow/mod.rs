//! The ways from screen to screen. The panels trigger these events, and decide nothing.

mod arrivals;
mod begin;
mod daily;
mod dialogs;
mod learn;
mod new_game;
mod share;
mod visit;

pub(crate) use begin::Begin;
use bevy::prelude::*;
pub(crate) use daily::ShownDay;
pub(crate) use dialogs::Answer;
pub(crate) use learn::{Learn, Subject};
pub(crate) use new_game::NewGameForm;
pub(crate) use share::Share;
pub(crate) use visit::Visit;

use crate::{
    play::{ActiveMatch, Intent},
    states::{Dialog, Screen},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        visit::plugin,
        begin::plugin,
        learn::plugin,
        new_game::plugin,
        daily::plugin,
        dialogs::plugin,
        share::plugin,
        arrivals::plugin,
    ));
}

fn go_to(commands: &mut Commands, screen: Screen) {
    commands.set_state(screen);
    commands.set_state(Dialog::None);
}

/// Goes to `screen`, with `active` on the table.
fn show(commands: &mut Commands, screen: Screen, active: ActiveMatch) {
    commands.write_message(Intent::from(active));
    go_to(commands, screen);
}
