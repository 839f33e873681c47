//! Keys that work during play.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Key, Modifiers},
};

use super::{
    Layer,
    canvas::Canvas,
    navigation::{Dialog, Navigator, Screen},
};
use crate::play::{Intent, Selection};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        read_keys.in_set(Layer::Prepare).run_if(in_state(Screen::Play)),
    );
}

fn read_keys(mut canvas: Canvas, mut navigator: Navigator, mut selection: ResMut<Selection>) {
    if navigator.dialog.0.is_some() {
        return;
    }
    let context = canvas.context();
    let pressed = |modifiers, key| context.input_mut(|input| input.consume_key(modifiers, key));
    // Redo is tried first, since a shortcut also matches with Shift held.
    if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y)
    {
        navigator.intents.write(Intent::Redo);
    } else if pressed(Modifiers::COMMAND, Key::Z) {
        navigator.intents.write(Intent::Undo);
    } else if pressed(Modifiers::NONE, Key::Escape) {
        match selection.spot() {
            Some(_) => *selection = Selection::default(),
            None => navigator.ask(Dialog::Menu),
        }
    }
}
