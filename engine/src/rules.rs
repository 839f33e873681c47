//! How a game is played, as one value.

use crate::{
    Kind, Position, PositionError, Rng,
    checkers::TableSize,
    chess::{DeadPawns, Setup},
};

/// The game, the table and the house rules. Whatever does not fit the game is kept but has no
/// effect, so the parts can be chosen in any order.
///
/// ```
/// use starboard_engine::{HouseRule, Kind, Rules};
///
/// let rules = Rules::new(Kind::Chess).with(HouseRule::ActiveDeadPawns, true);
/// assert_eq!(rules.parse("K4,P2,k34 w")?.rules(), rules);
/// # Ok::<(), starboard_engine::PositionError>(())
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

/// A departure from the plain game, off unless it is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// A pawn on a dead pawn cell plays on like any other.
    ActiveDeadPawns,
}

impl HouseRule {
    /// Every house rule.
    pub const ALL: &[Self] = &[Self::ActiveDeadPawns];

    /// Whether it can be played at the game and table of `rules`.
    pub fn fits(self, rules: Rules) -> bool {
        match self {
            Self::ActiveDeadPawns => rules.kind == Kind::Chess,
        }
    }
}

impl Rules {
    /// The plain game for two.
    pub fn new(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// The same at a table of `size`.
    #[must_use]
    pub const fn at(self, size: TableSize) -> Self {
        Self { size, ..self }
    }

    /// The same with `rule` on or off.
    #[must_use]
    pub const fn with(self, rule: HouseRule, is_on: bool) -> Self {
        let bit = 1 << rule as u16;
        Self { house: if is_on { self.house | bit } else { self.house & !bit }, ..self }
    }

    /// Whether `rule` is on.
    pub const fn has(self, rule: HouseRule) -> bool {
        self.house & (1 << rule as u16) != 0
    }

    /// The position that a game begins in. In Starchess the pieces are still to be placed.
    pub fn start(self) -> Position {
        match self.kind {
            Kind::Checkers => Position::checkers(self.size),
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
    pub fn parse(self, text: &str) -> Result<Position, PositionError> {
        Position::parse(self.kind, text, self.dead_pawns())
    }

    pub(crate) const fn dead_pawns(self) -> DeadPawns {
        if self.has(HouseRule::ActiveDeadPawns) { DeadPawns::Active } else { DeadPawns::Frozen }
    }
}

/// Why [`Rules::set`] changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OptionError {
    /// No rule has that name.
    Unknown,
    /// The value is none of these.
    Expected(&'static str),
}

/// The written form, shared by the protocol's options and a record's tags.
impl Rules {
    /// Each option's name and value, as `setoption` takes them.
    pub fn options(self) -> Vec<(&'static str, String)> {
        vec![
            ("Game", self.kind.name().into()),
            ("Players", self.size.players().to_string()),
            ("DeadPawns", self.dead_pawns().name().into()),
        ]
    }

    /// Sets one of the [`options`](Self::options), named in any letter case.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        use OptionError::{Expected, Unknown};
        match name.to_ascii_lowercase().as_str() {
            "game" => self.kind = Kind::from_name(value).ok_or(Expected("checkers or chess"))?,
            "players" => {
                let size = value.parse().ok().and_then(TableSize::new);
                self.size = size.ok_or(Expected("1, 2, 3, 4 or 6"))?;
            }
            "deadpawns" => {
                let rule = DeadPawns::from_name(value).ok_or(Expected("frozen or active"))?;
                *self = self.with(HouseRule::ActiveDeadPawns, rule == DeadPawns::Active);
            }
            _ => return Err(Unknown),
        }
        Ok(())
    }
}

impl Position {
    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        let plain = Rules::new(self.kind());
        match self {
            Self::Checkers(race) => plain.at(race.size()),
            Self::Chess(position) => {
                plain.with(HouseRule::ActiveDeadPawns, position.dead_pawns() == DeadPawns::Active)
            }
        }
    }
}
