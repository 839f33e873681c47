//! The house rules, and which go together.

use std::fmt;

use super::Rules;
use crate::{Kind, checkers::TableSize};

/// A departure from the plain game, off unless it is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// A pawn on a dead pawn cell plays on like any other.
    ActiveDeadPawns,
    /// A hop may cross empty holes to a marble, and lands as far behind it.
    LongHops,
    /// Fifteen marbles each, in points of five rows.
    Fifteen,
    /// A colour may have fewer marbles, and finishes when they are all home.
    HeadStart,
    /// A move may end in no point but the marble's own two.
    NoResting,
    /// Play goes on for second place and the rest.
    Places,
    /// Seats alternate between two sides.
    TwoTeams,
    /// Opposite seats are partners.
    ThreeTeams,
}

impl HouseRule {
    /// Every house rule.
    pub const ALL: &[Self] = &[
        Self::ActiveDeadPawns,
        Self::LongHops,
        Self::Fifteen,
        Self::HeadStart,
        Self::NoResting,
        Self::Places,
        Self::TwoTeams,
        Self::ThreeTeams,
    ];

    /// What the protocol, records and saves call it.
    pub const fn word(self) -> &'static str {
        match self {
            Self::ActiveDeadPawns => "active-dead-pawns",
            Self::LongHops => "long-hops",
            Self::Fifteen => "fifteen",
            Self::HeadStart => "head-start",
            Self::NoResting => "no-resting",
            Self::Places => "places",
            Self::TwoTeams => "two-teams",
            Self::ThreeTeams => "three-teams",
        }
    }

    /// The rule with this [word](Self::word), in any letter case and with any kind of dash.
    pub fn from_word(word: &str) -> Option<Self> {
        let letters = |word: &str| word.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        Self::ALL.iter().copied().find(|rule| letters(rule.word()) == letters(word))
    }

    /// The game that it belongs to.
    pub const fn kind(self) -> Kind {
        if matches!(self, Self::ActiveDeadPawns) { Kind::Chess } else { Kind::Checkers }
    }

    /// Whether it can be played at the game and table of `rules`.
    pub fn fits(self, rules: Rules) -> bool {
        use TableSize::{Four, Six, Solitaire, Three, Two};
        self.kind() == rules.kind
            && match self {
                Self::Fifteen => matches!(rules.size, Solitaire | Two),
                Self::Places => matches!(rules.size, Three | Four | Six),
                Self::TwoTeams => matches!(rules.size, Four | Six),
                Self::ThreeTeams => rules.size == Six,
                _ => true,
            }
    }

    /// Whether a game can have only one of the two.
    pub fn excludes(self, other: Self) -> bool {
        const ARMIES: &[HouseRule] = &[HouseRule::Fifteen, HouseRule::HeadStart];
        let has_both = |group: &&[Self]| group.contains(&self) && group.contains(&other);
        self != other && [ARMIES, Self::ENDINGS].iter().any(has_both)
    }

    /// Those under which play goes on after a colour has finished.
    pub(crate) const ENDINGS: &[Self] = &[Self::Places, Self::TwoTeams, Self::ThreeTeams];

    pub(super) const fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}
