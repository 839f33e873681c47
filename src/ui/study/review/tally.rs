//! How many poor moves each player made.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Sense, Ui, vec2};
use starboard_engine::{
    Seat,
    coach::{Grade, Review},
};

use crate::{
    language::{Text, ToText, labelled, say},
    ui::{theme, widgets},
    wording,
};

fn columns() -> [(Grade, Text); 3] {
    [
        (Grade::Inaccuracy, say!(tally_inaccuracies)),
        (Grade::Mistake, say!(tally_mistakes)),
        (Grade::Blunder, say!(tally_blunders)),
    ]
}

pub(super) fn show(ui: &mut Ui, review: &Review, ink: fn(Grade) -> Color32) {
    widgets::legend(ui, say!(tally_poor_moves));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (_, heads) = ui.allocate_space(vec2(ui.available_width(), 16.0));
        for (column, (_, name)) in columns().into_iter().enumerate() {
            write_in_column(ui, heads, column, name, 11.5, theme::MUTED);
        }
        for seat in review.game.start().seats() {
            let response = ui.allocate_response(vec2(ui.available_width(), 30.0), Sense::hover());
            let (row, name) = (response.rect, wording::name(&review.game, seat));
            ui.painter().rect_filled(row, 8, theme::WELL);
            let room = row.with_max_x(row.left() + row.width() / 4.0).with_min_x(row.left() + 10.0);
            widgets::write_fitted(
                ui,
                room,
                Align2::LEFT_CENTER,
                &name,
                FontId::proportional(16.0),
                theme::TEXT,
            );
            let mut spoken = name.clone();
            for (column, (grade, heading)) in columns().into_iter().enumerate() {
                let count = count(review, seat, grade);
                let ink = if count == 0 { theme::MUTED } else { ink(grade) };
                write_in_column(ui, row, column, count, 16.0, ink);
                spoken = spoken.then(labelled(heading, count));
            }
            widgets::speak(ui, &response, &spoken);
        }
    });
}

/// The first quarter of a row is the player's name.
fn write_in_column(ui: &Ui, row: Rect, column: usize, text: impl ToText, size: f32, ink: Color32) {
    let width = row.width() / 4.0;
    let left = row.left() + width * (column + 1) as f32;
    let room = row.with_min_x(left).with_max_x(left + width);
    widgets::write_fitted(ui, room, Align2::CENTER_CENTER, text, FontId::proportional(size), ink);
}

fn count(review: &Review, seat: Seat, grade: Grade) -> usize {
    let is_meant = |&index: &usize| {
        review.game.positions()[index].turn() == seat && review.grade(index) == Some(grade)
    };
    (0..review.judgements.len()).filter(is_meant).count()
}
