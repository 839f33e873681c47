//! One day's table: par, the player and their friends, the best first.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, FontId, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use starboard_engine::daily::{Date, Finish};

use crate::{
    flow::{Begin, ShownDay, Whose},
    ui::{
        theme::{self, TOUCH},
        widgets::{self, Tone},
    },
    wording,
};

pub(super) fn show(
    ui: &mut Ui,
    ShownDay { date, day, table, .. }: &ShownDay,
    today: Date,
    commands: &mut Commands,
) {
    let is_revealed = day.is_revealed(*date < today);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (finish, whose, entry) in table {
            let (name, ink) = match whose {
                Whose::Par => ("Par", theme::MUTED),
                Whose::Own => ("You", theme::BRASS),
                Whose::Friend => (entry.name(), theme::TEXT),
            };
            ui.horizontal(|ui| {
                show_result(ui, RichText::new(name).color(ink), *finish, is_revealed);
                if is_revealed
                    && widgets::named_button(ui, "Watch", &format!("Watch {name}"), Tone::Plain)
                {
                    commands.trigger(Begin::Watch(
                        *date,
                        entry.clone(),
                        (*whose != Whose::Own).then(|| name.into()),
                    ));
                }
            });
        }
    });
    let about_par = match day.par {
        Some(_) => "Par is the shortest win that a search found.",
        None => "Working out the day’s par…",
    };
    let about_moves =
        if is_revealed { "" } else { " All moves stay hidden until your own try is over." };
    widgets::note(ui, &format!("{about_par}{about_moves}"));
}

fn show_result(ui: &mut Ui, name: RichText, finish: Finish, leaves_room: bool) {
    let width = ui.available_width() - if leaves_room { 76.0 } else { 0.0 };
    let response = ui.allocate_response(vec2(width, TOUCH), Sense::hover());
    let result = wording::daily_finish(finish);
    let spoken = format!("{}: {result}", name.text());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
    ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    let inside = response.rect.shrink2(vec2(12.0, 0.0));
    let (left, right) =
        inside.split_left_right_at_x(inside.right() - (inside.width() * 0.6).min(116.0));
    widgets::write(ui, left, Align2::LEFT_CENTER, name);
    widgets::write_fitted(
        ui,
        right,
        Align2::RIGHT_CENTER,
        &result,
        FontId::proportional(16.0),
        theme::TEXT,
    );
}
