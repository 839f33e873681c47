//! The sheet of keyboard shortcuts.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::{
    Panels,
    canvas::Canvas,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};

use crate::states::Dialog;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Keys, draw_sheet);
}

const KEYS: [(&str, &str); 16] = [
    ("Arrows", "Move the cursor, or step through a game"),
    ("Space", "Jump to your next man, or the next destination"),
    ("Enter", "Choose, or move there"),
    ("4-15, Enter", "Type a move"),
    ("H", "A hint, and again for the move"),
    ("D, right drag", "Draw arrows and rings"),
    ("Escape", "Put it down, open the menu, or go back"),
    ("Tab", "Go from button to button"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Page Up, Down", "One move back or forward"),
    ("Home, End", "The first or last move"),
    ("Shift+arrows", "Look around"),
    ("+, -, V", "Zoom in or out; view from above, or reset"),
    ("Ctrl+V", "Open a record, link, position or daily result"),
    ("M, F", "Mute; full screen"),
    ("?", "This sheet"),
];

fn draw_sheet(mut canvas: Canvas, mut commands: Commands) {
    let mut closed = false;
    let dismissed = canvas.dialog("keys", 520.0, |ui| {
        ui.heading("Keyboard shortcuts");
        widgets::scrolling(ui, "keys", TOUCH + GAP, |ui| {
            for (keys, effect) in KEYS {
                let keys = RichText::new(keys).color(theme::BRASS);
                if widgets::is_narrow(ui) {
                    ui.label(keys);
                    ui.add_space(-GAP);
                    ui.label(effect);
                    continue;
                }
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(116.0);
                        ui.label(keys);
                    });
                    ui.add(egui::Label::new(effect).wrap());
                });
            }
        });
        closed = widgets::button(ui, "Close", Tone::Primary);
    });
    if closed || dismissed {
        commands.set_state(Dialog::None);
    }
}
