//! How many poor moves each player made.

use bevy_egui::egui::{Align2, Color32, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use starboard_engine::{
    Seat,
    coach::{Grade, Review},
};

use crate::{
    ui::{theme, widgets},
    wording,
};

const COLUMNS: [(Grade, &str); 3] = [
    (Grade::Inaccuracy, "Inaccuracies"),
    (Grade::Mistake, "Mistakes"),
    (Grade::Blunder, "Blunders"),
];

pub(super) fn show(ui: &mut Ui, review: &Review, ink: fn(Grade) -> Color32) {
    widgets::legend(ui, "Poor moves");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (_, heads) = ui.allocate_space(vec2(ui.available_width(), 16.0));
        for (column, (_, name)) in COLUMNS.into_iter().enumerate() {
            write_in_column(ui, heads, column, RichText::new(name).size(11.5).weak());
        }
        for seat in review.game.start().seats() {
            let response = ui.allocate_response(vec2(ui.available_width(), 30.0), Sense::hover());
            let (row, name) = (response.rect, wording::name(&review.game, seat));
            ui.painter().rect_filled(row, 8, theme::WELL);
            let room = row.with_max_x(row.left() + row.width() / 4.0).with_min_x(row.left() + 10.0);
            widgets::write(ui, room, Align2::LEFT_CENTER, RichText::new(name));
            let mut spoken = format!("{name}.");
            for (column, (grade, heading)) in COLUMNS.into_iter().enumerate() {
                let count = count(review, seat, grade);
                let ink = if count == 0 { theme::MUTED } else { ink(grade) };
                write_in_column(ui, row, column, RichText::new(count.to_string()).color(ink));
                spoken += &format!(" {heading}: {count}.");
            }
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
        }
    });
}

/// The first quarter of a row is the player's name.
fn write_in_column(ui: &Ui, row: Rect, column: usize, text: RichText) {
    let width = row.width() / 4.0;
    let left = row.left() + width * (column + 1) as f32;
    widgets::write(ui, row.with_min_x(left).with_max_x(left + width), Align2::CENTER_CENTER, text);
}

fn count(review: &Review, seat: Seat, grade: Grade) -> usize {
    let is_meant = |&index: &usize| {
        review.game.positions()[index].turn() == seat && review.grade(index) == Some(grade)
    };
    (0..review.judgements.len()).filter(is_meant).count()
}
