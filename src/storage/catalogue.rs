//! An outline of every stored game, read only when something needs them all.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use starboard_engine::{
    Game, Identity, Seat, Verdict,
    record::{self, Outline},
};

use super::{
    Saves,
    games::{SavedGame, key},
};
use crate::play::{ActiveMatch, Origin, Slot};

#[derive(Default)]
pub(super) struct Catalogue {
    entries: BTreeMap<u32, Entry>,
    /// `None` until the store has been listed.
    unread: Option<BTreeSet<u32>>,
}

impl Catalogue {
    /// The game with this number has been written or deleted.
    pub(super) fn mark(&mut self, number: u32) {
        self.unread.iter_mut().for_each(|unread| _ = unread.insert(number));
    }
}

pub(crate) struct Entry {
    pub(crate) outline: Outline,
    pub(crate) origin: Origin,
    pub(super) identity: Identity,
    pub(super) fingerprint: u64,
}

impl Entry {
    fn of(saved: SavedGame) -> Result<Self, record::RecordError> {
        let outline = record::outline(&saved.record)?;
        // Saves without an origin date a practice try, and not the first.
        let is_practice = outline.game.tag("Daily").and(outline.game.tag("Date")).is_some();
        let origin = if is_practice && saved.origin == Origin::Own {
            Origin::Practice
        } else {
            saved.origin
        };
        let (identity, fingerprint) = (outline.game.identity(), fingerprint(&saved));
        Ok(Self { outline, origin, identity, fingerprint })
    }

    /// The seat of the player here, if they played it alone.
    pub(crate) fn you(&self) -> Option<Seat> {
        self.outline.game.sole_person().filter(|_| self.origin != Origin::Received)
    }

    /// How it went for the player here.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        Some(self.outline.game.verdict(self.you()?, self.outline.winners?))
    }
}

pub(super) fn fingerprint(saved: &SavedGame) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(&saved.record)
}

impl Saves {
    /// Reads up to `most` more outlines, the newest first, and says whether that was the last.
    pub(super) fn read_catalogue(&mut self, most: usize) -> bool {
        let mut unread =
            self.catalogue.unread.take().unwrap_or_else(|| self.numbers().into_iter().collect());
        for number in std::iter::from_fn(|| unread.pop_last()).take(most) {
            match self.vault.read_as(&key(Slot::Listed(number)), |saved| Ok(Entry::of(saved)?)) {
                Some(entry) => _ = self.catalogue.entries.insert(number, entry),
                None => _ = self.catalogue.entries.remove(&number),
            }
        }
        self.catalogue.unread.insert(unread).is_empty()
    }

    /// The games that have been read, by number.
    pub(crate) const fn entries(&self) -> &BTreeMap<u32, Entry> {
        &self.catalogue.entries
    }

    /// The numbers of the finished games among those.
    pub(crate) fn finished(&self) -> impl Iterator<Item = u32> {
        self.entries().iter().filter_map(|(&number, entry)| entry.outline.winners.map(|_| number))
    }

    /// The stored copy of `game` that it is, leads to or goes on from, and how far that has got
    /// against it. Games with a number above `newest` are passed over.
    pub(crate) fn find_copy(
        &mut self,
        game: &Game,
        newest: u32,
    ) -> Option<(ActiveMatch, Ordering)> {
        /// Records with no id or seed all look alike, and each must be played through.
        const MOST_TRIED: usize = 50;
        self.read_catalogue(usize::MAX);
        let identity = game.identity();
        let alike = self.entries().range(..=newest).rev().filter(|(_, it)| it.identity == identity);
        let numbers: Vec<u32> = alike.map(|(&number, _)| number).take(MOST_TRIED).collect();
        let compare = |number| {
            let stored = self.open(Slot::Listed(number))?;
            let progress = stored.live().game().compare_progress(game);
            let progress = progress.or_else(|| stored.live().settled().compare_progress(game))?;
            Some((stored, progress))
        };
        numbers.into_iter().filter_map(compare).min_by_key(|(_, it)| (it.is_ne(), *it))
    }
}
