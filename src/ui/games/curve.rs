//! The player's rating, game by game, among the levels' own.

use bevy_egui::egui::{Align2, FontId, Rect, Sense, Shape, Stroke, Ui, pos2, remap, vec2};
use starboard_engine::{Kind, Level, Rung, Verdict};

use crate::{
    language::{Joint, ToText, say},
    storage::{RatedGames, RatingChange},
    ui::{theme, widgets},
};

const GAMES_CHARTED: usize = 40;
/// The rating points that are shown above and below the curve.
const MARGIN: i32 = 150;
const NAMES_WIDTH: f32 = 52.0;

pub(super) fn show(ui: &mut Ui, kind: Kind, rated: &RatedGames) {
    let changes: Vec<_> = rated.changes(kind).collect();
    let Some(rating) = changes.last().map(|change| change.after) else { return };
    widgets::legend(ui, say!(game_rating, game = kind));
    let figures = [
        (say!(rating), rating.points().to_text()),
        (say!(curve_games), rating.games().to_text()),
        (say!(curve_even_rung), rating.even_match().number().to_text()),
    ];
    widgets::row(ui, figures, |ui, (name, figure)| widgets::figure(ui, name, &figure));
    show_chart(ui, kind, &changes[changes.len().saturating_sub(GAMES_CHARTED)..]);
}

fn show_chart(ui: &mut Ui, kind: Kind, changes: &[RatingChange]) {
    let first = changes.first().map(|change| change.before);
    let ratings = first.into_iter().chain(changes.iter().map(|change| change.after));
    let ratings: Vec<_> = ratings.map(|rating| rating.points()).collect();
    let response = ui.allocate_response(vec2(ui.available_width(), 132.0), Sense::hover());
    let words = say!(rating_in_words, game = kind, ratings = Joint::Comma.join(&ratings));
    widgets::speak(ui, &response, words);
    ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    let inside = response.rect.shrink(10.0);
    let plot = inside.with_min_x(inside.left() + NAMES_WIDTH);
    let least = ratings.iter().min().map_or(0, |least| least - MARGIN);
    let most = ratings.iter().max().map_or(0, |most| most + MARGIN);
    let height_of =
        |rating: i32| remap(rating as f32, least as f32..=most as f32, plot.bottom()..=plot.top());

    // Near one rung, every rung is a landmark. From further off, only the levels are.
    let in_sight = Rung::all(kind).filter(|rung| (least..=most).contains(&rung.rating()));
    let is_close = in_sight.clone().count() <= Level::ALL.len();
    for rung in in_sight.filter(|rung| is_close || rung.named().is_some()) {
        let y = height_of(rung.rating());
        ui.painter().hline(plot.x_range(), y, Stroke::new(1.0, theme::EDGE));
        let room = Rect::from_x_y_ranges(inside.left()..=plot.left(), y - 7.0..=y + 7.0);
        widgets::write_fitted(
            ui,
            room,
            Align2::LEFT_CENTER,
            rung,
            FontId::proportional(11.5),
            theme::MUTED,
        );
    }
    let step = plot.width() / changes.len() as f32;
    let point = |(nth, &rating)| pos2(plot.left() + step * nth as f32, height_of(rating));
    let points: Vec<_> = ratings.iter().enumerate().map(point).collect();
    ui.painter().add(Shape::line(points.clone(), Stroke::new(2.0, theme::BRASS)));
    for (change, &point) in changes.iter().zip(&points[1..]) {
        let fill = match change.verdict {
            Verdict::Won => theme::GAIN,
            Verdict::Drawn => theme::MUTED,
            Verdict::Lost => theme::LOSS,
        };
        ui.painter().circle_filled(point, (step / 2.0).min(4.0), fill);
    }
}
