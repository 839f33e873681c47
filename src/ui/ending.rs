//! The card that says who won, and why.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::RichText};

use super::{
    Layer,
    canvas::Canvas,
    navigation::{Dialog, Navigator, OpenDialog},
    theme,
    widgets::{self, Tone},
};
use crate::{
    Step,
    palette::Livery,
    play::{Change, Pace, Sitting, rematch},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.after(Step::Show))
        .add_systems(EguiPrimaryContextPass, draw_ending.in_set(Layer::Overlay));
}

/// Opens the card once the last move has been seen. A finished record opens without it.
fn announce(
    mut changes: MessageReader<Change>,
    mut is_due: Local<bool>,
    sitting: Res<Sitting>,
    pace: Res<Pace>,
    mut dialog: ResMut<OpenDialog>,
) {
    if let Some(&change) = changes.read().last() {
        *is_due = change != Change::Opened && sitting.outcome().is_some();
        dialog.0.take_if(|dialog| matches!(dialog, Dialog::Ending));
    }
    if *is_due && !pace.men_are_moving && dialog.0.is_none() {
        (*is_due, dialog.0) = (false, Some(Dialog::Ending));
    }
}

fn draw_ending(mut canvas: Canvas, mut navigator: Navigator, sitting: Res<Sitting>) {
    let (Some(Dialog::Ending), Some(outcome)) = (&navigator.dialog.0, sitting.outcome()) else {
        return;
    };
    let game = sitting.game();
    let dismissed = canvas.dialog("ending", 360.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(theme::GAP);
            let (_, row) = ui.allocate_space([ui.available_width(), 44.0].into());
            let count = outcome.winners.iter().count() as f32;
            for (place, seat) in outcome.winners.iter().enumerate() {
                let centre =
                    row.center() + [(place as f32 - (count - 1.0) / 2.0) * 50.0, 0.0].into();
                widgets::paint_marble(
                    ui.painter(),
                    centre,
                    22.0,
                    theme::colour_of(Livery::of(game.start(), seat)),
                );
            }
            ui.label(
                RichText::new(wording::verdict(game, outcome))
                    .font(theme::display_font(34.0))
                    .color(theme::BRASS),
            );
            ui.label(wording::reason(game, outcome));
            ui.add_space(theme::GAP);
        });
        if widgets::button(ui, "Rematch", Tone::Primary) {
            navigator.start(rematch(game));
        }
        ui.columns_const(|[look, home]| {
            if widgets::button(look, "See the board", Tone::Plain) {
                navigator.dialog.0 = None;
            }
            if widgets::button(home, "Home", Tone::Plain) {
                navigator.go_home();
            }
        });
    });
    if dismissed {
        navigator.dialog.0 = None;
    }
}
