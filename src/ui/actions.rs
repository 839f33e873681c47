//! The buttons of the panel during play and study.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use starboard_engine::{Action, Mover, daily::Date};

use super::{
    icons::Icon,
    widgets::{self, Tone},
};
use crate::{
    coach::{HintWanted, Pane},
    flow::{Begin, Learn, Visit},
    language::say,
    play::{ActiveMatch, Intent},
    states::Dialog,
    wording,
};

pub(super) fn row(active: &ActiveMatch, has_hint: bool) -> Vec<Button> {
    use Button::{
        Back, CallOff, Claim, Forward, Hint, Menu, PlayFromHere, Redo, Return, Review, Say, Share,
        ShowMove, Takeback, Undo,
    };
    let (live, onwards) = (active.live(), onwards(active));
    let is_seated = active.room.is_some_and(|room| !room.own.is_empty());
    match () {
        () if live.is_closed() => vec![onwards, Review, Share, Menu],
        () if live.mode().is_room() && !active.is_at_present() => vec![Back, Forward, Return, Menu],
        () if active.claim().is_some() => vec![Claim, Say, Menu],
        () if is_seated && live.allows(&Action::CallOff) => vec![CallOff, Say, Menu],
        () if is_seated => vec![Takeback, Say, Menu],
        () if !live.allows_help() => vec![Menu],
        () if !active.is_at_present() => vec![PlayFromHere, Back, Forward, Return, Menu],
        () if active.outcome().is_some() => vec![Undo, Review, onwards, Menu],
        () if live.allows(&Action::CallOff) => vec![CallOff, Menu],
        () => vec![Undo, Redo, if has_hint { ShowMove } else { Hint }, Menu],
    }
}

/// The way on from the viewed move.
pub(super) fn onwards(active: &ActiveMatch) -> Button {
    match (active.outcome(), active.live().daily()) {
        (Some(_), Some(date)) => Button::Results(date),
        (Some(_), None) => Button::Rematch,
        // The other players may be waiting for an answer, whichever move is being looked at.
        (None, _) if active.room.is_some() => Button::Rematch,
        (None, _) => Button::PlayOn,
    }
}

#[derive(Clone, Copy)]
pub(super) enum Button {
    Annotate,
    Undo,
    Redo,
    First,
    Back,
    Forward,
    Last,
    Return,
    PlayFromHere,
    Hint,
    ShowMove,
    Review,
    PlayOn,
    Rematch,
    Results(Date),
    CallOff,
    Takeback,
    Claim,
    Say,
    Share,
    Menu,
}

impl Button {
    pub(super) fn show(self, ui: &mut Ui, active: &ActiveMatch, commands: &mut Commands) {
        let (viewed, live) = (active.viewed(), active.live());
        let has_more = active.has_next();
        let short = match self {
            Self::First => Some(say!(short_first)),
            Self::Back => Some(say!(short_previous)),
            Self::Forward => Some(say!(short_next)),
            Self::Last => Some(say!(short_last)),
            Self::PlayFromHere if viewed > live.ply() => Some(say!(redo)),
            Self::PlayFromHere => Some(say!(undo)),
            _ => None,
        };
        let (label, icon, is_possible) = match self {
            Self::Undo => (say!(undo), Some(Icon::Undo), active.allows_undo()),
            Self::Redo => (say!(redo), Some(Icon::Redo), live.allows(&Action::Redo)),
            Self::First => (say!(button_first_move), Some(Icon::First), viewed > 0),
            Self::Back => (say!(button_previous_move), Some(Icon::Back), viewed > 0),
            Self::Forward => (say!(button_next_move), Some(Icon::Forward), has_more),
            Self::Last => (say!(button_last_move), Some(Icon::Last), has_more),
            Self::Return => (say!(button_return), None, true),
            Self::PlayFromHere if viewed > live.ply() => {
                (say!(button_redo_to_here), Some(Icon::Redo), true)
            }
            Self::PlayFromHere => {
                (say!(button_undo_to_here), Some(Icon::Undo), active.allows_undo())
            }
            Self::Annotate => (say!(button_annotate), Some(Icon::Pencil), true),
            Self::Share => (say!(share), Some(Icon::Share), true),
            Self::Menu => (say!(menu), Some(Icon::Menu), true),
            Self::Hint => (say!(hint), Some(Icon::Bulb), active.allows_hints()),
            Self::ShowMove => (say!(button_show), None, active.allows_hints()),
            Self::Review => (say!(review), None, !active.game().moves().is_empty()),
            Self::PlayOn => {
                (say!(button_play_on), None, matches!(active.mover(), Mover::Person(_)))
            }
            Self::Rematch => (wording::rematch(active), None, true),
            Self::Takeback => {
                (say!(button_takeback), Some(Icon::Undo), active.takeback().is_some())
            }
            Self::Claim if active.position().players() == 2 => (say!(button_claim_win), None, true),
            Self::Claim => (say!(button_play_for_them), None, true),
            Self::Say => (say!(button_say), Some(Icon::Speech), true),
            Self::Results(_) => (say!(results), None, true),
            Self::CallOff => (say!(button_end_game), None, true),
        };
        let button = |ui: &mut Ui| match icon {
            Some(icon) => widgets::icon_button(
                ui,
                icon,
                [label.clone(), short.unwrap_or(label)],
                ui.available_width(),
            ),
            None if matches!(self, Self::Review) => widgets::button(ui, label, Tone::Plain),
            None => widgets::button(ui, label, Tone::Primary),
        };
        if !ui.add_enabled_ui(is_possible, button).inner {
            return;
        }
        let intent = match self {
            Self::Undo => Intent::Undo,
            Self::Redo => active.intend(Action::Redo),
            Self::First => Intent::View(0),
            Self::Back => Intent::View(viewed - 1),
            Self::Forward => Intent::View(viewed + 1),
            Self::Last => Intent::View(usize::MAX),
            Self::Return => Intent::View(live.ply()),
            Self::PlayFromHere => Intent::PlayFromHere,
            Self::CallOff => active.intend(Action::CallOff),
            Self::Takeback if let Some(action) = active.takeback() => active.intend(action),
            Self::Claim if let Some(action) = active.claim() => active.intend(action),
            Self::Takeback | Self::Claim => return,
            Self::Annotate => return commands.set_state(Dialog::Annotation),
            Self::Say => return commands.set_state(Dialog::Phrases),
            Self::Hint | Self::ShowMove => {
                commands.write_message(HintWanted);
                return;
            }
            Self::Review => return commands.trigger(Learn::Study(Pane::Review)),
            Self::PlayOn => return commands.trigger(Begin::PlayOn),
            Self::Rematch => return commands.trigger(Begin::Rematch),
            Self::Results(date) => return commands.trigger(Visit::Day(date)),
            Self::Share => return commands.set_state(Dialog::Share),
            Self::Menu => return commands.set_state(Dialog::Menu),
        };
        commands.write_message(intent);
    }
}
