//! The panels of a room: its lobby, its invitation and its phrases.

mod invitation;
mod lobby;
mod phrases;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lobby::plugin, invitation::plugin, phrases::plugin));
}
