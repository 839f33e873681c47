//! Choosing what a pawn becomes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};

use super::{
    Panels,
    canvas::Canvas,
    portraits::Portraits,
    widgets::{self, Tone},
};
use crate::{
    language::say,
    play::{ActiveMatch, Intent, Selection},
    states::Dialog,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Promotion, draw_chooser);
}

fn draw_chooser(
    mut canvas: Canvas,
    mut selection: ResMut<Selection>,
    active: Res<ActiveMatch>,
    portraits: Portraits,
    mut intents: MessageWriter<Intent>,
) {
    let mut cancelled = false;
    let dismissed = canvas.dialog("promotion", 420.0, |ui| {
        ui.vertical_centered(|ui| widgets::heading(ui, say!(promotion_promote_pawn)));
        let options =
            selection.choices().iter().filter_map(|route| Some((route.mv, route.promotion?)));
        widgets::row(ui, options, |ui, (mv, role)| {
            let (width, name) = (ui.available_width(), wording::role(role));
            let (response, ink) = widgets::key(ui, &name, Tone::Plain, vec2(width, width + 30.0));
            let picture = egui::Rect::from_center_size(
                response.rect.center() - vec2(0.0, 17.0),
                egui::Vec2::splat(width + 8.0),
            );
            portraits.paint(ui, active.position().turn(), role, picture);
            let (room, font) =
                (response.rect.shrink2(vec2(2.0, 7.0)), egui::FontId::proportional(16.0));
            widgets::write_fitted(ui, room, Align2::CENTER_BOTTOM, name, font, ink);
            if response.clicked() {
                intents.write(active.intend_move(mv));
            }
        });
        cancelled = widgets::button(ui, say!(cancel), Tone::Plain);
    });
    if dismissed || cancelled {
        *selection = Selection::default();
    }
}
