//! The games, one to a row. Tapping one opens it on the study board.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};
use starboard_engine::Verdict;

use crate::{
    flow::Begin,
    language::{DateStyle, Joint, Text, ToText, say},
    play::{Origin, Slot},
    storage::{Entry, Saves},
    ui::{
        theme::{self, GAP, TOUCH},
        widgets::{self, Tone, Wording},
    },
    wording,
};

const ROW_HEIGHT: f32 = 56.0;

pub(super) fn show(ui: &mut Ui, saves: &Saves, commands: &mut Commands) {
    let games = saves.entries();
    if games.is_empty() {
        ui.add_space(ui.available_height() * 0.3);
        ui.vertical_centered(|ui| {
            ui.label(ui.rich(say!(list_no_games_yet)).font(theme::display_font(21.0)));
            widgets::ornament(ui);
            widgets::note(ui, say!(list_every_game_that));
        });
        return;
    }
    let height = (ui.available_height() - TOUCH - GAP).max(ROW_HEIGHT);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let list = egui::ScrollArea::vertical().max_height(height).auto_shrink([false, true]);
        list.show_rows(ui, ROW_HEIGHT, games.len(), |ui, visible| {
            for (&number, entry) in games.iter().rev().skip(visible.start).take(visible.len()) {
                if ui.push_id(number, |ui| show_row(ui, entry)).inner {
                    commands.trigger(Begin::Study(Slot::Listed(number)));
                }
            }
        });
    });
}

fn show_row(ui: &mut Ui, entry: &Entry) -> bool {
    let (outline, game) = (&entry.outline, &entry.outline.game);
    let (players, (result, ink)) = (players(entry), result(entry));
    let title = match game.tag("Daily") {
        Some(_) => say!(daily_opening),
        None if game.start().rules().is_variant() => say!(house_rules),
        None => game.kind().to_text(),
    };
    let date = game.tag("Date").or(game.tag("Daily")).map(|tag| tag.replace('.', "-"));
    let date = date.map_or_else(
        || say!(list_no_date),
        |it| it.parse().map_or(Text::Verbatim(it), |date| Text::Date(date, DateStyle::Short)),
    );
    let moves = say!(count_moves, moves = outline.moves.div_ceil(game.start().players()));
    let detail = match entry.origin {
        Origin::Analysis => title.dot(date),
        _ => title.dot(date).dot(moves),
    };

    let spoken = Joint::Sentence.join([&players, &result, &detail]);
    let (response, _) =
        widgets::key(ui, &spoken, Tone::Plain, vec2(ui.available_width(), ROW_HEIGHT));
    let inside = response.rect.shrink2(vec2(12.0, 9.0));
    let (above, below) = inside.split_top_bottom_at_fraction(0.55);
    let font = egui::FontId::proportional;
    let width = ui.painter().layout_no_wrap(ui.word(&result), font(14.5), ink).size().x;
    let (left, right) = above.split_left_right_at_x(above.right() - width.min(96.0) - GAP);
    widgets::write_fitted(ui, left, Align2::LEFT_TOP, &players, font(16.0), theme::TEXT);
    widgets::write_fitted(ui, right, Align2::RIGHT_TOP, &result, font(14.5), ink);
    widgets::write_fitted(ui, below, Align2::LEFT_BOTTOM, &detail, font(13.5), theme::MUTED);
    response.clicked()
}

/// Who played and, where it might have counted, whether it did.
fn players(entry: &Entry) -> Text {
    if entry.origin == Origin::Analysis {
        return say!(list_position);
    }
    let (game, you) = (&entry.outline.game, entry.you());
    let side = |captain| {
        let seats = game.start().rules().side(captain).iter();
        let mut names: Vec<_> = seats.map(|seat| wording::short_name(game, seat, you)).collect();
        names.dedup();
        Joint::And.join(names)
    };
    let names: Vec<_> = game.start().rules().captains().map(side).collect();
    let stakes = match (you, entry.origin) {
        (Some(_), Origin::Practice) => say!(listed_practice),
        (Some(_), Origin::Own) if game.tag("Daily").is_some() => say!(listed_first_try),
        _ => Text::default(),
    };
    match names.as_slice() {
        [only] => say!(played_alone, player = only).dot(stakes),
        [one, other] => say!(versus, one, other).dot(stakes),
        _ => Joint::Comma.join(names).dot(stakes),
    }
}

fn result(entry: &Entry) -> (Text, Color32) {
    if entry.origin == Origin::Analysis {
        return (say!(study), theme::MUTED);
    }
    let Some(winners) = entry.outline.winners else { return (say!(list_unfinished), theme::MUTED) };
    match (entry.verdict(), winners.sole()) {
        (Some(Verdict::Won), _) => (say!(list_won), theme::BRASS),
        (Some(Verdict::Lost), _) => (say!(list_lost), theme::LOSS),
        (None, Some(seat)) => {
            let game = &entry.outline.game;
            (
                say!(player_won, player = wording::side(game, game.start().rules().side(seat))),
                theme::TEXT,
            )
        }
        _ => (say!(list_drawn), theme::TEXT),
    }
}
