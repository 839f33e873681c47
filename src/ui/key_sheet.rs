//! The sheet of keyboard shortcuts.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText},
};

use super::{
    Layer,
    canvas::Canvas,
    navigation::{Dialog, OpenDialog},
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_sheet.in_set(Layer::Overlay));
}

const KEYS: [(&str, &str); 14] = [
    ("Arrows", "Move the cursor, or step through a replay"),
    ("Space", "Jump to your next man, or the next destination"),
    ("Enter", "Choose, or move there"),
    ("4-15, Enter", "Type a move"),
    ("Escape", "Put it down, open the menu, or go back"),
    ("Tab", "Go from button to button"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Page Up, Down", "One move back or forward"),
    ("Home, End", "The first or last move"),
    ("Shift+arrows", "Look around"),
    ("+, -, V", "Zoom in or out; view from above, or reset"),
    ("Ctrl+V", "Open a record, link or daily result"),
    ("M, F", "Mute; full screen"),
    ("?", "This sheet"),
];

fn draw_sheet(mut canvas: Canvas, mut dialog: ResMut<OpenDialog>) {
    let Some(Dialog::Keys) = dialog.0 else { return };
    let mut closed = false;
    let dismissed = canvas.dialog("keys", 520.0, |ui| {
        ui.heading("Keyboard shortcuts");
        widgets::scrolling(ui, "keys", TOUCH + GAP, |ui| {
            for (keys, effect) in KEYS {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(116.0);
                        ui.label(RichText::new(keys).color(theme::BRASS));
                    });
                    ui.add(egui::Label::new(effect).wrap());
                });
            }
        });
        closed = widgets::button(ui, "Close", Tone::Primary);
    });
    if closed || dismissed {
        dialog.0 = None;
    }
}
