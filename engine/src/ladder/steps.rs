//! How each rung plays. The numbers are set so that each scores 65% to 85% against the one below.

use Manner::{Hasty, Novice, Rising};

use crate::{
    Kind,
    Level::{self, Easy, Master, Normal, Sharp},
};

pub(super) const MOST: usize = CHECKERS.len();

/// A way of choosing moves. None of those between the levels ever moves at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    /// Overlooks things, the more the less percent of attention it has.
    Novice(u32),
    Level(Level),
    /// Plays as this level, but on so many percent of its turns looks as far as the next one.
    Rising(Level, u32),
    /// Master, with only so many nodes.
    Hasty(u64),
}

#[rustfmt::skip]
const CHECKERS: &[Manner] = &[
    Novice(31), Novice(39),
    Manner::Level(Easy), Novice(58), Novice(69), Novice(83),
    Manner::Level(Normal), Rising(Normal, 20), Rising(Normal, 44), Rising(Normal, 71),
    Manner::Level(Sharp), Rising(Sharp, 44), Rising(Sharp, 82),
    Hasty(115), Hasty(270), Hasty(700), Hasty(1_700), Hasty(4_800), Hasty(16_000), Hasty(80_000),
    Manner::Level(Master),
];

/// Strong players draw often, so there is room for fewer steps.
#[rustfmt::skip]
const CHESS: &[Manner] = &[
    Novice(0), Novice(60), Novice(85),
    Manner::Level(Easy), Rising(Easy, 41), Rising(Easy, 75),
    Manner::Level(Normal), Rising(Normal, 31), Rising(Normal, 63),
    Manner::Level(Sharp), Hasty(390), Hasty(1_200), Hasty(4_500), Hasty(21_000), Hasty(140_000),
    Manner::Level(Master),
];

pub(super) const fn ladder(kind: Kind) -> &'static [Manner] {
    match kind {
        Kind::Checkers => CHECKERS,
        Kind::Chess => CHESS,
    }
}

/// What playing a rung is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    /// Seldom sees a hop, and leaves marbles behind.
    SeldomHops,
    /// Misses long chains and backward hops.
    MissesChains,
    /// Leaves pieces to be taken, most of all by knights.
    LeavesPieces,
    /// Overlooks things, as a beginner does.
    Beginner,
    /// Minds its pieces, but not on every turn.
    MindsPieces,
    /// Takes what is in plain sight.
    Plain,
    /// Looks ahead on some turns.
    SometimesLooks,
    /// Always looks ahead.
    Looks,
    /// Looks ahead, and now and then further.
    LooksFurther,
    /// Has Master’s judgement, and less patience.
    Hasty,
    /// As strong as Starboard plays.
    Strongest,
}

impl Manner {
    pub(super) const fn character(self, kind: Kind) -> Character {
        match (self, kind) {
            (Novice(..50), Kind::Checkers) => Character::SeldomHops,
            (Novice(_), Kind::Checkers) => Character::MissesChains,
            (Novice(_), Kind::Chess) => Character::LeavesPieces,
            (Self::Level(Easy), _) => Character::Beginner,
            (Rising(Easy, _), _) => Character::MindsPieces,
            (Self::Level(Normal), _) => Character::Plain,
            (Rising(Normal, _), _) => Character::SometimesLooks,
            (Self::Level(Sharp), _) => Character::Looks,
            (Rising(..), _) => Character::LooksFurther,
            (Hasty(_), _) => Character::Hasty,
            (Self::Level(Master), _) => Character::Strongest,
        }
    }
}
