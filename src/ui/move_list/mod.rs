//! The moves, and on the study board their notes. Tapping a move shows it on the table.

mod rows;

use bevy_egui::egui::{
    self, Align2, Color32, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use rows::{Contents, Grid, NUMBER_WIDTH, Row};
use starboard_engine::{
    Move,
    coach::{Grade, Review},
    notes::{Entry, Sign},
};

use super::{
    marbles, theme,
    widgets::{self, Wording},
};
use crate::{
    language::{Text, say},
    palette::SeatColour,
    play::{ActiveMatch, Intent},
    table::Reading,
};

const PADDING: f32 = 4.0;
const LEAST_ROW_HEIGHT: f32 = 18.0;

pub(super) struct MoveList<'a> {
    pub(super) active: &'a ActiveMatch,
    /// With a review, the moves are graded, and the table stands before the chosen one.
    pub(super) review: Option<&'a Review>,
}

/// Rows are as tall as a finger needs, where there is one.
pub(super) fn row_height(ui: &Ui) -> f32 {
    let is_for_fingers = ui
        .input(|input| input.has_touch_screen() || input.content_rect().size().min_elem() < 600.0);
    if is_for_fingers { theme::TOUCH } else { 30.0 }
}

impl MoveList<'_> {
    /// Draws the list `height` tall, and says what a tap on it asks for.
    pub(super) fn show(&self, ui: &mut Ui, height: f32, reading: &mut Reading) -> Option<Intent> {
        let row_height = row_height(ui).min(height - 2.0 * PADDING);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.max(0.0)));
        // A lifted finger is nowhere, so the list stays open until it comes down somewhere else.
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let is_over = |at| rect.contains(at) && ui.ctx().layer_id_at(at) == Some(ui.layer_id());
        *reading = Reading { is_open: pointer.map_or(reading.is_open, is_over), pointed: None };
        if row_height < LEAST_ROW_HEIGHT {
            return None;
        }
        ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
        let (game, inside) = (self.active.record(), rect.shrink(PADDING));
        let grid =
            Grid { game, width: inside.width(), row_height, shows_notes: self.active.is_study() };
        let sheet = game.score_sheet();
        let (rows, made) = (grid.rows(ui, &sheet), self.made(&sheet));
        let Some(whole) = rows.last().map(|last| last.top + last.height) else {
            let words = if grid.shows_notes {
                say!(move_list_make_move_on_board)
            } else {
                say!(move_list_moves_will_appear_here)
            };
            widgets::write(ui, rect, Align2::CENTER_CENTER, ui.rich(words).small().weak());
            return None;
        };

        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(inside));
        let mut list = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        // A window that is still finding its size changes how much of the list is in view.
        let view = Some((self.active.revision(), rect.size(), ui.is_sizing_pass()));
        if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), None), view)) != view
        {
            list = list.vertical_scroll_offset(offset_showing(&rows, made.last(), inside.height()));
        }
        let mut tapped = None;
        list.show_viewport(ui, |ui, seen| {
            let (_, all) = ui.allocate_space(vec2(inside.width(), whole));
            for row in rows
                .iter()
                .filter(|row| row.top + row.height > seen.top() && row.top < seen.bottom())
            {
                let rect = Rect::from_min_size(
                    all.min + vec2(0.0, row.top),
                    vec2(all.width(), row.height),
                );
                for (place, cell) in show_row(ui, &grid, &sheet, row, rect) {
                    let (entry, is_made) = (&sheet[place], made.binary_search(&place).is_ok());
                    let response = self.show_move(
                        ui,
                        entry,
                        place,
                        cell,
                        [is_made, made.last() == Some(&place)],
                    );
                    if response.hovered() {
                        reading.pointed = Some((entry.position, entry.mv));
                    }
                    tapped = tapped.or(response.clicked().then_some(entry));
                }
            }
        });
        tapped.map(|entry| match entry.depth {
            _ if !grid.shows_notes => Intent::View(entry.index + 1),
            0 if self.review.is_some() => Intent::Show(game.moves()[..entry.index].into()),
            _ => Intent::Show(entry.line(&sheet)),
        })
    }

    /// The places on the sheet of the moves up to the chosen one.
    fn made(&self, sheet: &[Entry]) -> Vec<usize> {
        let ahead = usize::from(self.review.is_some() && !self.active.is_in_variation());
        let line = self.active.game().moves().iter().take(self.active.viewed() + ahead);
        let (mut line, mut made) = (line.peekable(), Vec::new());
        for (place, entry) in sheet.iter().enumerate() {
            if entry.parent == made.last().copied() && line.next_if_eq(&&entry.mv).is_some() {
                made.push(place);
            }
        }
        made
    }

    fn show_move(
        &self,
        ui: &Ui,
        entry: &Entry,
        place: usize,
        rect: Rect,
        [is_made, is_chosen]: [bool; 2],
    ) -> egui::Response {
        let grade =
            self.review.filter(|_| entry.depth == 0).and_then(|review| review.grade(entry.index));
        let judgement = entry
            .note
            .judgement()
            .filter(|_| self.active.is_study())
            .or(grade.and_then(Grade::sign));
        let others =
            entry.note.signs.iter().filter(|sign| self.active.is_study() && !sign.is_judgement());
        let signs: String = judgement
            .iter()
            .map(Sign::to_string)
            .chain(others.map(|sign| format!(" {sign}")))
            .collect();
        let (text, is_open) = (
            ui.word(Text::of_move(&entry.position, entry.mv)),
            self.active.live().allows_looking_back(),
        );
        let response = ui.interact(
            rect,
            ui.id().with(place),
            if is_open { Sense::CLICK } else { Sense::hover() },
        );
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, format!("{text}{signs}"))
        });
        if is_chosen || (response.hovered() && is_open) {
            ui.painter().rect_filled(rect.shrink(1.0), 6, theme::RAISED);
        }
        let colours = SeatColour::of(self.active.game(), entry.position.turn());
        marbles::paint(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 4.0, colours);
        let room = rect.with_min_x(rect.left() + 21.0);
        let plain = if is_made { theme::TEXT } else { theme::MUTED.gamma_multiply(0.8) };
        let (text, font) =
            (fitting(text, entry.mv, &signs, room.width()), egui::FontId::proportional(14.5));
        widgets::write_fitted(
            ui,
            room,
            Align2::LEFT_CENTER,
            Text::Verbatim(text),
            font,
            judgement.map_or(plain, ink),
        );
        response
    }
}

