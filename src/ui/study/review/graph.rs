//! The graph of who was ahead.

use bevy_egui::egui::{self, Sense, Stroke, Ui, WidgetType, pos2, vec2};
use starboard_engine::{Seat, coach::Review};

use crate::{
    language::say,
    palette::SeatColour,
    ui::{
        theme,
        widgets::{self, Wording},
    },
    wording,
};

/// Returns the move that was pointed out on it.
pub(super) fn show(ui: &mut Ui, review: &Review, index: usize) -> Option<usize> {
    let height = (ui.available_height() * 0.28).clamp(56.0, 170.0);
    let response =
        ui.allocate_response(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    widgets::describe(ui, &response, WidgetType::Image, say!(graph_who_was_ahead));
    let (painter, plot, game) = (ui.painter(), response.rect.shrink(7.0), &review.game);
    painter.rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    let step = plot.width() / game.moves().len().max(2).saturating_sub(1) as f32;
    let x = |index: usize| (plot.left() + step * index as f32).min(plot.right());
    let point = |seat, index| {
        Some(pos2(x(index), plot.bottom() - plot.height() * review.standing(seat, index)?))
    };
    let colour =
        |seat| theme::colour_of(SeatColour::of(game, seat).colour).lerp_to_gamma(theme::TEXT, 0.15);
    let is_duel = game.start().players() == 2;
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, theme::EDGE));
    for seat in game.start().seats().take(if is_duel { 1 } else { Seat::MAX }) {
        let line: Vec<_> = (0..).map_while(|index| point(seat, index)).collect();
        for at in line.iter().filter(|_| is_duel) {
            let leader = if at.y < plot.center().y { Seat::FIRST } else { Seat::SECOND };
            let bar = egui::Rect::from_two_pos(
                *at - vec2(step / 2.0, 0.0),
                pos2(at.x + step / 2.0, plot.center().y),
            );
            painter.rect_filled(
                bar.intersect(plot),
                0,
                colour(leader).lerp_to_gamma(theme::MUTED, 0.2),
            );
        }
        if !is_duel {
            painter.line(line, Stroke::new(1.6, colour(seat)));
        }
    }
    if is_duel {
        for (seat, corner) in Seat::all(2).zip([egui::Align2::LEFT_TOP, egui::Align2::LEFT_BOTTOM])
        {
            let ahead = ui.word(say!(is_ahead, player = wording::name(game, seat)));
            let words =
                painter.layout_no_wrap(ahead, egui::FontId::proportional(11.5), theme::MUTED);
            let place = corner.align_size_within_rect(words.size(), plot);
            // The bars may reach under it.
            painter.rect_filled(place.expand2(vec2(3.0, 1.0)), 4, theme::WELL.gamma_multiply(0.85));
            painter.galley(place.min, words, theme::MUTED);
        }
    }
    for turn in review.turning_points() {
        let seat = if is_duel { Seat::FIRST } else { game.positions()[turn].turn() };
        painter
            .extend(point(seat, turn).map(|at| egui::Shape::circle_filled(at, 4.0, theme::LOSS)));
    }
    painter.vline(x(index), response.rect.y_range(), Stroke::new(1.5, theme::BRASS));
    response
        .interact_pointer_pos()
        .map(|at| ((at.x - plot.left()) / step).round().max(0.0) as usize)
}
