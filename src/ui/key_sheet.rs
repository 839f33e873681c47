//! The sheet of keyboard shortcuts.

use bevy::prelude::*;
use bevy_egui::egui::{self};

use super::{
    Panels,
    canvas::Canvas,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone, Wording},
};

use crate::{
    language::{Text, say},
    states::Dialog,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Keys, draw_sheet);
}

fn keys() -> [(Text, Text); 16] {
    [
        (say!(key_arrows), say!(key_move_cursor_or)),
        (say!(key_space), say!(key_jump_to_your)),
        (say!(key_enter), say!(key_choose_or_move_there)),
        (say!(key_typing), say!(key_type_move_hold)),
        (Text::verbatim("H"), say!(key_hint_and_again)),
        (say!(key_d_right_drag), say!(key_draw_arrows_and_rings)),
        (say!(key_escape), say!(key_put_it_down)),
        (say!(key_tab), say!(key_go_from_button)),
        (say!(key_ctrl_z_ctrl_y), say!(key_undo_redo)),
        (say!(key_page_up_down), say!(key_one_move_back)),
        (say!(key_home_end), say!(key_first_or_last_move)),
        (say!(key_shift_arrows), say!(key_look_around)),
        (Text::verbatim("+, -, V"), say!(key_zoom_in_or)),
        (say!(key_ctrl_v), say!(key_open_record_link)),
        (Text::verbatim("M, F"), say!(key_mute_full_screen)),
        (Text::verbatim("?"), say!(key_this_sheet)),
    ]
}

fn draw_sheet(mut canvas: Canvas, mut commands: Commands) {
    let mut closed = false;
    let dismissed = canvas.dialog("keys", 520.0, |ui| {
        widgets::heading(ui, say!(key_keyboard_shortcuts));
        widgets::scrolling(ui, "keys", TOUCH + GAP, |ui| {
            for (keys, effect) in keys() {
                let (keys, effect) = (ui.rich(keys).color(theme::BRASS), ui.word(effect));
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
        closed = widgets::button(ui, say!(close), Tone::Primary);
    });
    if closed || dismissed {
        commands.set_state(Dialog::None);
    }
}
