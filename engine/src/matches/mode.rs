//! What a match is for, and so which actions it takes.

use super::{Action, Refusal};
use crate::{
    Seats,
    coach::{Feedback, Puzzle},
    lineup::Sketch,
};

/// What a match is for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// An ordinary game.
    Play,
    /// The try at a Daily Opening that counts.
    DailyTry,

    /// A step of a lesson, or a puzzle.
    Exercise(Box<Attempt>),
    /// A game to step through and to annotate.
    Study,
    /// Men being set out, which need make no position.
    Editor(Box<Sketch>),
    /// A game that is only there to be looked at.
    Backdrop,
    /// A game in a room, as the server that referees it has it.
    Hosted,
    /// A game in a room, as a device that holds these seats has it.
    Joined(Seats),
}

/// An exercise, and how the learner is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(super) puzzle: Puzzle,
    pub(super) feedback: Option<Feedback>,
}

impl Attempt {
    /// What is to be done.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The answer to the last move, if that was the learner's.
    pub const fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }
}

impl Mode {
    pub(super) fn permit(&self, action: &Action) -> Result<(), Refusal> {
        match (self, action) {
            (Self::Editor(old), Action::Sketch(new)) if old.table.rules() == new.table.rules() => {
                Ok(())
            }
            (_, Action::Sketch(_)) => Err(Refusal::NotEditing),
            (Self::Study, Action::Consult | Action::Annotate(..)) => Ok(()),
            (_, Action::Annotate(..)) => Err(Refusal::NotStudying),
            (
                Self::Hosted | Self::Joined(_),
                Action::Undo | Action::Redo | Action::Consult | Action::Send,
            ) => Err(Refusal::InRoom),
            (Self::Hosted, _) | (Self::Joined(_), Action::Elapse(_)) => Ok(()),
            (Self::Joined(seats), _) if action.is_open_to(*seats) => Ok(()),
            (Self::Joined(_), Action::Move(..)) => Err(Refusal::NotYourTurn),
            (Self::Joined(_), _) => Err(Refusal::NotYourSeat),
            _ if action.needs_a_room() => Err(Refusal::NoRoom),
            (Self::Play, _)
            | (Self::DailyTry, Action::Move(..) | Action::Resign(_))
            | (Self::Exercise(_), Action::Move(..) | Action::Undo) => Ok(()),
            (Self::DailyTry, _) => Err(Refusal::FirstTry),
            (Self::Exercise(_), _) => Err(Refusal::Exercise),
            (Self::Study, _) => Err(Refusal::Study),
            (Self::Editor(_) | Self::Backdrop, _) => Err(Refusal::NoGame),
        }
    }

    /// Whether it is a game that people play.
    pub const fn is_play(&self) -> bool {
        self.is_local_play() || self.is_room()
    }

    /// Whether it is one that they play on this device alone, and would want kept there.
    pub const fn is_local_play(&self) -> bool {
        matches!(self, Self::Play | Self::DailyTry)
    }

    /// Whether it is played through a server.
    pub const fn is_room(&self) -> bool {
        matches!(self, Self::Hosted | Self::Joined(_))
    }
}
