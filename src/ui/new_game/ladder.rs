//! Choosing among all the rungs, or letting the player's rating choose.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, RichText, Ui, vec2};
use starboard_engine::{GameConfig, Rung};

use crate::{
    flow::NewGameForm,
    language::say,
    states::Dialog,
    storage::Progress,
    ui::{
        Panels,
        canvas::Canvas,
        theme::{self, GAP, TOUCH},
        widgets::{self, Tone, Wording},
    },
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Ladder, draw_ladder);
}

pub(super) fn offer(
    ui: &mut Ui,
    config: &mut GameConfig,
    progress: &Progress,
    commands: &mut Commands,
) {
    if config.people() == config.holders() {
        return;
    }
    let (rating, mut is_matched) = (progress.rated.rating(config.rules.kind), false);
    ui.columns_const(|[even, all]| {
        is_matched = widgets::button(even, say!(ending_match_me), Tone::Plain);
        if widgets::button(all, say!(ladder_ladder), Tone::Plain) {
            commands.set_state(Dialog::Ladder);
        }
    });
    // A newcomer's match is Normal already, so the words are all that shows the tap.
    let was_matched = ui.data_mut(|data| {
        let was = data.get_temp_mut_or_default::<bool>("matched".into());
        *was |= is_matched;
        *was
    });
    if is_matched {
        config.set_opponents(rating.even_match());
    }
    match config.opponent() {
        Some(rung) if was_matched && rung == rating.even_match() => {
            widgets::note(ui, say!(rung_is_match, rung).then(wording::rating(rating)));
        }
        Some(rung) if rung.named().is_none() => {
            widgets::note(
                ui,
                say!(rung_of, number = rung.number(), rungs = Rung::count(rung.kind()))
                    .then(rung.character()),
            );
        }
        _ => {}
    }
}

fn draw_ladder(
    mut canvas: Canvas,
    mut commands: Commands,
    (mut form, progress): (ResMut<NewGameForm>, Res<Progress>),
) {
    let (config, mut closed) = (form.config(), false);
    let rating = progress.rated.rating(config.rules.kind);
    let dismissed = canvas.dialog("ladder", 400.0, |ui| {
        widgets::heading(ui, say!(ladder_ladder));
        widgets::scrolling(ui, "ladder", TOUCH + GAP, |ui| {
            widgets::note(ui, say!(about_ladder).then(wording::rating(rating)));
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            for rung in Rung::all(config.rules.kind) {
                let is_match = rating.games() > 0 && rung == rating.even_match();
                if rung_key(ui, rung, config.opponent() == Some(rung), is_match) {
                    config.set_opponents(rung);
                    closed = true;
                }
            }
        });
        closed |= widgets::button(ui, say!(close), Tone::Plain);
    });
    if dismissed || closed {
        commands.set_state(Dialog::None);
    }
}

fn rung_key(ui: &mut Ui, rung: Rung, is_chosen: bool, is_match: bool) -> bool {
    let size = vec2(ui.available_width(), if widgets::is_narrow(ui) { 66.0 } else { 52.0 });
    let name = say!(rung_rated, rating = rung.rating(), rung);
    let (response, _) = widgets::key(ui, &name, Tone::Choice(is_chosen), size);
    let inside = response.rect.shrink2(vec2(12.0, 6.0));
    let (above, below) = inside.split_top_bottom_at_y(inside.top() + 22.0);
    let title = match rung.named() {
        Some(_) => ui.rich(rung).font(theme::display_font(18.0)).color(theme::BRASS),
        None => ui.rich(rung),
    };
    widgets::write(ui, above, Align2::LEFT_CENTER, title);
    let rating = match is_match {
        true => RichText::new(ui.word(say!(your_match).dot(rung.rating()))).color(theme::GAIN),
        false => ui.rich(rung.rating()).weak(),
    };
    widgets::write(ui, above, Align2::RIGHT_CENTER, rating.small());
    let font = FontId::proportional(13.5);
    widgets::write_fitted(ui, below, Align2::LEFT_CENTER, rung.character(), font, theme::MUTED);
    response.clicked()
}
