//! What is known of each day's Daily Opening: the player's try, par, and friends' results.

use serde::{Deserialize, Serialize};
use starboard_engine::{
    Game, Seat,
    daily::{self, DailyError, Date},
};

use super::Saves;

const INDEX: &str = "days";

pub(super) fn key(date: Date) -> String {
    format!("day.{date}")
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Day {
    /// The try that counts, from the moment that it begins.
    pub(crate) own: Option<Try>,
    /// Whether a try that does not count has been played to its end.
    pub(crate) practised: bool,
    pub(crate) par: Option<Try>,
    pub(crate) friends: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Try {
    pub(crate) name: String,
    /// Red's moves. The daily opponent's follow from them.
    moves: String,
    pub(crate) standing: Standing,
}

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Standing {
    Won(u32),
    Lost,
    Playing,
}

impl Standing {
    pub(crate) const fn score(self) -> Option<u32> {
        if let Self::Won(moves) = self { Some(moves) } else { None }
    }
}

impl Try {
    pub(crate) fn of(game: &Game, name: &str) -> Self {
        let standing = match (daily::score(game), game.outcome()) {
            (Some(moves), _) => Standing::Won(moves),
            (None, Some(_)) => Standing::Lost,
            (None, None) => Standing::Playing,
        };
        let moves: Vec<_> = daily::red_moves(game).map(|mv| mv.to_string()).collect();
        Self { name: name.into(), moves: moves.join(" "), standing }
    }

    pub(crate) fn game(&self, date: Date) -> Result<Game, DailyError> {
        let mut game = daily::replay(date, self.moves.split_whitespace())?;
        game.player_mut(Seat::FIRST).name = Some(self.name.clone()).filter(|name| !name.is_empty());
        if self.standing == Standing::Lost {
            // This fails only for a game that was lost on the board, and so has ended already.
            _ = game.resign(Seat::FIRST);
        }
        Ok(game)
    }
}

impl Day {
    /// More than anybody's friends, and few enough to store and to draw.
    pub(crate) const MOST_FRIENDS: usize = 200;

    /// The try that counts, once it is over.
    pub(crate) fn result(&self) -> Option<&Try> {
        self.own.as_ref().filter(|own| own.standing != Standing::Playing)
    }

    /// Whether other people's moves can no longer spoil anything.
    pub(crate) fn is_revealed(&self, is_past: bool) -> bool {
        self.result().is_some() || (self.own.is_none() && self.practised && is_past)
    }

    /// A try can only go on: nothing takes a move back or reopens it.
    pub(super) fn advance(&mut self, later: Try) -> bool {
        let goes_on = self.own.as_ref().is_none_or(|own| {
            own.standing == Standing::Playing && later.moves.starts_with(&own.moves)
        });
        if goes_on {
            self.own = Some(later);
        }
        goes_on
    }

    /// Adds a friend's result unless it is known already or the table is full.
    pub(crate) fn welcome(&mut self, friend: Try) -> bool {
        let is_new = !self.friends.contains(&friend) && self.friends.len() < Self::MOST_FRIENDS;
        self.friends.extend(is_new.then_some(friend));
        is_new
    }

    /// Whether `other` has the very moves and result of the try that counts.
    pub(crate) fn is_own(&self, other: &Try) -> bool {
        self.result()
            .is_some_and(|own| (&own.moves, own.standing) == (&other.moves, other.standing))
    }

    /// Takes in the same day from another device.
    pub(super) fn absorb(&mut self, other: Self) {
        if let Some(theirs) = other.own
            && self.own.as_ref() != Some(&theirs)
            && !self.advance(theirs.clone())
            && theirs.standing != Standing::Playing
        {
            self.welcome(Try { name: "You, on another device".into(), ..theirs });
        }
        self.practised |= other.practised;
        self.par = self.par.take().or(other.par);
        for friend in other.friends {
            self.welcome(friend);
        }
    }
}

impl Saves {
    /// Every day that anything is known of.
    pub(crate) fn dates(&mut self) -> Vec<Date> {
        self.vault.read(INDEX).unwrap_or_default()
    }

    pub(crate) fn day(&mut self, date: Date) -> Day {
        self.vault.read(&key(date)).unwrap_or_default()
    }

    pub(crate) fn edit_day<T>(&mut self, date: Date, edit: impl FnOnce(&mut Day) -> T) -> T {
        let before = self.day(date);
        let mut day = before.clone();
        let answer = edit(&mut day);
        if day == before {
            return answer;
        }
        // The index goes first: a date without its day is harmless, and the reverse is not.
        if before == Day::default() {
            let mut dates = self.dates();
            if let Err(at) = dates.binary_search(&date) {
                dates.insert(at, date);
                self.vault.write(INDEX, &dates);
            }
        }
        self.vault.write(&key(date), &day);
        answer
    }
}
