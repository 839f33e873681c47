//! Which screen is up, and which dialog is over it.

use bevy::prelude::*;
use starboard_engine::Seat;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Dialog>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Home,
    NewGame,
    Play,
    Daily,
    Games,
    Settings,
    Learn,
    Puzzles,
    Exercise,
    Study,
    Editor,
    /// A room, until its seats are taken.
    Lobby,
}

impl Screen {
    /// How many steps back the home screen is.
    #[cfg(target_arch = "wasm32")]
    pub(crate) const fn depth(self) -> u8 {
        match self {
            Self::Home => 0,
            Self::NewGame
            | Self::Play
            | Self::Daily
            | Self::Games
            | Self::Learn
            | Self::Puzzles
            | Self::Lobby => 1,
            Self::Settings | Self::Exercise | Self::Study | Self::Editor => 2,
        }
    }

    /// Whether the keyboard works the board.
    pub(crate) const fn is_at_table(self) -> bool {
        matches!(self, Self::Play | Self::Exercise | Self::Study | Self::Editor)
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    #[default]
    None,
    Menu,
    Share,
    Ending,
    Help,
    Keys,
    Promotion,
    HouseRules,
    Ladder,
    Invitation,
    Phrases,
    Language,
    /// The notes on the viewed move.
    Annotation,
    /// Choosing the colour of this seat.
    Colour(Seat),
    Question(Question),
}

impl Dialog {
    /// Whether it takes the player's mind off the game, so that no clock should run under it.
    pub(crate) const fn is_a_break(self) -> bool {
        matches!(self, Self::Share | Self::Help | Self::Keys)
    }
}

/// What is asked before something is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Question {
    Resign,
    /// A draw or a takeback.
    Offer,
    DeleteGame,
    DeleteFinished,
    DiscardSketch,
}
