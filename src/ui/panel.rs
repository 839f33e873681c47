//! The panel during play.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui},
};

use starboard_engine::Kind;

use super::{
    Layer,
    actions::actions,
    canvas::{Canvas, Height},
    icons::Icon,
    move_list,
    navigation::{Navigator, Screen},
    players,
    portraits::Portraits,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    coach::{Hint, HintWanted, Task},
    play::{ActiveMatch, Intent, Mover},
    settings::Stillness,
    storage::Progress,
    table::Orbit,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            draw_panel.run_if(in_state(Screen::Play)),
            offer_view_reset.run_if(|it: Res<State<Screen>>| it.is_at_table()),
        )
            .chain()
            .in_set(Layer::Screen),
    );
}

fn draw_panel(
    mut canvas: Canvas,
    mut navigator: Navigator,
    active: Res<ActiveMatch>,
    portraits: Portraits,
    stillness: Stillness,
    (hint, progress): (Res<Hint>, Res<Progress>),
    mut hints: MessageWriter<HintWanted>,
) {
    let kind = active.game().kind();
    canvas.panel("play", Height::Spare, |ui| {
        show_status(ui, &active, &portraits, stillness.is_wanted());
        players::show(ui, &active, &portraits);
        let rows = actions(&active, hint.has_named_man(&active));
        let list_height = ui.available_height() - (TOUCH + GAP) * rows.len() as f32;
        let is_first_game = !progress.has_studied(kind)
            && active.is_in_play()
            && active.undo_target().is_none()
            && active.is_at_end()
            && active.daily().is_none()
            && active.next_person().is_some();
        if is_first_game && list_height >= TOUCH {
            offer_lessons(ui, kind, list_height, &mut navigator);
        } else if let Some(count) = move_list::show(ui, &active, list_height) {
            navigator.intents.write(Intent::View(count));
        }
        for row in rows {
            widgets::row(ui, row, |ui, action| {
                action.offer(ui, &active, &mut navigator, &mut hints)
            });
        }
    });
}

fn offer_lessons(ui: &mut Ui, kind: Kind, height: f32, navigator: &mut Navigator) {
    /// Three lines and the button.
    const WELCOME_HEIGHT: f32 = 104.0;
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height));
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
    let has_room_for_words = height > WELCOME_HEIGHT + GAP;
    let size = egui::vec2(
        rect.width().min(270.0),
        if has_room_for_words { WELCOME_HEIGHT } else { TOUCH },
    );
    let inside = egui::UiBuilder::new().max_rect(egui::Rect::from_center_size(rect.center(), size));
    let ui = &mut ui.new_child(inside.layout(egui::Layout::top_down(egui::Align::Center)));
    if has_room_for_words {
        widgets::note(ui, wording::first_steps(kind));
        widgets::skip_to_foot(ui, TOUCH);
    }
    if widgets::button(ui, "New to it? Take the lessons", Tone::Plain) {
        navigator.study(Task::Lesson { kind, lesson: 0, step: 0 });
    }
}

fn show_status(ui: &mut Ui, active: &ActiveMatch, portraits: &Portraits, is_still: bool) {
    let (headline, detail) = wording::status(active);
    let position = active.position();
    let seat = active.outcome().map_or(Some(position.turn()), |outcome| outcome.winner());
    ui.horizontal(|ui| {
        ui.set_min_height(TOUCH);
        ui.spacing_mut().item_spacing = egui::vec2(12.0, 0.0);
        let (_, badge) = ui.allocate_space(egui::Vec2::splat(30.0));
        match seat {
            Some(seat) => portraits.paint_badge(ui, position, seat, badge),
            None => Icon::Star.paint(ui.painter(), badge.center(), 26.0, theme::BRASS),
        }
        if let (Mover::Computer(..), false) = (active.mover(), is_still) {
            egui::Spinner::new().color(theme::BRASS).paint_at(ui, badge.expand(6.0));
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
