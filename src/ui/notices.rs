//! Words over the table: alerts, why a move was refused, passes, and what the wings are.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Stroke},
};
use starboard_engine::Move;

use super::{
    Layer,
    canvas::Canvas,
    navigation::{OpenDialog, Screen},
    theme,
    widgets::{self, Tone},
};
use crate::{
    Step,
    notice::Notices,
    play::{Change, Sitting},
    table::Pointing,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce_passes.in_set(Step::Show)).add_systems(
        EguiPrimaryContextPass,
        (draw_alert, draw_caption.run_if(in_state(Screen::Play)))
            .in_set(Layer::Overlay)
            .run_if(|dialog: Res<OpenDialog>| dialog.0.is_none()),
    );
}

fn announce_passes(
    mut changes: MessageReader<Change>,
    sitting: Res<Sitting>,
    mut notices: ResMut<Notices>,
) {
    let game = sitting.game();
    if let Some(&Change::Moved(index)) = changes.read().last()
        && game.moves()[index] == Move::PASS
    {
        notices.remark(format!(
            "{} cannot move, and passes",
            wording::name(game, game.positions()[index].turn())
        ));
    }
}

fn draw_alert(mut canvas: Canvas, mut notices: ResMut<Notices>) {
    let Some(alert) = notices.alerts.first() else { return };
    let mut is_read = false;
    canvas.float(
        "alert",
        Align2::CENTER_TOP,
        theme::card().stroke(Stroke::new(1.5, theme::BRASS)),
        |ui| {
            ui.set_min_width(ui.available_width());
            ui.add(egui::Label::new(alert).wrap());
            is_read = widgets::button(ui, "OK", Tone::Plain);
        },
    );
    if is_read {
        notices.alerts.remove(0);
    }
}

fn draw_caption(
    mut canvas: Canvas,
    notices: Res<Notices>,
    pointing: Res<Pointing>,
    sitting: Res<Sitting>,
) {
    let explanation = || wording::explanation(&sitting, pointing.aim.on?);
    let Some(text) =
        notices.remark.as_deref().or_else(explanation).filter(|_| notices.alerts.is_empty())
    else {
        return;
    };
    canvas.caption(
        theme::card().corner_radius(12).inner_margin(egui::Margin::symmetric(14, 9)),
        |ui| {
            ui.add(egui::Label::new(text).wrap());
        },
    );
}
