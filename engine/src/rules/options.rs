//! Rules as text, in the form that the protocol's options and a record's tags share.

use super::{HouseRule, Rules};
use crate::{
    Kind,
    checkers::TableSize,
    chess::DeadPawns,
    text::{excerpt, join},
};

/// The option and tag that hold the house rules of Star Checkers.
pub(crate) const HOUSE_RULES: &str = "HouseRules";

/// Why [`Rules::set`] changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// No option has that name.
    #[error("there is no such option")]
    Unknown,
    /// The value, or this part of it, is none of those expected.
    #[error("it cannot be {}; it is {}", excerpt(.0), .1)]
    BadValue(String, &'static str),
}

impl Rules {
    /// Each option's name and value, as `setoption` takes them.
    pub fn options(self) -> Vec<(&'static str, String)> {
        let words = join(self.house_rules().filter(|rule| rule.kind() == Kind::Checkers), ",");
        vec![
            ("Game", self.kind.name().into()),
            ("Players", self.size.players().to_string()),
            ("DeadPawns", self.dead_pawns().name().into()),
            (HOUSE_RULES, if words.is_empty() { "none".into() } else { words }),
        ]
    }

    /// Sets one of the [`options`](Self::options), named in any letter case.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let bad = |expected| OptionError::BadValue(value.into(), expected);
        match name.to_ascii_lowercase().as_str() {
            "game" => self.kind = Kind::from_name(value).ok_or_else(|| bad("checkers or chess"))?,
            "players" => {
                let size = value.parse().ok().and_then(TableSize::new);
                self.size = size.ok_or_else(|| bad("1, 2, 3, 4 or 6"))?;
            }
            "deadpawns" => {
                let rule = DeadPawns::from_name(value).ok_or_else(|| bad("frozen or active"))?;
                *self = self.with(HouseRule::ActiveDeadPawns, rule == DeadPawns::Active);
            }
            "houserules" => *self = self.with_words(value)?,
            _ => return Err(OptionError::Unknown),
        }
        Ok(())
    }

    fn with_words(self, words: &str) -> Result<Self, OptionError> {
        const EXPECTED: &str = "none, or some of long-hops, fifteen, head-start, no-resting, \
            places, two-teams and three-teams, joined by commas";
        let plain = Self { house: self.house & HouseRule::ActiveDeadPawns.bit(), ..self };
        let words = words.split(',').map(str::trim);
        words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("none")).try_fold(
            plain,
            |rules, word| match HouseRule::from_word(word) {
                Some(rule) if rule.kind() == Kind::Checkers => Ok(rules.with(rule, true)),
                _ => Err(OptionError::BadValue(word.into(), EXPECTED)),
            },
        )
    }
}
