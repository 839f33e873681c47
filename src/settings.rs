//! The player's preferences.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use crate::PlatformInfo;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Settings>()
        .add_systems(Last, set_speed.run_if(resource_changed::<Settings>));
}

/// Saves hold these names.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// A language's tag. Without one, or with one that this release lacks, the system chooses.
    pub(crate) language: String,
    /// A theme's name. One that this release lacks means the first.
    pub(crate) theme: String,
    /// From 0 to [`Settings::LOUDEST`].
    pub(crate) volume: u8,
    pub(crate) muted: bool,
    pub(crate) speed: Speed,
    /// `None` follows the system.
    pub(crate) reduced_motion: Option<bool>,
    /// Whether the table is drawn as a diagram.
    pub(crate) flat_board: bool,
    pub(crate) symbols: bool,
    pub(crate) hole_numbers: bool,
    /// Whether the next player's longest chain, or the attacked pieces, are marked.
    pub(crate) threats: bool,
    pub(crate) text_size: TextSize,
    /// Whether the view turns to each person on their turn.
    pub(crate) face_each_player: bool,
    /// `None` starts high, and drops when frames are slow.
    pub(crate) quality: Option<Quality>,
    pub(crate) full_screen: bool,
    /// What shared daily results are signed with, and what a room calls the player.
    pub(crate) name: String,
    pub(crate) house_rules: HouseChoices,
    /// The address of a server, where the platform names none.
    pub(crate) server: String,
    /// Whether daily results go to the server. `None` until the player has been asked.
    pub(crate) sends_results: Option<bool>,
}

/// The house rules that were last chosen for a new game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HouseChoices {
    pub(crate) words: Vec<String>,
    /// By seat, its marbles and whether its hints stay on.
    pub(crate) odds: Vec<(usize, bool)>,
}

impl Settings {
    pub(crate) const LOUDEST: u8 = 5;

    /// The factor on every sound. The ear hears the square as even steps.
    pub(crate) fn gain(&self) -> f32 {
        let share = f32::from(self.volume.min(Self::LOUDEST)) / f32::from(Self::LOUDEST);
        if self.muted { 0.0 } else { share * share }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            theme: String::new(),
            volume: 4,
            muted: false,
            speed: Speed::Normal,
            reduced_motion: None,
            flat_board: false,
            symbols: false,
            hole_numbers: false,
            threats: false,
            text_size: TextSize::Normal,
            face_each_player: false,
            quality: None,
            full_screen: false,
            name: String::new(),
            house_rules: default(),
            server: String::new(),
            sends_results: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TextSize {
    Normal,
    Large,
    Larger,
}

impl TextSize {
    pub(crate) const fn zoom(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.15,
            Self::Larger => 1.3,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

/// Whether things should change places without being seen to move.
#[derive(SystemParam)]
pub(crate) struct Stillness<'w> {
    settings: Res<'w, Settings>,
    platform: Res<'w, PlatformInfo>,
}

impl Stillness<'_> {
    pub(crate) fn is_wanted(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.platform.prefers_stillness)
    }
}

/// Every animation runs on virtual time, and the clocks on real time.
fn set_speed(settings: Res<Settings>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(match settings.speed {
        Speed::Slow => 0.6,
        Speed::Normal => 1.0,
        Speed::Fast => 1.8,
    });
}
