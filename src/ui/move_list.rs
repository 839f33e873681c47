//! The moves so far. Tapping one shows the table after it.

use bevy_egui::egui::{self, Align2, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{marbles, theme, widgets};
use crate::{palette::SeatColour, play::ActiveMatch, table::Reading};

const NUMBER_WIDTH: f32 = 34.0;
const PADDING: f32 = 4.0;
const LEAST_ROW_HEIGHT: f32 = 18.0;

/// Draws the list `height` tall, and returns the number of moves to view if one was tapped.
pub(super) fn show(
    ui: &mut Ui,
    active: &ActiveMatch,
    height: f32,
    reading: &mut Reading,
) -> Option<usize> {
    let is_for_fingers = ui
        .input(|input| input.has_touch_screen() || input.content_rect().size().min_elem() < 600.0);
    let row_height = if is_for_fingers { theme::TOUCH } else { 30.0 }.min(height - 2.0 * PADDING);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.max(0.0)));
    // A lifted finger is nowhere, so the list stays open until it comes down somewhere else.
    let pointer = ui.input(|input| input.pointer.interact_pos());
    let is_over = |at| rect.contains(at) && ui.ctx().layer_id_at(at) == Some(ui.layer_id());
    *reading = Reading { is_open: pointer.map_or(reading.is_open, is_over), pointed: None };
    if row_height < LEAST_ROW_HEIGHT {
        return None;
    }
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
    let game = active.game();
    if game.moves().is_empty() {
        widgets::write(
            ui,
            rect,
            Align2::CENTER_CENTER,
            RichText::new("The moves will appear here").small().weak(),
        );
        return None;
    }
    let columns = if game.start().players().is_multiple_of(2) { 2 } else { 1 };
    // A game from a position may begin in the second column.
    let skipped = game.start().turn().index() % columns;
    let shown: Vec<_> = (0..game.moves().len()).filter(|&index| !game.is_idle(index)).collect();
    let row_of = |index: &usize| (index + skipped) / columns;
    let rows: Vec<_> = shown.chunk_by(|a, b| row_of(a) == row_of(b)).collect();

    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink(PADDING)));
    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
    let mut list = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    // A window that is still finding its size changes how much of the list is in view.
    let view = Some((active.revision(), rect.size(), ui.is_sizing_pass()));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), None), view)) != view {
        let played = rows.partition_point(|row| row[0] < active.viewed());
        let overflow = (played + 1).min(rows.len()) as f32 * row_height - ui.available_height();
        let to_viewed = played.saturating_sub(1) as f32 * row_height;
        list = list.vertical_scroll_offset(overflow.min(to_viewed).max(0.0));
    }
    let mut tapped = None;
    list.show_rows(ui, row_height, rows.len(), |ui, visible| {
        for row in visible {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height));
            let round = game.round_of(rows[row][0]);
            if row == 0 || game.round_of(rows[row - 1][0]) != round {
                let number = RichText::new(round.to_string()).small().weak();
                widgets::write(
                    ui,
                    rect.with_max_x(rect.left() + NUMBER_WIDTH - 8.0),
                    Align2::RIGHT_CENTER,
                    number,
                );
            }
            let size = vec2((rect.width() - NUMBER_WIDTH) / columns as f32, row_height);
            for &index in rows[row] {
                let corner = rect.min
                    + vec2(NUMBER_WIDTH + size.x * ((index + skipped) % columns) as f32, 0.0);
                let response =
                    show_move(ui, active, index, egui::Rect::from_min_size(corner, size));
                if response.hovered() {
                    reading.pointed = Some(index);
                }
                if response.clicked() {
                    tapped = Some(index + 1);
                }
            }
        }
    });
    tapped
}

fn show_move(ui: &Ui, active: &ActiveMatch, index: usize, rect: egui::Rect) -> egui::Response {
    /// About the width of a digit.
    const LETTER: f32 = 7.4;
    let (position, mv) = (&active.game().positions()[index], active.game().moves()[index]);
    let text = position.describe(mv);
    let response = ui.interact(
        rect,
        ui.id().with(index),
        if active.live().allows_looking_back() { Sense::CLICK } else { Sense::hover() },
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &text));
    if index + 1 == active.viewed() || (response.hovered() && active.live().allows_looking_back()) {
        ui.painter().rect_filled(rect.shrink(1.0), 6, theme::RAISED);
    }
    let colours = SeatColour::of(active.game(), position.turn());
    marbles::paint(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 4.0, colours);
    let room = rect.with_min_x(rect.left() + 21.0);
    // A chain too long for its cell is shown by its two ends.
    let text = if text.len() as f32 * LETTER > room.width() {
        mv.to_string().replace('-', "…")
    } else {
        text
    };
    let ink = if index < active.viewed() { theme::TEXT } else { theme::MUTED.gamma_multiply(0.7) };
    widgets::write_fitted(
        ui,
        room,
        Align2::LEFT_CENTER,
        &text,
        egui::FontId::proportional(14.5),
        ink,
    );
    response
}
