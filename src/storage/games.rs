//! The numbered list of games, and which of them to come back to.

use serde::{Deserialize, Serialize};
use starboard_engine::{
    Game, Kind, Seat,
    daily::Date,
    record::{self, Outline},
};

use super::{Chore, Day, Saves, Standing, Try, days, format::FormatError};
use crate::play::{ActiveMatch, Slot, is_blank};

pub(super) const INDEX: &str = "games";
/// How many unfinished games the home screen offers.
const MOST_RECENT: usize = 3;
/// How far back a game that goes on by message is looked for.
const CORRESPONDENCE_DEPTH: usize = 50;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Index {
    /// The highest number given out. Deleting a game leaves a gap.
    count: u32,
    /// Unfinished games, the last played first.
    pub(super) recent: Vec<Slot>,
    /// Whether the first of those was on the table last.
    resume: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedGame {
    /// The whole game, with any moves that have been undone.
    pub(super) record: String,
    viewed: usize,
    /// The seat that the table is seen from, from 0.
    nearest: usize,
}

impl SavedGame {
    pub(super) fn of(active: &ActiveMatch) -> Self {
        let (viewed, nearest) = (active.viewed(), active.nearest().index());
        Self { record: record::write(active.game()), viewed, nearest }
    }

    pub(super) fn open(self) -> Result<ActiveMatch, FormatError> {
        let active = ActiveMatch::play(record::read(&self.record)?).viewing(self.viewed);
        Ok(active.seen_from(Seat::new(self.nearest).unwrap_or(Seat::FIRST)))
    }
}

pub(super) fn key(place: Slot) -> String {
    match place {
        Slot::Listed(number) => format!("game.{number}"),
        Slot::Daily(date) => days::key(date),
    }
}

impl Saves {
    pub(super) fn read_recent(&mut self) {
        self.read_index();
        let places = self.index.recent.clone().into_iter().take(MOST_RECENT);
        self.recent = places.filter_map(|place| self.open_saved(place)).collect();
        self.recent.retain(|active| active.game().outcome().is_none());
    }

    /// A game is written before the index that counts it, so the count may be behind.
    fn read_index(&mut self) {
        /// Far beyond any real list; it keeps a damaged count from being walked for hours.
        const MOST_GAMES: u32 = 1_000_000;
        let known = self.index.count;
        self.index = self.vault.read(INDEX).unwrap_or_default();
        self.index.count = self.index.count.min(MOST_GAMES).max(known);
        while self.vault.holds(&key(Slot::Listed(self.index.count + 1))) {
            self.index.count += 1;
        }
    }

    /// The numbers that games have had, the newest first.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = u32> + use<> {
        (1..=self.index.count).rev()
    }

    pub(crate) fn open_saved(&mut self, place: Slot) -> Option<ActiveMatch> {
        let active = match place {
            Slot::Listed(_) => self.vault.read_as(&key(place), SavedGame::open),
            Slot::Daily(date) => self.counted_try(date).map(ActiveMatch::play),
        };
        Some(active?.kept_in(place))
    }

    pub(crate) fn outline(&mut self, number: u32) -> Option<Outline> {
        let outline = |saved: SavedGame| Ok(record::outline(&saved.record)?);
        self.vault.read_as(&key(Slot::Listed(number)), outline)
    }

    /// The unfinished games that were played last.
    pub(crate) fn recent(&self) -> &[ActiveMatch] {
        &self.recent
    }

    /// The game that was on the table last, if it is unfinished.
    pub(crate) fn last_played(&self) -> Option<&ActiveMatch> {
        let place = self.index.recent.first().copied().filter(|_| self.index.resume);
        self.recent.first().filter(|active| active.place() == place)
    }

    /// The stored game that `game` is, or goes on from, as when two people play by message.
    pub(crate) fn earlier_form(&mut self, game: &Game) -> Option<ActiveMatch> {
        let leads_to_game = |stored: &Game| {
            let has_same_players =
                game.start().seats().all(|seat| stored.player(seat) == game.player(seat));
            (stored.start(), stored.seed, &stored.tags) == (game.start(), game.seed, &game.tags)
                && has_same_players
                && game.moves().starts_with(stored.moves())
                && (stored.outcome().is_none() || stored == game)
        };
        let recent = self.index.recent.clone().into_iter();
        let newest = self.numbers().take(CORRESPONDENCE_DEPTH).map(Slot::Listed);
        (recent.filter(|place| matches!(place, Slot::Listed(_))).chain(newest))
            .find_map(|place| self.open_saved(place).filter(|stored| leads_to_game(stored.game())))
    }

    /// Saves `sitting` as the game to come back to, giving it a place if it has none.
    pub(crate) fn keep(&mut self, active: &mut ActiveMatch) {
        let place = active.place().unwrap_or_else(|| Slot::Listed(self.next_number()));
        let is_new = active.place().is_none();
        active.keep_in(place);
        match place {
            Slot::Listed(_) => self.vault.write(&key(place), &SavedGame::of(active)),
            Slot::Daily(date) => self.keep_counted_try(date, active),
        }
        let is_over = active.game().outcome().is_some();
        if let Some(date) = active.daily().filter(|_| is_over && !active.is_counted()) {
            self.edit_day(date, |day| day.practised = true);
        }
        self.recent.retain(|other| other.place() != Some(place));
        if !is_over {
            self.recent.insert(0, active.clone());
            self.recent.truncate(MOST_RECENT);
        }
        self.write_index(!is_over, is_new);
    }

    fn counted_try(&mut self, date: Date) -> Option<Game> {
        let replay = |day: Day| Ok(day.own.map(|own| own.game(date)).transpose()?);
        self.vault.read_as(&days::key(date), replay)?
    }

    /// The try joins the list of games as it ends.
    fn keep_counted_try(&mut self, date: Date, active: &ActiveMatch) {
        let own = Try::of(active.game(), "");
        let is_over = own.standing != Standing::Playing;
        if self.edit_day(date, |day| day.advance(own)) && is_over {
            self.add(&SavedGame::of(active));
        }
    }

    fn next_number(&mut self) -> u32 {
        self.read_index();
        self.index.count += 1;
        self.index.count
    }

    fn write_index(&mut self, resume: bool, has_grown: bool) {
        let recent = self.recent.iter().filter_map(ActiveMatch::place).collect();
        let index = Index { count: self.index.count, recent, resume };
        if std::mem::replace(&mut self.index, index) != self.index || has_grown {
            self.vault.write(INDEX, &self.index);
        }
    }

    /// Takes the games of `kind` off the home screen, and says whether any was worth keeping.
    pub(crate) fn set_aside(&mut self, kind: Kind) -> bool {
        let is_meant = |it: &mut ActiveMatch| it.game().kind() == kind && it.daily().is_none();
        let mut kept_any = false;
        for active in self.recent.extract_if(.., is_meant).collect::<Vec<_>>() {
            match active.place() {
                Some(place) if is_blank(active.game()) => self.vault.remove(&key(place)),
                _ => kept_any = true,
            }
        }
        kept_any
    }

    /// Adds a game to the list, without making it the one to come back to.
    pub(super) fn add(&mut self, game: &SavedGame) {
        let place = Slot::Listed(self.next_number());
        self.vault.write(&key(place), game);
        if self.backlog.is_empty() {
            self.write_index(self.index.resume, true);
        }
    }

    pub(crate) fn delete(&mut self, number: u32) {
        let place = Slot::Listed(number);
        self.vault.remove(&key(place));
        self.recent.retain(|other| other.place() != Some(place));
        self.write_index(false, false);
    }

    pub(crate) fn delete_soon(&mut self, numbers: impl IntoIterator<Item = u32>) {
        self.backlog.extend(numbers.into_iter().map(Chore::Delete));
    }
}
