//! The computer's levels.

use std::{fmt, str::FromStr};

use crate::text::excerpt;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Overlooks things, as a beginner does.
    Easy,
    /// Takes what is in plain sight.
    Normal,
    /// Looks ahead.
    Sharp,
    /// Searches as deep as its budget allows.
    Master,
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0}; the levels are easy, normal, sharp and master")]
pub struct UnknownLevel(String);

impl UnknownLevel {
    /// What was given, shortened and in quotes.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Sharp, Self::Master];

    /// The name that people see.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Sharp => "Sharp",
            Self::Master => "Master",
        }
    }
}

/// The form that records and the protocol use, in lower case.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().to_ascii_lowercase())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (Self::ALL.into_iter())
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownLevel(excerpt(text)))
    }
}
