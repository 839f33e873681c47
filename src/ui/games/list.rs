//! The games, one to a row. Tapping one opens it to be stepped through.

use bevy_egui::egui::{self, Align2, Color32, RichText, Ui, vec2};
use starboard_engine::{Game, Seat, record::Outline};

use crate::{
    play::Slot,
    ui::{
        navigation::Navigator,
        theme::{self, GAP, TOUCH},
        widgets::{self, Tone},
    },
    wording,
};

const ROW_HEIGHT: f32 = 56.0;

pub(super) fn show(ui: &mut Ui, games: &[(u32, Outline)], navigator: &mut Navigator) {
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
            for (number, outline) in &games[visible] {
                if ui.push_id(number, |ui| show_row(ui, outline)).inner
                    && let Some(active) = navigator.saves.open_saved(Slot::Listed(*number))
                {
                    navigator.show(active.replaying());
                }
            }
        });
    });
}

fn show_row(ui: &mut Ui, outline: &Outline) -> bool {
    let game = &outline.game;
    let (players, (result, ink)) = (players(game), result(outline));
    let title = if game.tag("Daily").is_some() { "Daily Opening" } else { game.kind().title() };
    let date = game.tag("Date").or(game.tag("Daily")).unwrap_or("No date").replace('.', "-");
    let moves = wording::count(outline.moves.div_ceil(game.start().players()), "move");
    let detail = format!("{title} · {date} · {moves}");

    let spoken = format!("{players}. {result}. {detail}");
    let (response, _) =
        widgets::key(ui, &spoken, Tone::Plain, vec2(ui.available_width(), ROW_HEIGHT));
    let inside = response.rect.shrink2(vec2(12.0, 9.0));
    let [left, right] =
        [inside.with_max_x(inside.right() - 84.0), inside.with_min_x(inside.right() - 80.0)];
    widgets::write(ui, left, Align2::LEFT_TOP, RichText::new(players));
    widgets::write(ui, right, Align2::RIGHT_TOP, RichText::new(result).size(14.5).color(ink));
    widgets::write(ui, inside, Align2::LEFT_BOTTOM, RichText::new(detail).small().weak());
    response.clicked()
}

fn players(game: &Game) -> String {
    let names: Vec<_> = game.start().seats().map(|seat| wording::short_name(game, seat)).collect();
    match names.as_slice() {
        [only] => format!("{only}, alone"),
        [_, _] => names.join(" v "),
        _ => names.join(", "),
    }
}

fn result(Outline { game, winners, .. }: &Outline) -> (String, Color32) {
    let Some(winners) = winners else { return ("Unfinished".into(), theme::MUTED) };
    let you = game.start().seats().find(|&seat: &Seat| wording::is_you(game, seat));
    match (winners.sole(), you) {
        (_, Some(you)) if !winners.contains(you) => ("Lost".into(), theme::LOSS),
        (None, _) => ("Drawn".into(), theme::TEXT),
        (Some(_), Some(_)) => ("Won".into(), theme::BRASS),
        (Some(seat), None) => (format!("{} won", wording::name(game, seat)), theme::TEXT),
    }
}
