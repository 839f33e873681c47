//! The results that the player's ratings are worked out from. They outlast the games themselves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use starboard_engine::{Game, Kind, Rating, Rung, Verdict, daily::Date};

/// By each game's [`key`], so that none is counted twice.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RatedGames {
    checkers: BTreeMap<String, RatedGame>,
    chess: BTreeMap<String, RatedGame>,
}

/// Ordered as they were played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct RatedGame {
    date: Date,
    /// How many its device had counted before it.
    nth: usize,
    rung: usize,
    #[serde(with = "StoredVerdict")]
    verdict: Verdict,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Verdict")]
enum StoredVerdict {
    Won,
    Drawn,
    Lost,
}

/// What one game did to a rating.
pub(crate) struct RatingChange<'a> {
    key: &'a str,
    pub(crate) before: Rating,
    pub(crate) after: Rating,
    pub(crate) verdict: Verdict,
}

impl RatedGames {
    pub(super) fn is_empty(&self) -> bool {
        self.checkers.is_empty() && self.chess.is_empty()
    }

    pub(crate) fn add(&mut self, game: &Game, today: Date, opponent: Rung, verdict: Verdict) {
        let Some(key) = key(game) else { return };
        let games = self.of_mut(opponent.kind());
        // A calendar that has been set back must not put it before the others.
        let date = games.values().map(|game| game.date).fold(today, Date::max);
        let game = RatedGame { date, nth: games.len(), rung: opponent.number(), verdict };
        games.entry(key).or_insert(game);
    }

    /// Of two results of one game, the first stands.
    pub(super) fn absorb(&mut self, mut other: Self) {
        for kind in Kind::BOTH {
            for (key, theirs) in std::mem::take(other.of_mut(kind)) {
                let ours = self.of_mut(kind).entry(key).or_insert(theirs);
                *ours = theirs.min(*ours);
            }
        }
    }

    /// Game by game, from the first.
    pub(crate) fn changes(&self, kind: Kind) -> impl Iterator<Item = RatingChange<'_>> {
        let mut games: Vec<_> = self.of(kind).iter().collect();
        games.sort_by_key(|&(_, game)| game);
        let mut rating = Rating::new(kind);
        games.into_iter().filter_map(move |(key, &RatedGame { rung, verdict, .. })| {
            let before = rating;
            rating = before.after(Rung::new(kind, rung)?, verdict);
            Some(RatingChange { key, before, after: rating, verdict })
        })
    }

    pub(crate) fn change_by(&self, game: &Game) -> Option<RatingChange<'_>> {
        let key = key(game)?;
        self.changes(game.kind()).find(|change| change.key == key)
    }

    pub(crate) fn rating(&self, kind: Kind) -> Rating {
        self.changes(kind).last().map_or(Rating::new(kind), |change| change.after)
    }

    const fn of(&self, kind: Kind) -> &BTreeMap<String, RatedGame> {
        match kind {
            Kind::Checkers => &self.checkers,
            Kind::Chess => &self.chess,
        }
    }

    const fn of_mut(&mut self, kind: Kind) -> &mut BTreeMap<String, RatedGame> {
        match kind {
            Kind::Checkers => &mut self.checkers,
            Kind::Chess => &mut self.chess,
        }
    }
}

/// A game's id or, if it was begun without one, the seed that was drawn for it.
fn key(game: &Game) -> Option<String> {
    game.id().map(String::from).or_else(|| (game.seed != 0).then(|| game.seed.to_string()))
}
