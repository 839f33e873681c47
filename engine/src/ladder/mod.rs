//! The ladder: opponents in even steps, with the four levels among them.

mod steps;

pub use steps::Character;

use std::{fmt, sync::LazyLock};

pub(crate) use steps::Manner;

use crate::{Kind, Level, weights};

/// One opponent on a game's ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    kind: Kind,
    index: u8,
}

impl Rung {
    /// How many the longer ladder has.
    pub const MOST: usize = steps::MOST;

    /// How many a game has. The last is Master.
    pub const fn count(kind: Kind) -> usize {
        steps::ladder(kind).len()
    }

    /// The one with this `number`, from 1.
    pub fn new(kind: Kind, number: usize) -> Option<Self> {
        Self::all(kind).nth(number.checked_sub(1)?)
    }

    /// A game's ladder, from the bottom.
    pub fn all(kind: Kind) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::count(kind) as u8).map(move |index| Self { kind, index })
    }

    /// The one that `level` stands on.
    pub fn of(kind: Kind, level: Level) -> Self {
        let found = Self::all(kind).find(|rung| rung.manner() == Manner::Level(level));
        found.expect("every level is on both ladders")
    }

    /// The game that it plays.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// Its place, from 1.
    pub const fn number(self) -> usize {
        self.index as usize + 1
    }

    /// The level that it is, if it has a name.
    pub fn named(self) -> Option<Level> {
        if let Manner::Level(level) = self.manner() { Some(level) } else { None }
    }

    /// The name that people see, as in "Normal" or "Rung 7".
    pub fn name(self) -> &'static str {
        static NUMBERED: LazyLock<[String; Rung::MOST]> =
            LazyLock::new(|| std::array::from_fn(|index| format!("Rung {}", index + 1)));
        self.named().map_or(&NUMBERED[usize::from(self.index)], Level::name)
    }

    /// The strongest level that it is no weaker than, or else Easy.
    pub fn level(self) -> Level {
        Self::all(self.kind)
            .take(self.number())
            .filter_map(Self::named)
            .last()
            .unwrap_or(Level::Easy)
    }

    /// Its Elo rating, from games between the rungs.
    pub fn rating(self) -> i32 {
        static RATINGS: LazyLock<[Vec<i16>; 2]> = LazyLock::new(|| {
            [include_str!("checkers.txt"), include_str!("chess.txt")].map(weights::read)
        });
        RATINGS[self.kind as usize][usize::from(self.index)].into()
    }

    /// The one whose rating is nearest to `rating`.
    pub fn nearest(kind: Kind, rating: i32) -> Self {
        let distance = |rung: &Self| rung.rating().abs_diff(rating);
        Self::all(kind).min_by_key(distance).unwrap_or(Self { kind, index: 0 })
    }

    /// How it plays, in a few words.
    pub fn character(self) -> Character {
        self.manner().character(self.kind)
    }

    pub(crate) fn manner(self) -> Manner {
        steps::ladder(self.kind)[usize::from(self.index)]
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
