//! The card that says who won, and why.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, vec2};

use starboard_engine::{Game, Mode, Outcome, Rank, Rung, coach::SOLITAIRE_MINIMUM};

use super::{
    Panels,
    canvas::Canvas,
    marbles,
    portraits::Portraits,
    theme,
    widgets::{self, Tone, Wording},
};
use crate::{
    coach::{Pane, is_solitaire},
    flow::{Begin, Learn, ShownDay, Visit},
    language::{Joint, labelled, say},
    palette::SeatColour,
    play::ActiveMatch,
    states::Dialog,
    storage::Progress,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Ending, draw_ending);
}

const RANK_HEIGHT: f32 = 26.0;

fn draw_ending(
    mut canvas: Canvas,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    portraits: Portraits,
    (progress, shown): (Res<Progress>, Res<ShownDay>),
) {
    let Some(outcome) = active.outcome() else { return };
    let game = active.game();
    let ranking = Some(game.ranking()).filter(|_| game.start().players() > 2).unwrap_or_default();
    let news = wording::rating_news(&active, &progress.rated);
    let can_go_on = active.live().for_places().is_some();
    // A phone on its side has room for the words and buttons alone.
    let lines = ranking.len() + if news.is_some() { 2 } else { 0 };
    let spare = canvas.context().content_rect().height() - RANK_HEIGHT * lines as f32;
    let is_roomy = spare > if can_go_on { 610.0 } else { 560.0 };
    let dismissed = canvas.dialog("ending", 360.0, |ui| {
        widgets::scrolling(ui, "ending", 0.0, |ui| {
            ui.vertical_centered(|ui| {
                if is_roomy {
                    show_winners(ui, game, outcome, &portraits);
                }
                ui.label(
                    ui.rich(wording::verdict(&active, outcome))
                        .font(theme::display_font(if is_roomy { 34.0 } else { 22.0 }))
                        .color(theme::BRASS),
                );
                if is_roomy {
                    widgets::ornament(ui);
                }
                ui.label(ui.word(wording::reason(game, outcome)));
                if let Some(news) = &news {
                    widgets::note(ui, news);
                }
                if let Some(best) = progress.best_crossing().filter(|_| is_solitaire(game)) {
                    ui.label(ui.word(say!(solitaire_result, least = SOLITAIRE_MINIMUM, best)));
                }
                if let Some(finish) = shown.on_table {
                    ui.label(ui.word(wording::daily_result(finish, shown.day.par_score())));
                    if *active.live().mode() != Mode::DailyTry {
                        widgets::note(ui, say!(ending_this_was_practice));
                    }
                }
            });
            show_ranking(ui, game, &ranking);
            if can_go_on && widgets::button(ui, wording::play_on_for_places(&active), Tone::Primary)
            {
                commands.trigger(Begin::ForPlaces);
            }
            let even_match = progress.rated.rating(game.kind()).even_match();
            show_next_game(ui, &active, even_match, &mut commands);
            if !game.moves().is_empty()
                && widgets::button(ui, say!(ending_review_game), Tone::Plain)
            {
                commands.trigger(Learn::Study(Pane::Review));
            }
            ui.columns_const(|[look, home]| {
                if widgets::button(look, say!(ending_see_board), Tone::Plain) {
                    commands.set_state(Dialog::None);
                }
                if widgets::button(home, say!(home), Tone::Plain) {
                    commands.trigger(Visit::Home);
                }
            });
        });
    });
    if dismissed {
        commands.set_state(Dialog::None);
    }
}

