//! The player's own first tries, as figures and as a chart.

use std::{collections::BTreeMap, iter::successors};

use bevy_egui::egui::{
    self, Align2, Rect, RichText, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};
use starboard_engine::daily::Date;

use crate::{
    storage::Saves,
    ui::{theme, widgets},
};

const DAYS_CHARTED: usize = 14;

#[derive(Default)]
pub(super) struct History {
    /// Days in a row with a first try played to its end, up to today or yesterday.
    pub(super) streak: usize,
    played: usize,
    wins: Vec<u32>,
    /// The oldest first.
    charted: Vec<(Date, Option<Mark>)>,
}

#[derive(Clone, Copy)]
struct Mark {
    /// `None` for a loss.
    score: Option<u32>,
    par: Option<u32>,
}

impl History {
    pub(super) fn read(saves: &mut Saves, today: Date) -> Self {
        let dates = saves.dates();
        let mark = |date| {
            let day = saves.day(date);
            let par = day.par.as_ref().and_then(|par| par.standing.score());
            Some((date, Mark { score: day.result()?.standing.score(), par }))
        };
        let marks: BTreeMap<Date, Mark> = dates.into_iter().filter_map(mark).collect();
        let backwards = || successors(Some(today), |date| date.yesterday().ok());
        let unplayed_today = usize::from(!marks.contains_key(&today));
        let mut charted: Vec<_> =
            backwards().take(DAYS_CHARTED).map(|date| (date, marks.get(&date).copied())).collect();
        charted.reverse();
        Self {
            streak: backwards()
                .skip(unplayed_today)
                .take_while(|it| marks.contains_key(it))
                .count(),
            played: marks.len(),
            wins: marks.values().filter_map(|mark| mark.score).collect(),
            charted,
        }
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let best = self.wins.iter().min().map_or_else(|| "–".into(), u32::to_string);
        let figures = [
            ("Streak", self.streak.to_string()),
            ("Played", self.played.to_string()),
            ("Won", self.wins.len().to_string()),
            ("Best", best),
        ];
        widgets::row(ui, figures, |ui, (name, figure)| widgets::figure(ui, name, &figure));
        if self.played > 0 {
            self.show_chart(ui);
            widgets::note(ui, "Moves to win, so shorter is better. The line is par.");
        }
    }

    fn show_chart(&self, ui: &mut Ui) {
        let response = ui.allocate_response(vec2(ui.available_width(), 124.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, self.in_words()));
        ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::WELL);
        let plot = response.rect.shrink2(vec2(6.0, 20.0));
        let marks = self.charted.iter().filter_map(|&(_, mark)| mark);
        let top = marks.filter_map(|mark| mark.score.max(mark.par)).max().unwrap_or(1) as f32;
        let height_of = |moves: u32| plot.bottom() - plot.height() * moves as f32 / top;
        let step = plot.width() / DAYS_CHARTED as f32;
        for (place, &(date, mark)) in self.charted.iter().enumerate() {
            let centre = plot.left() + step * (place as f32 + 0.5);
            let span = egui::Rangef::point(centre).expand(step * 0.34);
            let caption = |y: f32, text: String, ink| {
                let room = Rect::from_center_size(pos2(centre, y), vec2(30.0, 14.0));
                widgets::write(
                    ui,
                    room,
                    Align2::CENTER_CENTER,
                    RichText::new(text).size(11.0).color(ink),
                );
            };
            caption(plot.bottom() + 10.0, date.day().to_string(), theme::MUTED);
            let (bar_top, fill) = match mark.map(|mark| mark.score) {
                Some(Some(moves)) => (height_of(moves), theme::BRASS),
                Some(None) => (plot.bottom() - 5.0, theme::LOSS),
                None => (plot.bottom() - 2.0, theme::RAISED),
            };
            ui.painter().rect_filled(Rect::from_x_y_ranges(span, bar_top..=plot.bottom()), 2, fill);
            let Some(Mark { score, par }) = mark else { continue };
            caption(
                bar_top - 8.0,
                score.map_or_else(|| "×".into(), |it| it.to_string()),
                theme::TEXT,
            );
            if let Some(par) = par {
                ui.painter().hline(span.expand(2.0), height_of(par), Stroke::new(2.0, theme::TEXT));
            }
        }
    }

    fn in_words(&self) -> String {
        let days = self.charted.iter().filter_map(|&(date, mark)| {
            let result =
                mark?.score.map_or_else(|| "lost".into(), |moves| format!("won in {moves}"));
            Some(format!("{} {result}", crate::wording::day(date)))
        });
        format!("The last two weeks: {}", days.collect::<Vec<_>>().join(", "))
    }
}
