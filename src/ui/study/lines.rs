//! The engine's lines. Tapping a move plays its line that far.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, WidgetType, vec2};
use starboard_engine::{Move, Score, SearchResult, Seat, analysis};

use crate::{
    coach::Analysis,
    language::{Text, say},
    play::ActiveMatch,
    ui::{
        move_list,
        theme::{self, GAP, TOUCH},
        widgets::{self, Wording},
    },
    wording,
};

pub(super) fn show(
    ui: &mut Ui,
    active: &ActiveMatch,
    analysis: &Analysis,
    commands: &mut Commands,
) {
    let (position, lines) = (active.position(), analysis.lines(active));
    let is_tabulated = analysis::is_tabulated(position);
    // Between two, scores keep their sign from move to move.
    let judged =
        if position.players() == 2 && !is_tabulated { Seat::FIRST } else { position.turn() };
    let name = wording::name(active.game(), judged);
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    widgets::note(
        ui,
        &match lines.first() {
            None if analysis.is_deepening() => say!(thinking),
            None => say!(lines_there_is_no),
            Some(_) if is_tabulated => say!(moves_from_tables, name),
            Some(best) if analysis.is_deepening() => {
                say!(scores_deepening, depth = best.depth, name)
            }
            Some(best) => say!(scores_final, depth = best.depth, name),
        },
    );
    for line in lines {
        let verdict =
            line.score.map_or_else(Text::default, |score| match judged == position.turn() {
                _ if is_tabulated => wording::tabulated(position, score),
                true => wording::score(score),
                false => wording::score(score.reversed()),
            });
        let width = if is_tabulated { 84.0 } else { 50.0 };
        if let Some(count) =
            ui.push_id(line.best, |ui| show_line(ui, active, line, &verdict, width)).inner
        {
            commands.write_message(active.explore(line.line().copied().take(count)));
        }
    }
    // The lines keep their room while they are worked out, so that the moves below stay still.
    let missing = if analysis.is_deepening() { 3_usize.saturating_sub(lines.len()) } else { 0 };
    (0..missing).for_each(|_| _ = ui.allocate_space(vec2(0.0, move_list::row_height(ui))));
}

/// Returns how many of its moves a tap asks for. One on its verdict asks for all.
fn show_line(
    ui: &mut Ui,
    active: &ActiveMatch,
    line: &SearchResult<Move>,
    verdict: &Text,
    width: f32,
) -> Option<usize> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), move_list::row_height(ui)));
    ui.painter().rect_filled(row, theme::ROUNDING, theme::WELL);
    let (font, mut position) = (FontId::proportional(14.5), *active.position());
    let cell = |rect: Rect, count: usize, text: &Text, name: Text, ink| {
        // The keyboard stops at each line's first move only.
        let response = ui.interact(
            rect,
            ui.id().with(count),
            if count == 1 { Sense::click() } else { Sense::CLICK },
        );
        widgets::describe(ui, &response, WidgetType::Button, name);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect.shrink(1.0), 6, theme::RAISED);
        }
        widgets::write_fitted(
            ui,
            rect.shrink2(vec2(3.0, 0.0)),
            Align2::CENTER_CENTER,
            text,
            font.clone(),
            ink,
        );
        response.clicked().then_some(count)
    };
    let ink = match line.score {
        Some(Score::Mate(1..)) => theme::GAIN,
        Some(score) if !analysis::holds(score) && analysis::is_tabulated(&position) => theme::LOSS,
        _ => theme::BRASS,
    };
    let (chip, mut room) = row.split_left_right_at_x(row.left() + width);
    let first = Text::of_move(&position, line.best);
    let mut tapped = cell(chip, usize::MAX, verdict, say!(play_whole_line, first, verdict), ink);
    for (count, &mv) in (1..).zip(line.line()) {
        let text = if position.as_chess().is_some() {
            Text::of_move(&position, mv)
        } else {
            Text::verbatim(mv)
        };
        let needed =
            ui.painter().layout_no_wrap(ui.word(&text), font.clone(), ink).size().x + GAP + 2.0;
        let (Ok(next), true) = (position.play(mv), needed.max(TOUCH) <= room.width()) else {
            break;
        };
        let (rect, rest) = room.split_left_right_at_x(room.left() + needed.max(TOUCH));
        let (name, ink) = match count {
            1 => (say!(play_line_start, first), theme::TEXT),
            _ => (say!(play_line_until, last = text, first), theme::MUTED),
        };
        (tapped, room, position) = (tapped.or(cell(rect, count, &text, name, ink)), rest, next);
    }
    tapped
}
