//! The card that says who won, and why.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, vec2};

use starboard_engine::{Game, Mode, Outcome, coach::SOLITAIRE_MINIMUM, daily};

use super::{
    Panels,
    canvas::Canvas,
    portraits::Portraits,
    theme,
    widgets::{self, Tone},
};
use crate::{
    coach::is_solitaire,
    flow::{Begin, Learn, ShownDay, Visit},
    play::ActiveMatch,
    states::Dialog,
    storage::Progress,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Ending, draw_ending);
}

fn draw_ending(
    mut canvas: Canvas,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    portraits: Portraits,
    (progress, shown): (Res<Progress>, Res<ShownDay>),
) {
    let Some(outcome) = active.outcome() else { return };
    let game = active.game();
    // A phone on its side has room for the words and buttons alone.
    let is_roomy = canvas.context().content_rect().height() > 560.0;
    let dismissed = canvas.dialog("ending", 360.0, |ui| {
        ui.vertical_centered(|ui| {
            if is_roomy {
                show_winners(ui, game, outcome, &portraits);
            }
            ui.label(
                RichText::new(wording::verdict(&active, outcome))
                    .font(theme::display_font(if is_roomy { 34.0 } else { 22.0 }))
                    .color(theme::BRASS),
            );
            if is_roomy {
                widgets::ornament(ui);
            }
            ui.label(wording::reason(game, outcome));
            if let Some(best) = progress.best_crossing().filter(|_| is_solitaire(game)) {
                ui.label(format!(
                    "Your best is {best} moves. The proved minimum is {SOLITAIRE_MINIMUM}."
                ));
            }
            if active.live().daily().is_some() {
                ui.label(wording::daily_result(daily::score(game), shown.day.par_score()));
                if *active.live().mode() != Mode::DailyTry {
                    widgets::note(ui, "This was practice, so it does not count.");
                }
            }
            ui.add_space(theme::GAP);
        });
        match active.live().daily() {
            Some(date) if widgets::button(ui, "See the results", Tone::Primary) => {
                commands.trigger(Visit::Day(date))
            }
            None if widgets::button(ui, "Rematch", Tone::Primary) => {
                commands.trigger(Begin::Rematch)
            }
            _ => {}
        }
        if !game.moves().is_empty() && widgets::button(ui, "Review the game", Tone::Plain) {
            commands.trigger(Learn::Review);
        }
        ui.columns_const(|[look, home]| {
            if widgets::button(look, "See the board", Tone::Plain) {
                commands.set_state(Dialog::None);
            }
            if widgets::button(home, "Home", Tone::Plain) {
                commands.trigger(Visit::Home);
            }
        });
    });
    if dismissed {
        commands.set_state(Dialog::None);
    }
}

fn show_winners(ui: &mut egui::Ui, game: &Game, outcome: Outcome, portraits: &Portraits) {
    ui.add_space(theme::GAP);
    let (_, row) = ui.allocate_space([ui.available_width(), 96.0].into());
    if outcome.winner().is_some() {
        paint_rays(ui.painter(), row.center(), 66.0);
    }
    let count = outcome.winners.iter().count() as f32;
    let size = (row.width() / count - 4.0).min(60.0);
    for (place, seat) in outcome.winners.iter().enumerate() {
        let centre = row.center() + vec2((place as f32 - (count - 1.0) / 2.0) * (size + 4.0), 0.0);
        portraits.paint_badge(
            ui,
            game.start(),
            seat,
            egui::Rect::from_center_size(centre, vec2(size, size)),
        );
    }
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
