//! Taking in many games and days, a batch a frame. An import adds, and removes nothing.
//!
//! Imports wait their turn, and each game is set against what is stored only as its own comes.

use std::{cmp::Ordering, collections::VecDeque};

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::daily::Date;

use super::{
    BATCH, Backup, Day, Entry, Saves, catalogue, days,
    format::FormatError,
    games::{SavedGame, key},
};
use crate::{
    language::{Text, ToText, say},
    notice::Notices,
    play::{ActiveMatch, Intent, Origin, Slot},
};

#[derive(Resource, Default)]
pub(crate) struct Imports(pub(crate) VecDeque<Import>);

impl Imports {
    /// How many games and days are still to be taken in.
    pub(crate) fn left(&self) -> usize {
        self.0.iter().map(|import| import.items.len()).sum()
    }
}

#[derive(Default)]
pub(crate) struct Import {
    items: VecDeque<Item>,
    /// How many games a file of records held. A backup does not say.
    found: Option<usize>,
    /// The highest number that was given out before it began.
    newest: Option<u32>,
    added: Vec<Slot>,
    updated: Vec<Slot>,
    days: Vec<Slot>,
    /// Its games for the home screen, each with its place there.
    recent: Vec<(usize, Slot)>,
    /// What is wrong with each game that was left out.
    faults: Vec<Text>,
}

enum Item {
    Game(SavedGame, Option<usize>),
    Day(Date, Day),
}

impl Import {
    pub(crate) fn of_backup(Backup { games, recent, days, .. }: Backup) -> Self {
        let place = |index| recent.iter().position(|&it| it == index);
        let games = games.into_iter().enumerate().map(|(index, it)| Item::Game(it, place(index)));
        let days = days.into_iter().map(|(date, day)| Item::Day(date, day));
        Self { items: days.chain(games).collect(), ..default() }
    }

    pub(crate) fn of_games(games: impl Iterator<Item = ActiveMatch>, faults: Vec<Text>) -> Self {
        let items: VecDeque<_> = games.map(|it| Item::Game(SavedGame::of(&it), None)).collect();
        Self { found: Some(items.len() + faults.len()), items, faults, ..default() }
    }

    fn take_in(&mut self, item: Item, saves: &mut Saves) -> Result<(), FormatError> {
        match item {
            Item::Game(saved, place) => {
                let slot = self.take_game(saved, saves)?;
                self.recent.extend(place.zip(slot));
            }
            Item::Day(date, mut theirs) => {
                self.faults.extend(theirs.drop_untrue(date).iter().map(ToText::to_text));
                let (before, slot) = (saves.day(date), Slot::Daily(date));
                let mut day = before.clone();
                day.absorb(theirs);
                if day != before {
                    saves.vault.archive(&days::key(date), &day);
                    self.days.push(slot);
                }
            }
        }
        Ok(())
    }

    /// Says where the game was stored, unless as much of it was there already.
    fn take_game(
        &mut self,
        mut saved: SavedGame,
        saves: &mut Saves,
    ) -> Result<Option<Slot>, FormatError> {
        saves.read_catalogue(usize::MAX);
        let (fingerprint, newest) = (catalogue::fingerprint(&saved), self.newest.unwrap_or(0));
        if saves.entries().values().any(|entry| entry.fingerprint == fingerprint) {
            return Ok(None);
        }
        let mut theirs = saved.open()?;
        let (game, identity) = (&theirs.live().game().clone(), theirs.game().identity());
        // In a collection, one anonymous game may well begin as another does.
        let is_known = game.id().is_some() || game.seed != 0;
        let number = match is_known.then(|| saves.find_copy(game, newest)).flatten() {
            Some((mut stored @ ActiveMatch { slot: Some(Slot::Listed(number)), .. }, progress)) => {
                theirs.origin = stored.origin;
                saved = match progress {
                    Ordering::Less => {
                        theirs.adopt_notes(stored.record());
                        SavedGame::of(&theirs)
                    }
                    _ if stored.adopt_notes(theirs.record()) => SavedGame::of(&stored),
                    _ => return Ok(None),
                };
                self.updated.push(Slot::Listed(number));
                number
            }
            Some(_) => return Ok(None),
            None => {
                // Of two copies that have gone different ways, only one result may count.
                let is_rival = |it: &Entry| it.identity == identity && it.origin == Origin::Own;
                if game.id().is_some()
                    && saved.origin == Origin::Own
                    && saves.entries().values().any(is_rival)
                {
                    saved.origin = Origin::Practice;
                }
                let number = saves.next_number();
                self.added.push(Slot::Listed(number));
                number
            }
        };
        saves.vault.archive(&key(Slot::Listed(number)), &saved);
        saves.catalogue.mark(number);
        Ok(Some(Slot::Listed(number)))
    }

    /// Brings the home screen up to date. A game that has been opened since stays first on it.
    fn finish(&mut self, saves: &mut Saves, active: &ActiveMatch) {
        saves.read_recent();
        saves.write_index(None, true);
        self.recent.sort_unstable_by_key(|&(place, _)| std::cmp::Reverse(place));
        for &(_, slot) in &self.recent {
            saves.open(slot).iter_mut().for_each(|imported| saves.keep(imported));
        }
        if active.is_saved() && !self.recent.is_empty() {
            active.slot.and_then(|slot| saves.open(slot)).iter_mut().for_each(|it| saves.keep(it));
        }
    }

    fn report(&self, saves: &Saves, notices: &mut Notices) {
        let stored =
            |slots: &[Slot]| slots.iter().filter(|&&it| saves.vault.is_saved(&key(it))).count();
        let [added, updated, days] = [&self.added, &self.updated, &self.days].map(|it| stored(it));
        let lost = self.added.len() + self.updated.len() + self.days.len() - added - updated - days;
        let summary = match self.found {
            Some(found) => say!(import_found, found, added),
            None => say!(import_done, days, added),
        };
        notices.remark(match updated {
            0 => summary,
            _ => summary.then(say!(import_updated, updated)),
        });
        if lost > 0 {
            notices.alert(say!(import_not_stored, lost));
        }
        notices.alert_damaged(&self.faults);
    }
}

pub(super) fn work(
    mut imports: ResMut<Imports>,
    mut saves: ResMut<Saves>,
    active: Res<ActiveMatch>,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let Some(import) = imports.0.front_mut() else { return };
    redraws.write(RequestRedraw);
    if !saves.read_catalogue(5 * BATCH) {
        return;
    }
    import.newest.get_or_insert(saves.entries().last_key_value().map_or(0, |(&number, _)| number));
    let (was_done, seen) = (import.items.is_empty(), import.updated.len() + import.days.len());
    for _ in 0..BATCH {
        let Some(item) = import.items.pop_front() else { break };
        let fault = import.take_in(item, &mut saves).err();
        import.faults.extend(fault.map(|fault| fault.to_text()));
    }
    // A game that was opened meanwhile follows its save.
    if import.updated.len() + import.days.len() > seen && (active.is_saved() || active.is_study()) {
        let theirs = active.slot.and_then(|slot| saves.open(slot));
        let followed = theirs.and_then(|theirs| {
            match active.live().game().compare_progress(theirs.live().game()) {
                Some(Ordering::Less) => Some(theirs),
                Some(Ordering::Equal) => super::with_their_notes(&active, theirs),
                _ => None,
            }
        });
        intents.write_batch(followed.map(Into::into));
    }
    if was_done && !saves.vault.is_writing() {
        import.finish(&mut saves, &active);
        import.report(&saves, &mut notices);
        imports.0.pop_front();
    }
}
