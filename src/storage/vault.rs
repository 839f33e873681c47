//! Values by key, on top of a store that may be missing, full, damaged or from a newer release.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    error::Error,
    path::Path,
    task::Poll,
    time::Duration,
};

use bevy::platform::time::Instant;
use serde::de::DeserializeOwned;

use super::format::{self, FormatError, Save};
use crate::{
    language::{Text, ToText, say},
    outside::{OpenStore, Store},
};

/// How long a store that has failed is left alone, unless a new value is written to it.
const RETRY_AFTER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Vault {
    store: Option<Box<dyn Store>>,
    /// What the store has not confirmed, so that play and export go on without it.
    unsaved: BTreeMap<String, Unsaved>,
    /// Those of the unsaved that will go to the archive in the next batch.
    queued: BTreeSet<String>,
    /// The batch that the archive is storing, less what has been written or removed since.
    sent: Option<BTreeSet<String>>,
    /// Keys whose values could be neither read nor set aside, and so must not be written.
    untouchable: HashSet<String>,
    /// When the store last failed, until all is saved again. The player is told only once.
    failed_at: Option<Instant>,
    troubles: Vec<Text>,
    edition: u64,
}

struct Unsaved {
    text: String,
    is_for_archive: bool,
    /// Whether storing it has failed, or cannot even be tried.
    is_refused: bool,
}

impl Vault {
    /// Opens the store. If `root` is from a newer release, so is all that hangs on it.
    pub(super) fn open(open_store: OpenStore, data_dir: Option<&Path>, root: &str) -> Self {
        let mut vault = Self::default();
        vault.store = open_store(data_dir, root, &mut vault.troubles);
        let text = vault.store.as_mut().and_then(|store| store.read(root).ok()?);
        if let Some(Err(error @ FormatError::Newer(_))) = text.as_deref().map(format::read::<()>) {
            vault.store = None;
            vault.troubles.push(say!(saves_not_opened).then(error).then(say!(saves_left_alone)));
        }
        vault
    }

    pub(super) const fn edition(&self) -> u64 {
        self.edition
    }

    /// Whether anything is held in memory alone. What is merely on its first way to the archive
    /// does not count, so that no warning flashes as a game ends.
    pub(super) fn has_unsaved(&self) -> bool {
        self.unsaved.values().any(|value| value.is_refused)
    }

    /// Whether some archived values have been neither stored nor refused yet.
    pub(super) fn is_writing(&self) -> bool {
        self.sent.is_some() || !self.queued.is_empty()
    }

    /// Whether the store has confirmed the latest value of `key`.
    pub(super) fn is_saved(&self, key: &str) -> bool {
        !self.unsaved.contains_key(key)
    }

