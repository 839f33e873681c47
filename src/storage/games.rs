//! The numbered list of games, and which of them to come back to.

use serde::{Deserialize, Serialize};
use starboard_engine::{Game, Kind, Match, Mode, Seat, record};

use super::{
    Day, Saves, Standing, Try, days,
    format::{FormatError, Save},
};
use crate::play::{ActiveMatch, Origin, Slot};

pub(super) const INDEX: &str = "games";
const PREFIX: &str = "game.";
/// How many unfinished games the home screen offers.
const MOST_RECENT: usize = 3;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Index {
    /// The highest number given out. Deleting a game leaves a gap.
    pub(super) count: u32,
    /// Unfinished games, the last played first.
    pub(super) recent: Vec<Slot>,
    /// Whether the first of those was on the table last.
    resume: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedGame {
    /// The whole game, with any moves that have been undone.
    pub(super) record: String,
    /// How many of its moves stand.
    viewed: usize,
    /// The seat that the table is seen from, from 0.
    nearest: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) origin: Origin,
    #[serde(default, skip_serializing_if = "is_default")]
    awaited: Option<usize>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Save for Index {}

impl Save for SavedGame {
    fn has_variant(&self) -> bool {
        record::is_stored_variant(&self.record)
    }
}

impl SavedGame {
    pub(super) fn of(active: &ActiveMatch) -> Self {
        Self {
            record: record::write_stored(active.record()),
            viewed: active.live().ply(),
            nearest: active.nearest.index(),
            origin: active.origin,
            awaited: active.live().awaited(),
        }
    }

    pub(super) fn open(&self) -> Result<ActiveMatch, FormatError> {
        let line = record::read_stored(&self.record)?;
        let nearest = line.start().seats().nth(self.nearest).unwrap_or(Seat::FIRST);
        let live = Match::restore(
            line,
            if self.origin == Origin::Analysis { Mode::Study } else { Mode::Play },
            self.viewed,
            self.awaited,
        );
        let mut active = ActiveMatch::new(live, self.origin);
        active.nearest = nearest;
        Ok(active)
    }
}

pub(super) fn key(slot: Slot) -> String {
    match slot {
        Slot::Listed(number) => format!("{PREFIX}{number}"),
        Slot::Daily(date) => days::key(date),
    }
}

impl Saves {
    pub(super) fn read_recent(&mut self) {
        self.read_index();
        let slots = self.index.recent.clone().into_iter().take(MOST_RECENT);
        self.recent = slots.filter_map(|slot| self.open(slot)).collect();
        self.recent.retain(|active| active.outcome().is_none() && !active.is_study());
    }

    /// A game is written before the index that counts it, so the count may be behind.
    fn read_index(&mut self) {
        /// Far beyond any real list, and far enough from overflowing.
        const MOST_GAMES: u32 = 1 << 30;
        let known = self.index.count;
        self.index = self.vault.read(INDEX).unwrap_or_else(|| Index {
            count: if known == 0 { self.numbers().pop().unwrap_or(0) } else { known },
            ..Index::default()
        });
        self.index.count = self.index.count.min(MOST_GAMES).max(known);
        while self.vault.holds(&key(Slot::Listed(self.index.count + 1))) {
            self.index.count += 1;
        }
    }

    /// The number of every stored game, whatever the index says, the oldest first.
    pub(super) fn numbers(&mut self) -> Vec<u32> {
        let keys = self.vault.keys(PREFIX);
        let mut numbers: Vec<_> = keys.iter().flat_map(|key| key[PREFIX.len()..].parse()).collect();
        numbers.sort_unstable();
        numbers
    }

    /// Only what may be played on needs to be where it is saved at once.
    pub(super) fn make_room(&mut self) {
        let in_play: Vec<_> = self.index.recent.iter().map(|&slot| key(slot)).collect();
        let is_bulk = |key: &str| key.starts_with(PREFIX) || key.starts_with(days::PREFIX);
        self.vault.make_room(|key| is_bulk(key) && !in_play.iter().any(|it| it == key));
    }

    pub(crate) fn open(&mut self, slot: Slot) -> Option<ActiveMatch> {
        let mut active = match slot {
            Slot::Listed(_) => self.vault.read_as(&key(slot), |saved: SavedGame| saved.open())?,
            Slot::Daily(date) => {
                let replay = |day: Day| Ok(day.own.map(|own| own.game(date)).transpose()?);
                let game = self.vault.read_as(&key(slot), replay)??;
                ActiveMatch::new(Match::new(game, Mode::DailyTry), Origin::Own)
            }
        };
        active.slot = Some(slot);
        Some(active)
    }

    /// The unfinished games that were played last.
    pub(crate) fn recent(&self) -> &[ActiveMatch] {
        &self.recent
    }

    /// The game that was on the table last, if it is unfinished.
    pub(crate) fn last_played(&self) -> Option<&ActiveMatch> {
        let slot = self.index.recent.first().copied().filter(|_| self.index.resume);
        self.recent.first().filter(|active| active.slot == slot)
    }

    /// Saves `active` as the game to come back to, giving it a slot if it has none.
    pub(crate) fn keep(&mut self, active: &mut ActiveMatch) {
        let is_new = active.slot.is_none();
        let slot = *active.slot.get_or_insert_with(|| Slot::Listed(self.next_number()));
        let is_over = active.live().game().outcome().is_some() || active.origin == Origin::Analysis;
        match (slot, active.live().daily()) {
            (Slot::Daily(date), _) => {
                let own = Try::of(active.record(), "");
                let has_ended = own.standing != Standing::Playing;
                // The try joins the list of games as it ends.
                if self.edit_day(date, |day| day.advance(own)) && has_ended {
                    let number = self.next_number();
                    self.write_game(number, active);
                }
            }
            (Slot::Listed(number), daily) => {
                self.write_game(number, active);
                if let Some(date) = daily.filter(|_| is_over && active.origin != Origin::Received) {
                    self.edit_day(date, |day| day.practised = true);
                }
            }
        }
        self.recent.retain(|other| other.slot != Some(slot));
        if !is_over {
            self.recent.insert(0, active.clone().at_present());
            self.recent.truncate(MOST_RECENT);
        }
        self.write_index(Some(!is_over), is_new || is_over);
        if is_over {
            self.make_room();
        }
    }

    /// Lists a game that was played to its end in a room, unless it is listed already.
    pub(crate) fn keep_finished(&mut self, game: &Game) {
        if self.find_copy(game, u32::MAX).is_none_or(|(_, progress)| progress.is_ne()) {
            self.keep(&mut ActiveMatch::new(Match::new(game.clone(), Mode::Play), Origin::Own));
        }
    }

    /// Gives `active` the place and the notes of its listed copy, if it has no number of its own.
    pub(super) fn tie_to_list(&mut self, active: &mut ActiveMatch) {
        if matches!(active.slot, Some(Slot::Listed(_))) || active.origin == Origin::Analysis {
            return;
        }
        let copy =
            self.find_copy(active.record(), u32::MAX).filter(|(_, progress)| progress.is_eq());
        active.slot = copy.as_ref().and_then(|(stored, _)| stored.slot);
        match copy {
            Some((stored, _)) => {
                active.origin = stored.origin;
                active.adopt_notes(stored.record());
            }
            // Its result is in no list, and notes must not make it count.
            None if active.room.is_some() => active.origin = Origin::Received,
            None => {}
        }
    }

    /// The next launch is to open on the home screen.
    pub(crate) fn leave_table(&mut self) {
        self.read_index();
        self.write_index(Some(false), false);
    }

    fn write_game(&mut self, number: u32, active: &ActiveMatch) {
        self.vault.write(&key(Slot::Listed(number)), &SavedGame::of(active));
        self.catalogue.mark(number);
    }

    pub(super) fn next_number(&mut self) -> u32 {
        self.read_index();
        self.index.count += 1;
        self.index.count
    }

    /// With no `resume`, the game to come back to stays as it is.
    pub(super) fn write_index(&mut self, resume: Option<bool>, has_grown: bool) {
        let recent = self.recent.iter().filter_map(|active| active.slot).collect();
        let resume = resume.unwrap_or(self.index.resume);
        let index = Index { count: self.index.count, recent, resume };
        if std::mem::replace(&mut self.index, index) != self.index || has_grown {
            self.vault.write(INDEX, &self.index);
        }
    }

    /// Takes the games of `kind` off the home screen, and says whether any was worth keeping.
    pub(crate) fn set_aside(&mut self, kind: Kind) -> bool {
        let is_meant =
            |it: &mut ActiveMatch| it.game().kind() == kind && it.live().daily().is_none();
        let mut kept_any = false;
        for active in self.recent.extract_if(.., is_meant).collect::<Vec<_>>() {
            match active.slot {
                Some(Slot::Listed(number)) if active.game().is_blank() => self.delete(number),
                _ => kept_any = true,
            }
        }
        kept_any
    }

    pub(super) fn delete(&mut self, number: u32) {
        let slot = Slot::Listed(number);
        self.vault.remove(&key(slot));
        self.catalogue.mark(number);
        self.recent.retain(|other| other.slot != Some(slot));
        self.write_index(Some(false), false);
    }
}
