//! The panel during play.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui},
};

use super::{
    Layer,
    canvas::{Canvas, Height},
    icons::Icon,
    move_list,
    navigation::{Dialog, Navigator, Screen},
    players,
    portraits::Portraits,
    theme::{self, GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    play::{Intent, Mover, Sitting},
    settings::Stillness,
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
    portraits: Portraits,
    stillness: Stillness,
) {
    canvas.panel("play", Height::Spare, |ui| {
        show_status(ui, &sitting, &portraits, stillness.is_wanted());
        players::show(ui, &sitting, &portraits);
        let rows = actions(&sitting);
        let list_height = ui.available_height() - (TOUCH + GAP) * rows.len() as f32;
        if let Some(count) = move_list::show(ui, &sitting, list_height) {
            navigator.intents.write(Intent::View(count));
        }
        for row in rows {
            widgets::row(ui, row, |ui, action| action.offer(ui, &sitting, &mut navigator));
        }
    });
}

fn actions(sitting: &Sitting) -> Vec<Vec<Action>> {
    use Action::{
        Back, CallOff, First, Forward, Last, Menu, PlayOn, Redo, Rematch, Results, Share, Undo,
    };
    let game = sitting.game();
    let onwards = match sitting.outcome() {
        Some(_) if sitting.daily().is_some() => Some(Results),
        Some(_) => Some(Rematch),
        None if sitting.is_replay() => Some(PlayOn),
        None => game.can_be_called_off().then_some(CallOff),
    };
    if sitting.is_replay() {
        return vec![
            vec![First, Back, Forward, Last],
            onwards.into_iter().chain([Share, Menu]).collect(),
        ];
    }
    let taking_back = [Undo, Redo].into_iter().filter(|_| sitting.may_look_back());
    vec![taking_back.chain(onwards).chain([Menu]).collect()]
}

fn show_status(ui: &mut Ui, sitting: &Sitting, portraits: &Portraits, is_still: bool) {
    let (headline, detail) = wording::status(sitting);
    let position = sitting.position();
    let seat = sitting.outcome().map_or(Some(position.turn()), |outcome| outcome.winner());
    ui.horizontal(|ui| {
        ui.set_min_height(TOUCH);
        ui.spacing_mut().item_spacing = egui::vec2(12.0, 0.0);
        let (_, badge) = ui.allocate_space(egui::Vec2::splat(30.0));
        match seat {
            Some(seat) => portraits.paint_badge(ui, position, seat, badge),
            None => Icon::Star.paint(ui.painter(), badge.center(), 26.0, theme::BRASS),
        }
        if let (Mover::Computer(..), false) = (sitting.mover(), is_still) {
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

#[derive(Clone, Copy)]
enum Action {
    Undo,
    Redo,
    First,
    Back,
    Forward,
    Last,
    PlayOn,
    Rematch,
    Results,
    CallOff,
    Share,
    Menu,
}

impl Action {
    fn offer(self, ui: &mut Ui, sitting: &Sitting, navigator: &mut Navigator) {
        let (viewed, has_more) = (sitting.viewed(), !sitting.is_at_end());
        let (label, icon, is_possible) = match self {
            Self::Undo => ("Undo", Some(Icon::Undo), sitting.undo_target().is_some()),
            Self::Redo => ("Redo", Some(Icon::Redo), sitting.redo_target().is_some()),
            Self::First => ("First move", Some(Icon::First), viewed > 0),
            Self::Back => ("Previous move", Some(Icon::Back), viewed > 0),
            Self::Forward => ("Next move", Some(Icon::Forward), has_more),
            Self::Last => ("Last move", Some(Icon::Last), has_more),
            Self::Share => ("Share", Some(Icon::Share), true),
            Self::Menu => ("Menu", Some(Icon::Menu), true),
            Self::PlayOn => ("Play on", None, true),
            Self::Rematch => ("Rematch", None, true),
            Self::Results => ("Results", None, true),
            Self::CallOff => ("End game", None, true),
        };
        let button = |ui: &mut Ui| match icon {
            Some(icon) => widgets::icon_button(ui, icon, label, ui.available_width()),
            None => widgets::button(ui, label, Tone::Primary),
        };
        if !ui.add_enabled_ui(is_possible, button).inner {
            return;
        }
        let intent = match self {
            Self::Undo => Intent::Undo,
            Self::Redo => Intent::Redo,
            Self::First => Intent::View(0),
            Self::Back => Intent::View(viewed - 1),
            Self::Forward => Intent::View(viewed + 1),
            Self::Last => Intent::View(usize::MAX),
            Self::CallOff => Intent::CallOff,
            Self::PlayOn => return navigator.play(sitting.playing_on()),
            Self::Rematch => return navigator.play_again(sitting),
            Self::Results => {
                return sitting.daily().into_iter().for_each(|it| navigator.go_to_day(it));
            }
            Self::Share => return navigator.ask(Dialog::Share),
            Self::Menu => return navigator.ask(Dialog::Menu),
        };
        navigator.intents.write(intent);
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
