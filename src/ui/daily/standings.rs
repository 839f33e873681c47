//! One day's table: par, the player and their friends, the best first.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, Color32, FontId, Sense, Ui, vec2};
use starboard_engine::daily::{Date, Finish};

use crate::{
    flow::{Begin, ShownDay, Whose},
    language::{Text, labelled, say},
    ui::{
        theme::{self, TOUCH},
        widgets::{self, Tone, Wording},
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
                Whose::Par => (say!(standings_par), theme::MUTED),
                Whose::Own => (say!(you), theme::BRASS),
                Whose::Friend => (wording::friend(entry), theme::TEXT),
            };
            ui.horizontal(|ui| {
                show_result(ui, &name, ink, *finish, is_revealed);
                if is_revealed
                    && widgets::named_button(
                        ui,
                        say!(standings_watch),
                        say!(watch_player, name),
                        Tone::Plain,
                    )
                {
                    commands.trigger(Begin::Watch(
                        *date,
                        entry.clone(),
                        (*whose != Whose::Own).then(|| ui.word(&name)),
                    ));
                }
            });
        }
    });
    let about_par = match day.par {
        Some(_) => say!(standings_par_is_shortest),
        None => say!(standings_working_out_days_par),
    };
    let about_moves = (!is_revealed).then(|| say!(standings_all_moves_stay));
    widgets::note(ui, about_par.then(about_moves));
}

fn show_result(ui: &mut Ui, name: &Text, ink: Color32, finish: Finish, leaves_room: bool) {
    let width = ui.available_width() - if leaves_room { 76.0 } else { 0.0 };
    let response = ui.allocate_response(vec2(width, TOUCH), Sense::hover());

    let spoken = labelled(name, finish);
    widgets::speak(ui, &response, &spoken);
    ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    let inside = response.rect.shrink2(vec2(12.0, 0.0));
    let (left, right) =
        inside.split_left_right_at_x(inside.right() - (inside.width() * 0.6).min(116.0));
    widgets::write_fitted(ui, left, Align2::LEFT_CENTER, name, FontId::proportional(16.0), ink);
    widgets::write_fitted(
        ui,
        right,
        Align2::RIGHT_CENTER,
        finish,
        FontId::proportional(16.0),
        theme::TEXT,
    );
}
