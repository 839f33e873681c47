//! The engine's options.

use super::error::LineError;
use crate::{Level, OptionError, Rules, text::parse_seed};

/// The answer to `ugi`, between the engine's name and `ugiok`.
pub(super) const DECLARATIONS: [&str; 6] = [
    "option name Game type combo default checkers var checkers var chess",
    "option name Players type combo default 2 var 2 var 1 var 3 var 4 var 6",
    "option name Level type combo default master var master var easy var normal var sharp",
    "option name DeadPawns type combo default frozen var frozen var active",
    "option name HouseRules type string default none",
    "option name Seed type string default 0",
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Options {
    pub(super) rules: Rules,
    pub(super) level: Level,
    pub(super) seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { rules: Rules::default(), level: Level::Master, seed: 0 }
    }
}

impl Options {
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), LineError> {
        let bad = |expected| LineError::bad_value(name, value, expected);
        match name.to_ascii_lowercase().as_str() {
            "level" => self.level = value.parse()?,
            "seed" => self.seed = parse_seed(value).ok_or_else(|| bad("a whole number"))?,
            _ => self.rules.set(name, value).map_err(|error| match error {
                OptionError::Unknown => LineError::unknown("option", name),
                OptionError::BadValue(value, expected) => {
                    LineError::bad_value(name, &value, expected)
                }
            })?,
        }
        Ok(())
    }
}
