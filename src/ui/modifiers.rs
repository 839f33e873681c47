//! bevy_egui reads the modifier keys as they are at the end of a frame. On a slow machine a whole
//! shortcut fits inside one, so those let go during it are put back on its keys.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{Event, Modifiers},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        restore_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

fn restore_modifiers(keys: Res<ButtonInput<Key>>, mut input: Single<&mut EguiInput>) {
    // A page cannot tell at build time whether it is on a Mac, so ⌘ counts for Ctrl everywhere.
    let command = keys.any_just_released([Key::Control, Key::Super]) || keys.pressed(Key::Super);
    let shift = keys.just_released(Key::Shift);
    input.events.retain_mut(|event| {
        if let Event::Key { modifiers, .. } = event {
            *modifiers |= Modifiers { command, shift, ..Modifiers::NONE };
        }
        !(command && matches!(event, Event::Text(_)))
    });
}
