//! Cutting a score sheet into the rows of the list.

use std::sync::Arc;

use bevy_egui::egui::{FontId, Galley, Ui};
use starboard_engine::{Game, notes::Entry};

use crate::{
    language::Text,
    ui::{theme, widgets::Wording},
};

pub(super) const NUMBER_WIDTH: f32 = 34.0;

pub(super) struct Row {
    pub(super) top: f32,
    pub(super) height: f32,
    pub(super) depth: usize,
    pub(super) contents: Contents,
}

pub(super) enum Contents {
    /// By their places on the sheet, after the number of their round if that needs saying.
    Moves(Option<usize>, Vec<usize>),
    Comment(Arc<Galley>),
}

/// How the moves of a game are set out.
pub(super) struct Grid<'a> {
    pub(super) game: &'a Game,
    pub(super) width: f32,
    pub(super) row_height: f32,
    pub(super) shows_notes: bool,
}

impl Grid<'_> {
    pub(super) fn columns(&self) -> usize {
        if self.game.start().players().is_multiple_of(2) { 2 } else { 1 }
    }

    /// A game from a position may begin in the second column.
    pub(super) fn column(&self, entry: &Entry) -> usize {
        entry.position.turn().index() % self.columns()
    }

    /// Deeper variations than a phone has room for stand alike.
    pub(super) fn indent(depth: usize) -> f32 {
        7.0 * depth.min(4) as f32
    }

    pub(super) fn rows(&self, ui: &Ui, sheet: &[Entry]) -> Vec<Row> {
        let (mut rows, mut last) = (Vec::new(), None::<&Entry>);
        self.add_comment(ui, &mut rows, &self.game.notes().on(&[]).comment, 0);
        for (place, entry) in sheet.iter().enumerate() {
            let is_idle = entry.position.sits_out(entry.position.turn());
            if is_idle || (entry.depth > 0 && !self.shows_notes) {
                continue;
            }
            let round = self.game.round_of(entry.index);
            let before = last.replace(entry).filter(|it| it.depth == entry.depth && !entry.opens);
            let is_beside =
                before.is_some_and(|it| it.index + 1 == entry.index) && self.column(entry) > 0;
            match rows.last_mut().map(|row: &mut Row| &mut row.contents) {
                Some(Contents::Moves(_, places)) if is_beside => places.push(place),
                above => {
                    let is_told = matches!(above, Some(Contents::Moves(..)))
                        && before.is_some_and(|it| self.game.round_of(it.index) == round);
                    let moves = Contents::Moves(Some(round).filter(|_| !is_told), vec![place]);
                    push(&mut rows, self.row_height, entry.depth, moves);
                }
            }
            self.add_comment(ui, &mut rows, &entry.note.comment, entry.depth);
        }
        rows
    }

    fn add_comment(&self, ui: &Ui, rows: &mut Vec<Row>, text: &str, depth: usize) {
        if self.shows_notes && !text.is_empty() {
            let width = self.width - Self::indent(depth) - 2.0 * theme::GAP;
            let galley = ui.painter().layout(
                ui.word(Text::verbatim(text)),
                FontId::proportional(13.5),
                theme::BRASS,
                width,
            );
            push(rows, galley.size().y + theme::GAP, depth, Contents::Comment(galley));
        }
    }
}

fn push(rows: &mut Vec<Row>, height: f32, depth: usize, contents: Contents) {
    let top = rows.last().map_or(0.0, |above| above.top + above.height);
    rows.push(Row { top, height, depth, contents });
}
