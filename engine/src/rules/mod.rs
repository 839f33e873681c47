//! How a game is played, as one value.

mod house;
mod options;

pub use house::HouseRule;
pub(crate) use options::HOUSE_RULES;
pub use options::OptionError;

use crate::{
    Kind, Position, PositionError, Rng,
    checkers::{self, TableSize},
    chess::{DeadPawns, Setup},
};

/// The game, the table and the house rules. The parts can be chosen in any order, since whatever
/// does not fit the rest is kept until a position is made.
///
/// ```
/// use starboard_engine::{HouseRule, Kind, Rules};
///
/// let rules = Rules::new(Kind::Checkers).with(HouseRule::LongHops, true);
/// let position = rules.parse("41,62/121 1")?;
/// assert_eq!(position.rules(), rules);
/// assert!(position.parse_move("41-83").is_ok());
/// # Ok::<(), starboard_engine::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Which game it is.
    pub kind: Kind,
    /// How many play Star Checkers.
    pub size: TableSize,
    /// One bit for each [`HouseRule`].
    house: u16,
}

/// Why some [`Rules`] have no such position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum RulesError {
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("the house rule {0} does not fit a table of {1}")]
    WrongTable(HouseRule, usize),
    #[error("the house rules {0} and {1} do not go together")]
    Clash(HouseRule, HouseRule),
    #[error("{0} does not list seats of this table, each once")]
    BadFinishers(String),
    #[error("done= needs a house rule under which play goes on, such as places")]
    NoPlayingOn,
}

impl From<checkers::PositionError> for RulesError {
    fn from(error: checkers::PositionError) -> Self {
        Self::Position(error.into())
    }
}

impl Rules {
    /// The plain game for two.
    pub const fn new(kind: Kind) -> Self {
        Self { kind, size: TableSize::Two, house: 0 }
    }

    /// The same at a table of `size`.
    #[must_use]
    pub const fn at(self, size: TableSize) -> Self {
        Self { size, ..self }
    }

    /// The same with `rule` on or off.
    #[must_use]
    pub const fn with(self, rule: HouseRule, is_on: bool) -> Self {
        Self {
            house: if is_on { self.house | rule.bit() } else { self.house & !rule.bit() },
            ..self
        }
    }

    /// The same with `rule` on, in place of any that it excludes.
    #[must_use]
    pub fn preferring(self, rule: HouseRule) -> Self {
        let excluded = self.house_rules().filter(|other| other.excludes(rule));
        excluded.fold(self, |rules, other| rules.with(other, false)).with(rule, true)
    }

    /// The same game and table, with no house rule.
    #[must_use]
    pub const fn plain(self) -> Self {
        Self { house: 0, ..self }
    }

    /// Whether `rule` is on.
    pub const fn has(self, rule: HouseRule) -> bool {
        self.house & rule.bit() != 0
    }

    /// The house rules that are on.
    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }

    /// Whether it is Star Checkers with any house rule, and so a game apart from the plain one.
    pub const fn is_variant(self) -> bool {
        matches!(self.kind, Kind::Checkers) && self.house & !HouseRule::ActiveDeadPawns.bit() != 0
    }

    /// The same without the house rules that do not fit the game, the table or each other.
    #[must_use]
    pub fn fitting(self) -> Self {
        let fitting = self.house_rules().filter(|rule| rule.fits(self));
        fitting.fold(self.plain(), Self::preferring)
    }

    /// Names a house rule of this game that does not fit the table or another, if there is one.
    pub fn check(self) -> Result<(), RulesError> {
        self.house_rules().filter(|rule| rule.kind() == self.kind).try_for_each(|rule| {
            match self.house_rules().find(|other| other.excludes(rule)) {
                _ if !rule.fits(self) => Err(RulesError::WrongTable(rule, self.size.players())),
                Some(other) => Err(RulesError::Clash(rule, other)),
                None => Ok(()),
            }
        })
    }

    /// The position that a game begins in, under the rules that [fit](Self::fitting). In Starchess
    /// the pieces are still to be placed.
    pub fn start(self) -> Position {
        match self.kind {
            Kind::Checkers => Position::Checkers(checkers::Position::deal(self, |_| usize::MAX)),
            Kind::Chess => Position::chess(self.dead_pawns()),
        }
    }

    /// The start with nothing left to place: in Starchess, the random setup that `seed` draws.
    pub fn random_start(self, seed: u64) -> Position {
        match self.kind {
            Kind::Checkers => self.start(),
            Kind::Chess => self.set_up(Setup::random(&mut Rng::new(seed))),
        }
    }

    /// The Starchess position with the pieces of `setup` placed.
    pub fn set_up(self, setup: Setup) -> Position {
        Position::Chess(setup.position(self.dead_pawns()))
    }

    /// Reads and checks a position. One of Star Checkers tells its own table.
    pub fn parse(self, text: &str) -> Result<Position, RulesError> {
        Ok(match self.kind {
            Kind::Checkers => Position::Checkers(checkers::Position::parse(text, self)?),
            Kind::Chess => Position::parse(self.kind, text, self.dead_pawns())?,
        })
    }

    pub(crate) const fn dead_pawns(self) -> DeadPawns {
        if self.has(HouseRule::ActiveDeadPawns) { DeadPawns::Active } else { DeadPawns::Frozen }
    }
}

impl Position {
    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        match self {
            Self::Checkers(race) => race.rules(),
            Self::Chess(position) => Rules::new(Kind::Chess)
                .with(HouseRule::ActiveDeadPawns, position.dead_pawns() == DeadPawns::Active),
        }
    }
}
