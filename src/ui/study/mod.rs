//! The study board's panel: the moves and their notes, the engine's lines, and the review.

mod annotation;
mod lines;
mod review;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{
    Panels,
    actions::{self, Button},
    canvas::{Canvas, Height},
    icons::Icon,
    move_list::MoveList,
    panel, players,
    portraits::Portraits,
    theme::{GAP, TOUCH},
    widgets,
};
use crate::{
    coach::{Analysis, Pane, Reviewing},
    flow::Visit,
    language::{Text, say},
    play::ActiveMatch,
    states::Screen,
    table::Reading,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(annotation::plugin).add_screen(Screen::Study, draw_study);
}

/// With less height than this for a pane, it is shown without the moves.
const ROOM_FOR_BOTH: f32 = 270.0;

#[derive(SystemParam)]
struct Coaching<'w> {
    pane: ResMut<'w, Pane>,
    analysis: Res<'w, Analysis>,
    reviewing: ResMut<'w, Reviewing>,
}

fn draw_study(
    mut canvas: Canvas,
    mut commands: Commands,
    (active, portraits): (Res<ActiveMatch>, Portraits),
    Coaching { mut pane, analysis, mut reviewing }: Coaching,
    mut reading: ResMut<Reading>,
) {
    let (mut chosen, mut read) = (*pane, Reading { pointed: None, ..*reading });
    canvas.panel("study", Height::Half, |ui| {
        show_tabs(ui, &mut chosen, &mut commands);
        let room = |ui: &Ui| ui.available_height() - TOUCH - GAP;
        if room(ui) > if *pane == Pane::Moves { 220.0 } else { 560.0 } {
            panel::show_status(ui, &active, &portraits);
        }
        let has_list = *pane == Pane::Moves || room(ui) > ROOM_FOR_BOTH;
        let for_list = if has_list { (room(ui) * 0.3).max(TOUCH + 2.0 * GAP) } else { 0.0 };
        match *pane {
            Pane::Moves => {
                if room(ui) > 480.0 {
                    players::show(ui, &active, &portraits);
                }
                let buttons = [Button::Annotate, actions::onwards(&active), Button::Share];
                widgets::row(ui, buttons, |ui, button| button.show(ui, &active, &mut commands));
            }
            Pane::Engine => widgets::scrolling(ui, "lines", for_list + TOUCH + GAP, |ui| {
                lines::show(ui, &active, &analysis, &mut commands);
            }),
            Pane::Review => widgets::scrolling(ui, "review", for_list + TOUCH + GAP, |ui| {
                review::show(ui, &active, &mut reviewing, &mut commands);
            }),
        }
        let list = MoveList {
            active: &active,
            review: reviewing.of(&active).filter(|_| *pane == Pane::Review),
        };
        if has_list && let Some(intent) = list.show(ui, room(ui), &mut read) {
            commands.write_message(intent);
        }
        widgets::skip_to_foot(ui, TOUCH);
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let steps = [Button::First, Button::Back, Button::Forward, Button::Last, Button::Menu];
        widgets::row(ui, steps, |ui, button| button.show(ui, &active, &mut commands));
    });
    pane.set_if_neq(chosen);
    reading.set_if_neq(read);
}

fn show_tabs(ui: &mut Ui, pane: &mut Pane, commands: &mut Commands) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        if widgets::icon_button(ui, Icon::Leave, [say!(back), Text::default()], TOUCH) {
            commands.trigger(Visit::Back);
        }
        widgets::choices(
            ui,
            pane,
            [
                (Pane::Moves, say!(study_moves)),
                (Pane::Engine, say!(study_engine)),
                (Pane::Review, say!(review)),
            ],
        );
    });
}