/// Draws all of a row but its moves, and gives the place and the cell of each of those.
fn show_row(
    ui: &mut Ui,
    grid: &Grid,
    sheet: &[Entry],
    row: &Row,
    rect: Rect,
) -> Vec<(usize, Rect)> {
    let opens = matches!(&row.contents, Contents::Moves(_, places) if sheet[places[0]].opens);
    for depth in 1..=row.depth.min(4) {
        let top = rect.top() + if opens && depth == row.depth.min(4) { 7.0 } else { 0.0 };
        ui.painter().vline(
            rect.left() + Grid::indent(depth) - 2.0,
            top..=rect.bottom(),
            (2.0, theme::EDGE),
        );
    }
    let rect = rect.with_min_x(rect.left() + Grid::indent(row.depth));
    match &row.contents {
        Contents::Comment(galley) => {
            let room = rect.shrink2(vec2(theme::GAP, theme::GAP / 2.0));
            ui.new_child(egui::UiBuilder::new().max_rect(room)).label(galley.clone());
            Vec::new()
        }
        Contents::Moves(round, places) => {
            let room = rect.with_max_x(rect.left() + NUMBER_WIDTH - 8.0);
            let number = ui.word(round);
            widgets::write(ui, room, Align2::RIGHT_CENTER, RichText::new(number).small().weak());
            let size = vec2((rect.width() - NUMBER_WIDTH) / grid.columns() as f32, rect.height());
            let corner = |place: usize| {
                rect.min + vec2(NUMBER_WIDTH + size.x * grid.column(&sheet[place]) as f32, 0.0)
            };
            places.iter().map(|&place| (place, Rect::from_min_size(corner(place), size))).collect()
        }
    }
}

/// How far to scroll so that the `chosen` move and the row after it are in view.
fn offset_showing(rows: &[Row], chosen: Option<&usize>, height: f32) -> f32 {
    let has_reached =
        |row: &Row| matches!(&row.contents, Contents::Moves(_, places) if places.first() <= chosen);
    let Some(nth) = rows.iter().rposition(has_reached) else { return 0.0 };
    let next = rows.get(nth + 1).unwrap_or(&rows[nth]);
    (next.top + next.height - height).min(rows[nth].top).max(0.0)
}

/// A chain too long for its cell is shown by its two ends.
fn fitting(text: String, mv: Move, signs: &str, width: f32) -> String {
    /// About the width of a digit.
    const LETTER: f32 = 7.4;
    let is_long = (text.chars().count() + signs.len()) as f32 * LETTER > width
        && text.matches('-').count() > 1;
    (if is_long { mv.to_string().replace('-', "…") } else { text }) + signs
}

pub(super) const fn ink(sign: Sign) -> Color32 {
    match sign {
        Sign::MISTAKE | Sign::BLUNDER => theme::LOSS,
        Sign::DUBIOUS => theme::BRASS,
        _ => theme::GAIN,
    }
}
