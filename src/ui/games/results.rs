//! Wins and losses against the computer, by game and level.

use bevy_egui::egui::{Align2, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use starboard_engine::{Kind, Level};

use crate::{
    storage::{Entry, Saves},
    ui::{theme, widgets},
};

const VERDICTS: [&str; 3] = ["won", "drawn", "lost"];

pub(super) fn show(ui: &mut Ui, saves: &Saves) {
    let mut tallies = [[[0_usize; 3]; Level::ALL.len()]; 2];
    for (kind, level, verdict) in saves.entries().values().filter_map(Entry::result) {
        tallies[kind as usize][level as usize][verdict as usize] += 1;
    }
    for kind in Kind::BOTH {
        widgets::legend(ui, kind.title());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for level in Level::ALL {
                show_tally(ui, kind, level, tallies[kind as usize][level as usize]);
            }
        });
    }
    widgets::note(
        ui,
        "A game with several computers counts against the strongest. Only games that you played from the start count: not practice, Daily Openings, or games among or from friends.",
    );
}

fn show_tally(ui: &mut Ui, kind: Kind, level: Level, tally: [usize; 3]) {
    let response = ui.allocate_response(vec2(ui.available_width(), 40.0), Sense::hover());
    let parts = tally.iter().zip(VERDICTS).filter(|&(&games, _)| games > 0);
    let parts: Vec<_> = parts.map(|(games, verdict)| format!("{games} {verdict}")).collect();
    let words = if parts.is_empty() { "not played yet".into() } else { parts.join(", ") };
    let spoken = format!("{} against {}: {words}", kind.title(), level.name());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));

    ui.painter().rect_filled(response.rect, 8, theme::WELL);
    let inside = response.rect.shrink2(vec2(12.0, 6.0));
    widgets::write(ui, inside, Align2::LEFT_TOP, RichText::new(level.name()));
    widgets::write(ui, inside.shrink(2.0), Align2::RIGHT_TOP, RichText::new(words).small().weak());
    let mut bar = Rect::from_min_max(inside.left_bottom() - vec2(0.0, 4.0), inside.max);
    ui.painter().rect_filled(bar, 2, theme::RAISED);
    let per_game = inside.width() / tally.iter().sum::<usize>().max(1) as f32;
    for (games, fill) in tally.into_iter().zip([theme::BRASS, theme::MUTED, theme::LOSS]) {
        bar.set_width(per_game * games as f32);
        ui.painter().rect_filled(bar, 2, fill);
        bar.min.x = bar.max.x;
    }
}
