//! The few things that can be said in a room.

use bevy::prelude::*;
use starboard_wire::{ClientMessage, Phrase};

use crate::{
    language::say,
    online::Tell,
    states::Dialog,
    ui::{
        Panels,
        canvas::Canvas,
        widgets::{self, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Phrases, draw_phrases);
}

fn draw_phrases(mut canvas: Canvas, mut commands: Commands) {
    let mut is_done = false;
    let dismissed = canvas.dialog("phrases", 340.0, |ui| {
        widgets::scrolling(ui, "phrases", 0.0, |ui| {
            for pair in Phrase::ALL.chunks(2) {
                widgets::row(ui, pair, |ui, &phrase| {
                    if widgets::button(ui, phrase, Tone::Plain) {
                        commands.trigger(Tell(ClientMessage::Say { phrase }));
                        is_done = true;
                    }
                });
            }
            is_done |= widgets::button(ui, say!(close), Tone::Plain);
        });
    });
    if dismissed || is_done {
        commands.set_state(Dialog::None);
    }
}
