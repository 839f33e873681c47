//! The panel during play.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui},
};

use super::{
    Layer,
    canvas::{Canvas, Height},
    move_list,
    navigation::{Dialog, Navigator, Screen},
    players,
    portraits::Portraits,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    palette::Livery,
    play::{Intent, Mover, Sitting, rematch},
    table::Orbit,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_panel, offer_view_reset).chain().in_set(Layer::Screen).run_if(in_state(Screen::Play)),
    );
}

fn draw_panel(
    mut canvas: Canvas,
    mut navigator: Navigator,
    sitting: Res<Sitting>,
    portraits: Res<Portraits>,
) {
    canvas.panel("play", Height::Spare, |ui| {
        show_status(ui, &sitting);
        players::show(ui, &sitting, &portraits);
        let has_extra = sitting.outcome().is_some() || sitting.game().can_be_called_off();
        let list_height = ui.available_height() - TOUCH - GAP;
        if let Some(count) = move_list::show(ui, &sitting, list_height) {
            navigator.intents.write(Intent::View(count));
        }
        let extra = has_extra.then_some(if sitting.outcome().is_some() {
            Action::Rematch
        } else {
            Action::CallOff
        });
        widgets::row(
            ui,
            [Action::Undo, Action::Redo].into_iter().chain(extra).chain([Action::Menu]),
            |ui, action| {
                action.offer(ui, &sitting, &mut navigator);
            },
        );
    });
}

fn show_status(ui: &mut Ui, sitting: &Sitting) {
    let (headline, detail) = wording::status(sitting);
    let position = sitting.position();
    let seat = sitting.outcome().map_or(Some(position.turn()), |outcome| outcome.winner());
    ui.horizontal(|ui| {
        ui.set_min_height(TOUCH);
        ui.spacing_mut().item_spacing = egui::vec2(12.0, 0.0);
        widgets::marble(
            ui,
            30.0,
            seat.map_or(theme::MUTED, |seat| theme::colour_of(Livery::of(position, seat))),
        );
        if let Mover::Computer(..) = sitting.mover() {
            egui::Spinner::new().color(theme::BRASS).paint_at(
                ui,
                ui.min_rect()
                    .with_max_x(ui.min_rect().left() + 30.0)
                    .expand2(egui::vec2(6.0, -1.0)),
            );
        }
        ui.vertical(|ui| {
            ui.add(egui::Label::new(RichText::new(headline).heading()).truncate());
            let is_urgent = !position.checks().is_empty()
                || position.as_checkers().is_some_and(|race| race.countdown().is_some());
            ui.add(
                egui::Label::new(RichText::new(detail).small().color(if is_urgent {
                    theme::BRASS
                } else {
                    theme::MUTED
                }))
                .truncate(),
            );
        });
    });
}

#[derive(Clone, Copy)]
enum Action {
    Undo,
    Redo,
    Rematch,
    CallOff,
    Menu,
}

impl Action {
    fn offer(self, ui: &mut Ui, sitting: &Sitting, navigator: &mut Navigator) {
        let (label, tone, is_possible) = match self {
            Self::Undo => ("Undo", Tone::Plain, sitting.undo_target().is_some()),
            Self::Redo => ("Redo", Tone::Plain, sitting.redo_target().is_some()),
            Self::Rematch => ("Rematch", Tone::Primary, true),
            Self::CallOff => ("End game", Tone::Primary, true),
            Self::Menu => ("Menu", Tone::Plain, true),
        };
        if !ui.add_enabled_ui(is_possible, |ui| widgets::button(ui, label, tone)).inner {
            return;
        }
        match self {
            Self::Undo => _ = navigator.intents.write(Intent::Undo),
            Self::Redo => _ = navigator.intents.write(Intent::Redo),
            Self::Rematch => navigator.start(rematch(sitting.game())),
            Self::CallOff => _ = navigator.intents.write(Intent::CallOff),
            Self::Menu => navigator.ask(Dialog::Menu),
        }
    }
}

fn offer_view_reset(mut canvas: Canvas, mut orbit: ResMut<Orbit>) {
    if *orbit != Orbit::default() {
        canvas.float("reset view", Align2::LEFT_BOTTOM, egui::Frame::NONE, |ui| {
            ui.set_width(112.0);
            if widgets::button(ui, "Reset view", Tone::Plain) {
                *orbit = Orbit::default();
            }
        });
    }
}