    pub(super) fn take_troubles(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.troubles)
    }

    /// Whether another copy of the game has written `key` since this one last saw it.
    pub(super) fn is_stale(&self, key: &str) -> bool {
        !self.untouchable.contains(key)
            && self.store.as_ref().is_some_and(|store| store.is_stale(key))
    }

    /// Every key that begins with `prefix`, saved or not, in the order of their text.
    /// It looks through the whole store, so it is not for every frame.
    pub(super) fn keys(&mut self, prefix: &str) -> Vec<String> {
        let mut keys: BTreeSet<_> = self.unsaved.keys().cloned().collect();
        match self.store.as_mut().map_or(Ok(Vec::new()), |store| store.keys()) {
            Ok(stored) => keys.extend(stored),
            Err(error) => self.troubles.push(say!(saves_not_listed).then(error)),
        }
        keys.into_iter().filter(|key| key.starts_with(prefix)).collect()
    }

    pub(super) fn holds(&mut self, key: &str) -> bool {
        self.text(key).is_some()
            || self.store.as_mut().is_some_and(|store| matches!(store.read(key), Ok(Some(_))))
    }

    fn text(&mut self, key: &str) -> Option<String> {
        // What another copy has saved outranks what this one failed to.
        if self.unsaved.contains_key(key) && self.is_stale(key) {
            self.forget(key);
        }
        match self.unsaved.get(key) {
            Some(value) => Some(value.text.clone()),
            None if self.untouchable.contains(key) => None,
            None => self.store.as_mut()?.read(key).unwrap_or_else(|error| {
                self.give_up_on(key, &error, false);
                None
            }),
        }
    }

    pub(super) fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.read_as(key, Ok)
    }

    /// Reads a value and makes sense of it. One that makes none is kept aside.
    pub(super) fn read_as<T: DeserializeOwned, U>(
        &mut self,
        key: &str,
        interpret: impl FnOnce(T) -> Result<U, FormatError>,
    ) -> Option<U> {
        let read = format::read(&self.text(key)?).and_then(interpret);
        read.map_err(|error| self.give_up_on(key, &error, !matches!(error, FormatError::Newer(_))))
            .ok()
    }

    fn give_up_on(&mut self, key: &str, error: &dyn ToText, may_move: bool) {
        let store = self.store.as_mut().filter(|_| may_move);
        let fate = match store.and_then(|store| store.set_aside(key).ok()) {
            Some(place) => say!(save_kept_aside, place = Text::Verbatim(place)),
            None => {
                self.untouchable.insert(key.into());
                say!(save_left_alone)
            }
        };
        self.troubles.push(say!(save_not_read).then(error).then(fate));
    }

    /// Saves `value` before returning.
    pub(super) fn write(&mut self, key: &str, value: &impl Save) {
        if self.hold(key, value, false) && self.save_now(key) {
            self.catch_up();
        }
    }

    /// Saves `value` soon, along with the frame's others, where there is most room.
    pub(super) fn archive(&mut self, key: &str, value: &impl Save) {
        if self.hold(key, value, true) {
            self.queued.insert(key.into());
        }
    }

    /// Sends to the archive those values that were written at once and no longer need to be.
    pub(super) fn make_room(&mut self, may_move: impl Fn(&str) -> bool) {
        if let Some(store) = &mut self.store {
            store.make_room(&may_move);
        }
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.edition += 1;
        self.forget(key);
        match self.store.as_mut().map(|store| store.remove(key)) {
            Some(Err(error)) => self.troubles.push(say!(save_not_deleted).then(error)),
            _ => self.catch_up(),
        }
    }

    /// Holds `value` in memory, and says whether the store may be offered it.
    fn hold(&mut self, key: &str, value: &impl Save, is_for_archive: bool) -> bool {
        let report = |error| self.troubles.push(say!(save_not_made).then(&error as &dyn Error));
        let Ok(text) = format::write(value).map_err(report) else { return false };
        let is_barred = self.store.is_none() || self.untouchable.contains(key);
        let is_refused = self.forget(key).is_some_and(|old| old.is_refused) || is_barred;
        self.unsaved.insert(key.into(), Unsaved { text, is_for_archive, is_refused });
        self.edition += 1;
        !is_barred
    }

    fn forget(&mut self, key: &str) -> Option<Unsaved> {
        self.queued.remove(key);
        self.sent.as_mut().map(|sent| sent.remove(key));
        self.unsaved.remove(key)
    }

    fn save_now(&mut self, key: &str) -> bool {
        let Some((store, value)) = self.store.as_mut().zip(self.unsaved.get(key)) else {
            return false;
        };
        let outcome = store.write(key, &value.text);
        match &outcome {
            Ok(()) => _ = self.unsaved.remove(key),
            Err(error) => self.refuse(key, error),
        }
        outcome.is_ok()
    }

    fn refuse(&mut self, key: &str, error: &dyn ToText) {
        self.unsaved.entry(key.into()).and_modify(|value| value.is_refused = true);
        if self.failed_at.replace(Instant::now()).is_none() {
            self.troubles.push(say!(game_not_saved).then(error).then(say!(play_on_and_export)));
        }
    }

    /// Storage may work again, so it is offered what it refused.
    fn catch_up(&mut self) {
        if self.failed_at.is_none() {
            return;
        }
        let refused: Vec<_> = (self.unsaved.iter())
            .filter(|&(key, value)| value.is_refused && !self.untouchable.contains(key))
            .map(|(key, value)| (key.clone(), value.is_for_archive))
            .collect();
        self.failed_at = (!refused.is_empty()).then(Instant::now);
        for (key, is_for_archive) in refused {
            if self.is_stale(&key) {
                self.forget(&key);
            } else if is_for_archive {
                self.queued.insert(key);
            } else if !self.save_now(&key) {
                return;
            }
        }
    }

    /// Hands the archive its next batch, hears how the last one went, and tries again what failed.
    /// Every frame ends with this.
    pub(super) fn flush(&mut self) {
        self.take_receipt();
        if self.failed_at.is_some_and(|at| at.elapsed() >= RETRY_AFTER) {
            self.catch_up();
        }
        let is_due = self.sent.is_none() && !self.queued.is_empty();
        let Some(store) = self.store.as_mut().filter(|_| is_due) else { return };
        let sent = self.sent.insert(std::mem::take(&mut self.queued));
        let with_text = |key: &String| Some((key.clone(), self.unsaved.get(key)?.text.clone()));
        store.archive(sent.iter().filter_map(with_text).collect());
        self.take_receipt();
    }

    fn take_receipt(&mut self) {
        let Some(store) = self.store.as_mut().filter(|_| self.sent.is_some()) else { return };
        let Poll::Ready(receipt) = store.receipt() else { return };
        for key in self.sent.take().unwrap_or_default() {
            match &receipt {
                Err(error) if !self.is_in_store(&key) => self.refuse(&key, error),
                _ => _ = self.forget(&key),
            }
        }
    }

    /// Whether the unsaved value of `key` was stored after all, as part of a batch that failed.
    fn is_in_store(&mut self, key: &str) -> bool {
        let store = self.store.as_mut().filter(|store| !store.is_stale(key));
        let stored = store.and_then(|store| store.read(key).ok()?);
        stored.as_ref() == self.unsaved.get(key).map(|value| &value.text)
    }
}
