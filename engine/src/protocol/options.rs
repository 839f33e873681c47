//! The engine's options.

use super::error::LineError;
use crate::{Kind, Level, Position, checkers::TableSize, chess::DeadPawns, text::parse_seed};

/// The answer to `ugi`, between the engine's name and `ugiok`.
pub(super) const DECLARATIONS: [&str; 5] = [
    "option name Game type combo default checkers var checkers var chess",
    "option name Players type combo default 2 var 2 var 1 var 3 var 4 var 6",
    "option name Level type combo default master var master var easy var normal var sharp",
    "option name DeadPawns type combo default frozen var frozen var active",
    "option name Seed type string default 0",
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Options {
    pub(super) kind: Kind,
    pub(super) size: TableSize,
    pub(super) level: Level,
    pub(super) dead_pawns: DeadPawns,
    pub(super) seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            kind: Kind::default(),
            size: TableSize::default(),
            level: Level::Master,
            dead_pawns: DeadPawns::default(),
            seed: 0,
        }
    }
}

impl Options {
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), LineError> {
        let bad = |expected| LineError::bad_value(name, value, expected);
        match name.to_ascii_lowercase().as_str() {
            "game" => self.kind = Kind::from_name(value).ok_or_else(|| bad("checkers or chess"))?,
            "players" => {
                let size = value.parse().ok().and_then(TableSize::new);
                self.size = size.ok_or_else(|| bad("1, 2, 3, 4 or 6"))?;
            }
            "level" => self.level = value.parse()?,
            "deadpawns" => {
                self.dead_pawns =
                    DeadPawns::from_name(value).ok_or_else(|| bad("frozen or active"))?;
            }
            "seed" => self.seed = parse_seed(value).ok_or_else(|| bad("a whole number"))?,
            _ => return Err(LineError::unknown("option", name)),
        }
        Ok(())
    }

    pub(super) fn start(&self) -> Position {
        match self.kind {
            Kind::Checkers => Position::checkers(self.size),
            Kind::Chess => Position::chess(self.dead_pawns),
        }
    }
}
