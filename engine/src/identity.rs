//! Telling whether two records are copies of one game, and which is the later.

use std::{
    cmp::Ordering,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use crate::{Game, daily::Date, rating::AIDED, seating::RESIGNED};

const ID: &str = "GameId";
/// The tags that change as a game goes on, or that only a full reading takes in.
const PASSING: [&str; 6] = [AIDED, RESIGNED, "Clocks", "Result", "Termination", "TimeControl"];

/// Equal for all copies of one game. It is for comparing, not for storing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity(u64);

impl Game {
    /// The id that travels with every copy of the game, if it was given one.
    pub fn id(&self) -> Option<&str> {
        self.tag(ID)
    }

    /// Gives the game an id, which should be drawn at random.
    pub fn set_id(&mut self, id: u64) {
        self.set_tag(ID, Some(format!("{id:016x}")));
    }

    /// Says which day the game began on.
    pub fn set_date(&mut self, date: Date) {
        self.set_tag("Date", Some(date.strftime("%Y.%m.%d").to_string()));
    }

    /// Its id and start; without an id, all that it holds besides its moves and ending.
    pub fn identity(&self) -> Identity {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let starters = self.start().seats().map(|it| (&self.player(it).name, self.first_level(it)));
        let tags = self.tags.iter().filter(|(name, _)| !PASSING.contains(&name.as_str()));
        Identity(match self.id() {
            Some(id) => hasher.hash_one((self.start(), id)),
            None => {
                let (starters, tags): (Vec<_>, Vec<_>) = (starters.collect(), tags.collect());
                hasher.hash_one((self.start(), self.seed, starters, tags))
            }
        })
    }

    /// How far this copy of a game has got, against `other`. `None` if they have gone different
    /// ways, so that neither can stand for both.
    pub fn compare_progress(&self, other: &Self) -> Option<Ordering> {
        match (self.leads_to(other), other.leads_to(self)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Less),
            (false, true) => Some(Ordering::Greater),
            (false, false) => None,
        }
    }

    fn leads_to(&self, later: &Self) -> bool {
        let is_same_ending =
            |outcome| later.outcome() == Some(outcome) && later.moves() == self.moves();
        later.moves().starts_with(self.moves())
            && self.resigned().all(|seat| later.has_resigned(seat))
            && self.outcome().is_none_or(is_same_ending)
    }

    /// Another game, with no id or notes yet, that begins with `count` of this one's moves.
    pub(crate) fn branch(&self, count: usize) -> Self {
        let mut game = self.clone();
        game.truncate(count);
        game.set_tag(ID, None);
        game.set_notes(Default::default());
        game
    }
}
