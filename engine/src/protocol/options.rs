//! The engine's options.

use super::error::LineError;
use crate::{Level, OptionError, Rules, Rung, analysis::MOST_LINES, text::parse_seed};

/// The options whose values are the same in both games.
const FIXED: [&str; 6] = [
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
    level: Level,
    /// Zero leaves the choice to `level`.
    rung: usize,
    pub(super) seed: u64,
    pub(super) lines: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { rules: Rules::default(), level: Level::Master, rung: 0, seed: 0, lines: 1 }
    }
}

impl Options {
    /// The answer to `ugi`, between the engine's name and `ugiok`.
    pub(super) fn declarations(&self) -> impl Iterator<Item = String> {
        let top = Rung::count(self.rules.kind);
        let rung = format!("option name Rung type spin default 0 min 0 max {top}");
        let lines = format!("option name MultiPV type spin default 1 min 1 max {MOST_LINES}");
        FIXED.map(String::from).into_iter().chain([rung, lines])
    }

    /// The rung may have been set for the other game's ladder, which is longer.
    pub(super) fn player(&self) -> Rung {
        let kind = self.rules.kind;
        Rung::new(kind, self.rung.min(Rung::count(kind)))
            .unwrap_or_else(|| Rung::of(kind, self.level))
    }

    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), LineError> {
        let bad = |expected| LineError::bad_value(name, value, expected);
        match name.to_ascii_lowercase().as_str() {
            "level" => self.level = value.parse()?,
            "rung" => {
                let number = value.parse().ok().filter(|&number| number <= Rung::MOST);
                self.rung =
                    number.ok_or_else(|| bad("0, or a rung up to the max that ugi announces"))?;
            }
            "multipv" => {
                let lines = value.parse().ok().filter(|lines| (1..=MOST_LINES).contains(lines));
                self.lines = lines.ok_or_else(|| bad("from 1 to the max that ugi announces"))?;
            }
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
