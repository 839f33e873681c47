//! The buttons at the foot of the panel during play.

use super::{
    icons::Icon,
    navigation::{Dialog, Navigator},
    widgets::{self, Tone},
};
use crate::{
    coach::HintWanted,
    play::{Intent, Sitting},
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub(super) fn actions(sitting: &Sitting, has_hint: bool) -> Vec<Vec<Action>> {
    use Action::{
        Back, CallOff, First, Forward, Hint, Last, Menu, PlayOn, Redo, Rematch, Results, Review,
        Share, ShowMove, Undo,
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
            onwards.into_iter().chain([Review, Share, Menu]).collect(),
        ];
    }
    let help = match onwards {
        Some(Rematch | Results) => vec![Undo, Review],
        Some(_) => vec![Undo, Redo],
        None => vec![Undo, Redo, if has_hint { ShowMove } else { Hint }],
    };
    vec![
        help.into_iter().filter(|_| sitting.may_look_back()).chain(onwards).chain([Menu]).collect(),
    ]
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Undo,
    Redo,
    First,
    Back,
    Forward,
    Last,
    Hint,
    ShowMove,
    Review,
    PlayOn,
    Rematch,
    Results,
    CallOff,
    Share,
    Menu,
}

impl Action {
    pub(super) fn offer(
        self,
        ui: &mut Ui,
        sitting: &Sitting,
        navigator: &mut Navigator,
        hints: &mut MessageWriter<HintWanted>,
    ) {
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
            Self::Hint => ("Hint", Some(Icon::Bulb), sitting.allows_hints()),
            Self::ShowMove => ("Show", None, sitting.allows_hints()),
            Self::Review => ("Review", None, !sitting.game().moves().is_empty()),
            Self::PlayOn => ("Play on", None, true),
            Self::Rematch => ("Rematch", None, true),
            Self::Results => ("Results", None, true),
            Self::CallOff => ("End game", None, true),
        };
        let button = |ui: &mut Ui| match icon {
            Some(icon) => widgets::icon_button(ui, icon, label, ui.available_width()),
            None if matches!(self, Self::Review) => widgets::button(ui, label, Tone::Plain),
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
            Self::Hint | Self::ShowMove => {
                hints.write(HintWanted);
                return;
            }
            Self::Review => return navigator.review(sitting),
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
