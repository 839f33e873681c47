//! The panel during play.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, text::LayoutJob},
};

use starboard_engine::{Kind, Mover};

use super::{
    Layer, actions,
    canvas::{self, Canvas, Height},
    icons::Icon,
    move_list::MoveList,
    players,
    portraits::Portraits,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone, Wording},
};
use crate::{
    coach::{Hint, Task},
    flow::Solve,
    language::{Text, say},
    play::{ActiveMatch, Drawing},
    states::Screen,
    storage::Progress,
    table::{Orbit, Reading},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            draw_panel.run_if(in_state(Screen::Play)),
            (offer_view_reset, offer_to_stop_drawing)
                .run_if(|it: Res<State<Screen>>| it.is_at_table()),
        )
            .chain()
            .in_set(Layer::Screen),
    );
}

fn draw_panel(
    mut canvas: Canvas,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    portraits: Portraits,
    (hint, progress): (Res<Hint>, Res<Progress>),
    mut reading: ResMut<Reading>,
) {
    let kind = active.game().kind();
    let buttons = actions::row(&active, hint.has_named_man(&active));
    canvas.panel("play", Height::Spare, |ui| {
        show_status(ui, &active, &portraits);
        let room = |ui: &Ui| ui.available_height() - TOUCH - GAP;
        let is_first_game = !progress.has_studied(kind)
            && active.live().mode().is_local_play()
            && !active.allows_undo()
            && active.viewed() == active.game().moves().len()
            && active.live().daily().is_none()
            && active.next_person().is_some();
        // Where both do not fit, a newcomer needs the aim more than the tally.
        if !is_first_game || active.game().clocks.is_some() || room(ui) >= 2.0 * TOUCH + GAP {
            players::show(ui, &active, &portraits);
        }
        let (list_height, mut read) = (room(ui), *reading);
        canvas::lie_under_caption(ui, list_height);
        if is_first_game && list_height >= TOUCH {
            offer_lessons(ui, kind, list_height, &mut commands);
        } else if let Some(intent) =
            (MoveList { active: &active, review: None }).show(ui, list_height, &mut read)
        {
            commands.write_message(intent);
        }
        reading.set_if_neq(read);
        widgets::row(ui, buttons, |ui, button| button.show(ui, &active, &mut commands));
    });
}

fn offer_lessons(ui: &mut Ui, kind: Kind, height: f32, commands: &mut Commands) {
    let name = say!(panel_new_to_it);
    /// Three lines and the button.
    const WELCOME_HEIGHT: f32 = 104.0;
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height));
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
    let [aim, means] = wording::first_steps(kind);
    let (words, button, label) = if height > WELCOME_HEIGHT + GAP && !widgets::is_narrow(ui) {
        let size = egui::vec2(rect.width().min(270.0), WELCOME_HEIGHT);
        let inside = egui::Rect::from_center_size(rect.center(), size);
        let (words, button) = inside.split_top_bottom_at_y(inside.bottom() - TOUCH);
        (words, button, name.clone())
    } else {
        let inside = rect.shrink2(egui::vec2(GAP, 0.0));
        let (words, side) = inside.split_left_right_at_x(inside.right() - 72.0);
        let button = egui::Rect::from_center_size(side.center(), egui::vec2(side.width(), TOUCH));
        (words.with_max_x(words.right() - GAP / 2.0), button, say!(panel_lessons))
    };
    let lay_out = |text: Text| {
        let font = egui::FontId::proportional(13.5);
        let job = LayoutJob::simple(ui.word(text), font, theme::TEXT, words.width());
        ui.painter().layout_job(LayoutJob { halign: egui::Align::Center, ..job })
    };
    let whole = Some(lay_out(aim.clone().then(means))).filter(|it| it.size().y <= words.height());
    let galley = whole.unwrap_or_else(|| lay_out(aim));
    let words = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), words);
    ui.new_child(egui::UiBuilder::new().max_rect(words)).label(galley);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(button));
    if widgets::named_button(ui, label, name, Tone::Plain) {
        commands.trigger(Solve(Task::Lesson { kind, lesson: 0, step: 0 }));
    }
}

pub(super) fn show_status(ui: &mut Ui, active: &ActiveMatch, portraits: &Portraits) {
    let (headline, detail) = wording::status(active);
    let (headline, detail) = (ui.word(headline), ui.word(detail));
    let position = active.position();
    let seat = active.outcome().map_or(Some(position.turn()), |outcome| outcome.winner());
    ui.horizontal(|ui| {
        ui.set_min_height(TOUCH);
        ui.spacing_mut().item_spacing = egui::vec2(12.0, 0.0);
        let (_, badge) = ui.allocate_space(egui::Vec2::splat(30.0));
        match seat {
            Some(seat) => portraits.paint_badge(ui, active.game(), seat, badge),
            None => Icon::Star.paint(ui.painter(), badge.center(), 26.0, theme::BRASS),
        }
        // A still ring, since a spinner would keep the whole table drawing.
        if let Mover::Computer(_) = active.mover() {
            ui.painter().circle_stroke(badge.center(), 20.0, (2.0, theme::BRASS));
        }
        ui.vertical(|ui| {
            let is_looking_back = !active.is_at_present() && !active.is_study();
            let ink = match () {
                () if active.room.is_some_and(|room| room.is_cut_off) => theme::LOSS,
                () if is_looking_back => theme::BRASS,
                () => theme::TEXT,
            };
            let font = widgets::shrunk_to_fit(
                ui,
                &headline,
                theme::display_font(24.0),
                ui.available_width(),
            );
            ui.add(egui::Label::new(RichText::new(headline).font(font).color(ink)).wrap());
            let is_urgent = !position.checks().is_empty()
                || position.as_checkers().is_some_and(|race| race.countdown().is_some());
            ui.add(
                egui::Label::new(RichText::new(detail).small().color(if is_urgent {
                    theme::BRASS
                } else {
                    theme::MUTED
                }))
                .wrap(),
            );
        });
    });
}

fn offer_view_reset(mut canvas: Canvas, mut orbit: ResMut<Orbit>) {
    if !orbit.is_usual() {
        canvas.float("reset view", Align2::LEFT_BOTTOM, egui::Frame::NONE, |ui| {
            ui.set_width(112.0);
            if widgets::button(ui, say!(panel_reset_view), Tone::Plain) {
                orbit.reset();
            }
        });
    }
}

fn offer_to_stop_drawing(mut canvas: Canvas, mut drawing: ResMut<Drawing>) {
    if drawing.has_pen {
        canvas.float("stop drawing", Align2::RIGHT_TOP, egui::Frame::NONE, |ui| {
            ui.set_width(120.0);
            drawing.has_pen = !widgets::button(ui, say!(panel_stop_drawing), Tone::Primary);
        });
    }
}