fn show_next_game(
    ui: &mut egui::Ui,
    active: &ActiveMatch,
    even_match: Rung,
    commands: &mut Commands,
) {
    if let Some(date) = active.live().daily() {
        if widgets::button(ui, say!(ending_see_results), Tone::Primary) {
            commands.trigger(Visit::Day(date));
        }
        return;
    }
    let is_uneven = matches!(active.rating_opponent(), Some(Ok(rung)) if rung != even_match);
    let tone = if active.live().for_places().is_some() { Tone::Plain } else { Tone::Primary };
    let matched = is_uneven.then_some((
        say!(ending_match_me),
        Tone::Plain,
        Begin::RematchAgainst(even_match),
    ));
    let offers = [(wording::rematch(active), tone, Begin::Rematch)].into_iter().chain(matched);
    widgets::row(ui, offers, |ui, (label, tone, next)| {
        if widgets::button(ui, label, tone) {
            commands.trigger(next);
        }
    });
}

fn show_winners(ui: &mut egui::Ui, game: &Game, outcome: Outcome, portraits: &Portraits) {
    ui.add_space(theme::GAP);
    let (_, row) = ui.allocate_space([ui.available_width(), 96.0].into());
    if outcome.winner().is_some() {
        paint_rays(ui.painter(), row.center(), 66.0);
    }
    let rules = game.start().rules();
    let winners: Vec<_> = outcome.winners.iter().flat_map(|seat| rules.side(seat).iter()).collect();
    let count = winners.len() as f32;
    let size = (row.width() / count - 4.0).min(60.0);
    for (place, seat) in winners.into_iter().enumerate() {
        let centre = row.center() + vec2((place as f32 - (count - 1.0) / 2.0) * (size + 4.0), 0.0);
        portraits.paint_badge(
            ui,
            game,
            seat,
            egui::Rect::from_center_size(centre, vec2(size, size)),
        );
    }
}

fn show_ranking(ui: &mut egui::Ui, game: &Game, ranking: &[Rank]) {
    let race = game.position().as_checkers();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for Rank { place, side, .. } in ranking {
            let response =
                ui.allocate_response(vec2(ui.available_width(), RANK_HEIGHT), Sense::hover());
            let (place, names) =
                (wording::ordinal(*place), Joint::And.join(wording::names(game, side.iter())));
            let home: usize = side.iter().filter_map(|seat| Some(race?.marbles_home(seat))).sum();
            let home = say!(marbles_home, home);
            widgets::speak(ui, &response, labelled(&place, Joint::Comma.join([&names, &home])));
            let row = response.rect.shrink2(vec2(theme::GAP, 0.0));
            let (place, home) = (ui.rich(place).color(theme::BRASS), ui.rich(home).small().weak());
            let place = widgets::write(ui, row, Align2::LEFT_CENTER, place);
            let home = widgets::write(ui, row, Align2::RIGHT_CENTER, home);
            let left = (place.right() + 4.0).max(row.left() + 34.0);
            let mut room = row.with_min_x(left).with_max_x(home.left() - 4.0);
            for seat in side.iter() {
                marbles::paint(
                    ui.painter(),
                    room.left_center() + vec2(7.0, 0.0),
                    7.0,
                    SeatColour::of(game, seat),
                );
                room.min.x += 17.0;
            }
            let (font, brief) = (egui::FontId::proportional(16.0), wording::side(game, *side));
            let names = widgets::or_shorter(ui, [names, brief], &font, room.width());
            widgets::write_fitted(ui, room, Align2::LEFT_CENTER, names, font, theme::TEXT);
        }
    });
}

fn paint_rays(painter: &egui::Painter, centre: egui::Pos2, reach: f32) {
    const RAYS: u32 = 18;
    let mut mesh = egui::Mesh::default();
    mesh.colored_vertex(centre, theme::BRASS);
    for ray in 0..RAYS {
        for side in [-0.3, 0.3] {
            let angle = (ray as f32 + side) / RAYS as f32 * std::f32::consts::TAU;
            mesh.colored_vertex(
                centre + egui::Vec2::angled(angle) * reach,
                egui::Color32::TRANSPARENT,
            );
        }
        mesh.add_triangle(0, 2 * ray + 1, 2 * ray + 2);
    }
    painter.add(mesh);
}
