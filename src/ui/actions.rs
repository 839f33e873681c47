//! The buttons at the foot of the panel during play.

use super::{
    icons::Icon,
    navigation::{Dialog, Navigator},
    widgets::{self, Tone},
};
use crate::{
    coach::HintWanted,
    play::{ActiveMatch, Intent},
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub(super) fn actions(active: &ActiveMatch, has_hint: bool) -> Vec<Vec<Action>> {
    use Action::{
        Back, CallOff, First, Forward, Hint, Last, Menu, PlayOn, Redo, Rematch, Results, Review,
        Share, ShowMove, Undo,
    };
    let game = active.game();
    let onwards = match active.outcome() {
        Some(_) if active.daily().is_some() => Some(Results),
        Some(_) => Some(Rematch),
        None if active.is_replay() => Some(PlayOn),
        None => game.can_be_called_off().then_some(CallOff),
    };
    if active.is_replay() {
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
    vec![help.into_iter().filter(|_| active.may_look_back()).chain(onwards).chain([Menu]).collect()]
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
        active: &ActiveMatch,
        navigator: &mut Navigator,
        hints: &mut MessageWriter<HintWanted>,
    ) {
        let (viewed, has_more) = (active.viewed(), !active.is_at_end());
        let (label, icon, is_possible) = match self {
            Self::Undo => ("Undo", Some(Icon::Undo), active.undo_target().is_some()),
            Self::Redo => ("Redo", Some(Icon::Redo), active.redo_target().is_some()),
            Self::First => ("First move", Some(Icon::First), viewed > 0),
            Self::Back => ("Previous move", Some(Icon::Back), viewed > 0),
            Self::Forward => ("Next move", Some(Icon::Forward), has_more),
            Self::Last => ("Last move", Some(Icon::Last), has_more),
            Self::Share => ("Share", Some(Icon::Share), true),
            Self::Menu => ("Menu", Some(Icon::Menu), true),
            Self::Hint => ("Hint", Some(Icon::Bulb), active.allows_hints()),
            Self::ShowMove => ("Show", None, active.allows_hints()),
            Self::Review => ("Review", None, !active.game().moves().is_empty()),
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
            Self::Review => return navigator.review(active),
            Self::PlayOn => return navigator.play(active.playing_on()),
            Self::Rematch => return navigator.play_again(active),
            Self::Results => {
                return active.daily().into_iter().for_each(|it| navigator.go_to_day(it));
            }
            Self::Share => return navigator.ask(Dialog::Share),
            Self::Menu => return navigator.ask(Dialog::Menu),
        };
        navigator.intents.write(intent);
    }
}
