//! What is known of each day's Daily Opening: the player's try, par, and friends' results.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use starboard_engine::{
    Game, Seat,
    daily::{self, DailyError, Date, Finish},
};

use super::{Saves, format::FormatError};

pub(super) const PREFIX: &str = "day.";
/// What stands for the name of a friend who gave none. Saves may hold it as one.
const NAMELESS: &str = "A friend";

pub(super) fn key(date: Date) -> String {
    format!("{PREFIX}{date}")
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
    /// The name that is stored for the player's own try from elsewhere.
    pub(crate) const OTHER_DEVICE: &str = "You, on another device";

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
        let mut game = match self.standing {
            Standing::Playing => daily::replay(date, self.moves()),
            _ => daily::finished(date, self.moves()),
        }?;
        game.player_mut(Seat::FIRST).name = Some(self.name.clone()).filter(|name| !name.is_empty());
        Ok(game)
    }

    pub(crate) fn is_nameless(&self) -> bool {
        ["", NAMELESS].contains(&&*self.name)
    }

    pub(crate) fn moves(&self) -> Vec<&str> {
        self.moves.split_whitespace().collect()
    }

    /// Says what is wrong unless its moves give its standing.
    fn check(&self, date: Date) -> Result<(), DailyError> {
        let standings = [self.standing, Self::of(&self.game(date)?, "").standing];
        let [claimed, actual] = standings.map(|standing| match standing {
            Standing::Won(moves) => format!("a win in {moves}"),
            Standing::Lost => "a loss".into(),
            Standing::Playing => "no ending".into(),
        });
        if claimed == actual { Ok(()) } else { Err(DailyError::WrongScore { claimed, actual }) }
    }
}

impl super::format::Save for Day {}

impl Day {
    /// More than anybody's friends, and few enough to store and to draw.
    const MOST_FRIENDS: usize = 200;

    /// The try that counts, once it is over.
    pub(crate) fn result(&self) -> Option<&Try> {
        self.own.as_ref().filter(|own| own.standing != Standing::Playing)
    }

    pub(crate) fn par_score(&self) -> Option<u32> {
        self.par.as_ref()?.standing.score()
    }

    /// Whether the try that counts is under way, or can still be begun.
    pub(crate) fn has_try_to_come(&self, is_open: bool) -> bool {
        self.result().is_none() && (is_open || self.own.is_some())
    }

    /// Whether other people's moves can no longer spoil anything.
    pub(crate) fn is_revealed(&self, is_past: bool) -> bool {
        self.result().is_some() || (self.own.is_none() && self.practised && is_past)
    }

    /// A try can only go on: nothing takes a move back or reopens it.
    pub(super) fn advance(&mut self, later: Try) -> bool {
        let goes_on = self.own.as_ref().is_none_or(|own| {
            own.standing == Standing::Playing && later.moves().starts_with(&own.moves())
        });
        if goes_on {
            self.own = Some(later);
        }
        goes_on
    }

    /// Adds a friend's result, and says whether the table now holds it. The same moves with and
    /// without a name are one result.
    pub(crate) fn welcome(&mut self, friend: Try) -> bool {
        let is_same = |known: &&mut Try| {
            let is_anybody = known.is_nameless() || friend.is_nameless();
            known.moves == friend.moves && (known.name == friend.name || is_anybody)
        };
        if let Some(known) = self.friends.iter_mut().find(is_same) {
            if known.is_nameless() {
                *known = friend;
            }
            return true;
        }
        let has_room = self.friends.len() < Self::MOST_FRIENDS;
        self.friends.extend(has_room.then_some(friend));
        has_room
    }

    /// Takes out the tries whose moves do not give their standing, and says what was wrong.
    pub(super) fn drop_untrue(&mut self, date: Date) -> Vec<FormatError> {
        let mut faults = Vec::new();
        let mut is_untrue =
            |it: &mut Try| it.check(date).map_err(|it| faults.push(it.into())).is_err();
        self.own.take_if(&mut is_untrue);
        self.par.take_if(&mut is_untrue);
        self.friends.truncate(Self::MOST_FRIENDS);
        self.friends.retain_mut(|friend| !is_untrue(friend));
        faults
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
            self.welcome(Try { name: Try::OTHER_DEVICE.into(), ..theirs });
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
    pub(super) fn days(&mut self) -> BTreeMap<Date, Day> {
        let keys = self.vault.keys(PREFIX);
        let dates = keys.iter().flat_map(|key| key[PREFIX.len()..].parse());
        dates.map(|date| (date, self.day(date))).collect()
    }

    /// How `entry` ended. A margin follows from the moves, so it is worked out once and not stored.
    pub(crate) fn finish(&mut self, date: Date, entry: &Try) -> Option<Finish> {
        match entry.standing {
            Standing::Won(moves) => Some(Finish::Won(moves)),
            Standing::Lost => *self
                .losses
                .entry((date, entry.moves.clone()))
                .or_insert_with(|| Finish::of(&entry.game(date).ok()?)),
            Standing::Playing => None,
        }
    }

    /// Whether another tab has written the day since it was last read here.
    pub(crate) fn has_news_of(&self, date: Date) -> bool {
        self.vault.is_stale(&key(date))
    }

    pub(crate) fn day(&mut self, date: Date) -> Day {
        self.vault.read(&key(date)).unwrap_or_default()
    }

    pub(crate) fn edit_day<T>(&mut self, date: Date, edit: impl FnOnce(&mut Day) -> T) -> T {
        let before = self.day(date);
        let mut day = before.clone();
        let answer = edit(&mut day);
        if day != before {
            self.vault.write(&key(date), &day);
        }
        answer
    }
}
