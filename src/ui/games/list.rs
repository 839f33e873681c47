//! The games, one to a row. Tapping one opens it on the study board.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Align2, Color32, RichText, Ui, vec2};
use starboard_engine::Verdict;

use crate::{
    flow::Begin,
    play::{Origin, Slot},
    storage::{Entry, Saves},
    ui::{
        theme::{self, GAP, TOUCH},
        widgets::{self, Tone},
    },
    wording,
};

const ROW_HEIGHT: f32 = 56.0;

pub(super) fn show(ui: &mut Ui, saves: &Saves, commands: &mut Commands) {
    let games = saves.entries();
    if games.is_empty() {
        ui.add_space(ui.available_height() * 0.3);
        ui.vertical_centered(|ui| {
            ui.label(RichText::new("No games yet").font(theme::display_font(21.0)));
            widgets::ornament(ui);
            widgets::note(ui, "Every game that you play is kept here.");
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
        Some(_) => "Daily Opening",
        None if game.start().rules().is_variant() => "House rules",
        None => game.kind().title(),
    };
    let date = game.tag("Date").or(game.tag("Daily")).unwrap_or("No date").replace('.', "-");
    let moves = wording::count(outline.moves.div_ceil(game.start().players()), "move");
    let detail = match entry.origin {
        Origin::Analysis => format!("{title} · {date}"),
        _ => format!("{title} · {date} · {moves}"),
    };

    let spoken = format!("{players}. {result}. {detail}");
    let (response, _) =
        widgets::key(ui, &spoken, Tone::Plain, vec2(ui.available_width(), ROW_HEIGHT));
    let inside = response.rect.shrink2(vec2(12.0, 9.0));
    let (above, below) = inside.split_top_bottom_at_fraction(0.55);
    let font = egui::FontId::proportional;
    let width = ui.painter().layout_no_wrap(result.clone(), font(14.5), ink).size().x;
    let (left, right) = above.split_left_right_at_x(above.right() - width.min(96.0) - GAP);
    widgets::write_fitted(ui, left, Align2::LEFT_TOP, &players, font(16.0), theme::TEXT);
    widgets::write_fitted(ui, right, Align2::RIGHT_TOP, &result, font(14.5), ink);
    widgets::write_fitted(ui, below, Align2::LEFT_BOTTOM, &detail, font(13.5), theme::MUTED);
    response.clicked()
}

/// Who played and, where it might have counted, whether it did.
fn players(entry: &Entry) -> String {
    if entry.origin == Origin::Analysis {
        return "A position".into();
    }
    let (game, you) = (&entry.outline.game, entry.you());
    let side = |captain| {
        let seats = game.start().rules().side(captain).iter();
        let mut names: Vec<_> = seats.map(|seat| wording::short_name(game, seat, you)).collect();
        names.dedup();
        wording::list(&names)
    };
    let names: Vec<_> = game.start().rules().captains().map(side).collect();
    let stakes = match (you, entry.origin) {
        (Some(_), Origin::Practice) => " · practice",
        (Some(_), Origin::Own) if game.tag("Daily").is_some() => " · first try",
        _ => "",
    };
    match names.as_slice() {
        [only] => format!("{only}, alone{stakes}"),
        [one, other] => format!("{one} v {other}{stakes}"),
        _ => names.join(", ") + stakes,
    }
}

fn result(entry: &Entry) -> (String, Color32) {
    if entry.origin == Origin::Analysis {
        return ("Study".into(), theme::MUTED);
    }
    let Some(winners) = entry.outline.winners else { return ("Unfinished".into(), theme::MUTED) };
    match (entry.verdict(), winners.sole()) {
        (Some(Verdict::Won), _) => ("Won".into(), theme::BRASS),
        (Some(Verdict::Lost), _) => ("Lost".into(), theme::LOSS),
        (None, Some(seat)) => {
            let game = &entry.outline.game;
            (format!("{} won", wording::side(game, game.start().rules().side(seat))), theme::TEXT)
        }
        _ => ("Drawn".into(), theme::TEXT),
    }
}
