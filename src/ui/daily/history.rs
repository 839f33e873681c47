//! The player's own first tries, as figures and as a chart.

use bevy_egui::egui::{self, Align2, Rect, Sense, Stroke, Ui, pos2, vec2};
use starboard_engine::daily::{Date, Finish};

use crate::{
    language::{Joint, Text, ToText, labelled, say},
    storage::{History, Mark},
    ui::{
        theme,
        widgets::{self, Wording},
    },
};

pub(super) fn show(ui: &mut Ui, history: &History, streak: usize) {
    let wins = || history.scores.iter().flatten();
    let figures = [
        (say!(history_streak), streak.to_text()),
        (say!(history_played), history.scores.len().to_text()),
        (say!(history_won), wins().count().to_text()),
        (
            say!(history_best),
            wins().min().map_or_else(|| Text::verbatim("–"), |best| best.to_text()),
        ),
    ];
    widgets::row(ui, figures, |ui, (name, figure)| widgets::figure(ui, name, &figure));
    if !history.scores.is_empty() {
        show_chart(ui, &history.lately);
        widgets::note(ui, say!(history_moves_to_win));
    }
}

fn show_chart(ui: &mut Ui, days: &[(Date, Option<Mark>)]) {
    let response = ui.allocate_response(vec2(ui.available_width(), 124.0), Sense::hover());
    widgets::speak(ui, &response, in_words(days));
    ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    let plot = response.rect.shrink2(vec2(6.0, 20.0));
    let marks = days.iter().filter_map(|&(_, mark)| mark);
    let top = marks.filter_map(|mark| mark.finish.score().max(mark.par)).max().unwrap_or(1) as f32;
    let height_of = |moves: u32| plot.bottom() - plot.height() * moves as f32 / top;
    let step = plot.width() / days.len() as f32;
    for (place, &(date, mark)) in days.iter().enumerate() {
        let centre = plot.left() + step * (place as f32 + 0.5);
        let span = egui::Rangef::point(centre).expand(step * 0.34);
        let caption = |y: f32, text: Text, ink| {
            let room = Rect::from_center_size(pos2(centre, y), vec2(30.0, 14.0));
            widgets::write(ui, room, Align2::CENTER_CENTER, ui.rich(text).size(11.0).color(ink));
        };
        caption(plot.bottom() + 10.0, i32::from(date.day()).to_text(), theme::MUTED);
        let (bar_top, fill) = match mark.map(|mark| mark.finish.score()) {
            Some(Some(moves)) => (height_of(moves), theme::BRASS),
            Some(None) => (plot.bottom() - 5.0, theme::LOSS),
            None => (plot.bottom() - 2.0, theme::RAISED),
        };
        ui.painter().rect_filled(Rect::from_x_y_ranges(span, bar_top..=plot.bottom()), 2, fill);
        let Some(Mark { finish, par }) = mark else { continue };
        let figure = match finish {
            Finish::Won(moves) => moves.to_text(),
            Finish::Short(moves) => (-moves.cast_signed()).to_text(),
            Finish::GaveUp => Text::verbatim("×"),
        };
        caption(bar_top - 8.0, figure, theme::TEXT);
        if let Some(par) = par {
            ui.painter().hline(span.expand(2.0), height_of(par), Stroke::new(2.0, theme::TEXT));
        }
    }
}

fn in_words(days: &[(Date, Option<Mark>)]) -> Text {
    let days = days.iter().filter_map(|&(date, mark)| Some(labelled(date, mark?.finish)));
    say!(history_in_words, days = Joint::Comma.join(days))
}
