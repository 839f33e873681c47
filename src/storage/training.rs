//! The player's puzzles: how their first tries went, and which are to come back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use starboard_engine::{
    Game, Kind, Move, Position,
    coach::{Acquaintance, Exercise, Goal, puzzle_rating},
    daily::Date,
    record,
};

/// Each map is by position.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Training {
    /// How many puzzles have been set.
    set: u32,
    first_tries: BTreeMap<String, FirstTry>,
    /// When each was last shown, passed over or blundered.
    deferred: BTreeMap<String, Moment>,
    blunders: BTreeMap<String, Blunder>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Moment(Date, u32);

/// Ordered as they were made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct FirstTry {
    at: Moment,
    rating: i32,
    is_right: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Blunder {
    /// The position and the move that was played in it.
    record: String,
    /// The moves that would have been good.
    answers: String,
}

/// Which game the position with this text is of.
pub(super) fn kind_of(position: &str) -> Kind {
    if position.starts_with(char::is_alphabetic) { Kind::Chess } else { Kind::Checkers }
}

impl Training {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) const fn count_one(&mut self) {
        self.set = self.set.saturating_add(1);
    }

    /// A later try changes nothing.
    pub(crate) fn note_try(
        &mut self,
        position: &Position,
        rating: i32,
        is_right: bool,
        today: Date,
    ) {
        let first = FirstTry { at: Moment(today, self.set), rating, is_right };
        self.first_tries.entry(position.to_string()).or_insert(first);
    }

    pub(crate) fn defer(&mut self, position: &Position, today: Date) {
        self.deferred.insert(position.to_string(), Moment(today, self.set));
    }

    pub(super) fn deferred_at(&self, position: &str) -> Option<impl Ord + use<>> {
        self.deferred.get(position).copied()
    }

    /// With the unsolved puzzle whose position has this text.
    pub(super) fn acquaintance(&self, position: &str, today: Date) -> Acquaintance {
        let since = |&Moment(on, set): &Moment| {
            Acquaintance::of_shown(on, self.set.saturating_sub(set), today)
        };
        self.deferred.get(position).map_or(Acquaintance::New, since)
    }

    pub(crate) fn rating(&self, kind: Kind) -> i32 {
        let own = self.first_tries.iter().filter(|(position, _)| kind_of(position) == kind);
        let mut tries: Vec<_> = own.map(|(_, &first)| first).collect();
        tries.sort_unstable();
        puzzle_rating(tries.iter().map(|first| (first.rating, first.is_right)))
    }

    pub(crate) fn has_blunder(&self, position: &str) -> bool {
        self.blunders.contains_key(position)
    }

    pub(crate) fn add_blunder(&mut self, exercise: &Exercise, played: Move, today: Date) {
        let (mut game, position) = (Game::new(exercise.position), &exercise.position);
        if let (Goal::OneOf(answers), Ok(())) = (&exercise.goal, game.play(played)) {
            let answers = answers.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
            let record = record::write_stored(&game);
            self.blunders.insert(position.to_string(), Blunder { record, answers });
            self.defer(position, today);
        }
    }

    /// The text of each position of `kind` that the player has blundered in.
    pub(super) fn blunders(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.blunders.keys().map(String::as_str).filter(move |position| kind_of(position) == kind)
    }

    /// The exercise that a blunder has become, and the move that it was.
    pub(super) fn blunder(&self, position: &str) -> Option<(Exercise, Move)> {
        let Blunder { record, answers } = self.blunders.get(position)?;
        let game = record::read_stored(record).ok()?;
        let answers = answers.split(' ').map(|text| game.start().parse_move(text).ok());
        let goal = Goal::OneOf(answers.collect::<Option<_>>()?);
        Some((Exercise { position: *game.start(), goal }, *game.moves().first()?))
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.set = self.set.max(other.set);
        for (position, theirs) in other.first_tries {
            self.first_tries
                .entry(position)
                .and_modify(|ours| *ours = theirs.min(*ours))
                .or_insert(theirs);
        }
        for (position, theirs) in other.deferred {
            self.deferred
                .entry(position)
                .and_modify(|ours| *ours = theirs.max(*ours))
                .or_insert(theirs);
        }
        self.blunders.extend(other.blunders);
    }
}
