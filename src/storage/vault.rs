//! Values by key, on top of a store that may be missing, full, damaged or from a newer release.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
};

use serde::{Serialize, de::DeserializeOwned};

use super::format::{self, FormatError};
use crate::outside::{OpenStore, Store};

#[derive(Default)]
pub(super) struct Vault {
    store: Option<Box<dyn Store>>,
    /// What the store would not take, so that play and export go on without it.
    unsaved: BTreeMap<String, String>,
    /// Keys whose values could be neither read nor set aside, and so must not be written.
    untouchable: HashSet<String>,
    /// Whether the last write failed, so that the player hears of a full disk only once.
    failing: bool,
    troubles: Vec<String>,
    edition: u64,
}

impl Vault {
    /// Opens the store. If `root` is from a newer release, so is all that hangs on it.
    pub(super) fn open(open_store: OpenStore, data_dir: Option<&Path>, root: &str) -> Self {
        let mut vault = Self::default();
        vault.store = open_store(data_dir, root, &mut vault.troubles);
        let text = vault.store.as_mut().and_then(|store| store.read(root).ok()?);
        if let Some(Err(error @ FormatError::Newer(_))) = text.as_deref().map(format::read::<()>) {
            vault.store = None;
            vault.troubles.push(format!(
                "Your saved data cannot be opened: {error}. It is left as it is. You can play, but nothing is saved"
            ));
        }
        vault
    }

    pub(super) const fn edition(&self) -> u64 {
        self.edition
    }

    pub(super) fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub(super) fn take_troubles(&mut self) -> Vec<String> {
        std::mem::take(&mut self.troubles)
    }

    /// Whether another copy of the game has written `key` since this one last saw it.
    pub(super) fn is_stale(&self, key: &str) -> bool {
        !self.untouchable.contains(key)
            && self.store.as_ref().is_some_and(|store| store.is_stale(key))
    }

    pub(super) fn holds(&mut self, key: &str) -> bool {
        self.text(key).is_some() || self.untouchable.contains(key)
    }

    fn text(&mut self, key: &str) -> Option<String> {
        // What another copy has saved outranks what this one failed to.
        if self.unsaved.contains_key(key) && self.is_stale(key) {
            self.unsaved.remove(key);
        }
        match self.unsaved.get(key) {
            Some(text) => Some(text.clone()),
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

    fn give_up_on(&mut self, key: &str, error: &dyn std::fmt::Display, may_move: bool) {
        let store = self.store.as_mut().filter(|_| may_move);
        let fate = match store.and_then(|store| store.set_aside(key).ok()) {
            Some(place) => format!("It has been kept aside as {place}"),
            None => {
                self.untouchable.insert(key.into());
                "It is left as it is, so nothing is saved in its place".into()
            }
        };
        self.troubles.push(format!("A save could not be read: {error}. {fate}"));
    }

    pub(super) fn write(&mut self, key: &str, value: &impl Serialize) {
        match format::write(value) {
            Ok(text) => self.write_text(key, text),
            Err(error) => self.troubles.push(format!("A save could not be made: {error}")),
        }
    }

    fn write_text(&mut self, key: &str, text: String) {
        self.edition += 1;
        self.unsaved.insert(key.into(), text);
        let Some(store) = self.store.as_mut().filter(|_| !self.untouchable.contains(key)) else {
            return;
        };
        match store.write(key, &self.unsaved[key]) {
            Ok(()) => {
                self.unsaved.remove(key);
                self.catch_up();
            }
            Err(error) if !std::mem::replace(&mut self.failing, true) => self.troubles.push(format!(
                "The game could not be saved: {error}. You can play on, and export your saves to keep them"
            )),
            Err(_) => {}
        }
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.edition += 1;
        self.unsaved.remove(key);
        match self.store.as_mut().map(|store| store.remove(key)) {
            Some(Err(error)) => self.troubles.push(format!("A save could not be deleted: {error}")),
            _ => self.catch_up(),
        }
    }

    /// Storage works again, so it is offered what it refused.
    fn catch_up(&mut self) {
        let Some(store) = &mut self.store else { return };
        self.failing = false;
        self.unsaved.retain(|key, text| {
            let is_barred = self.untouchable.contains(key);
            self.failing = self.failing || (!is_barred && store.write(key, text).is_err());
            is_barred || self.failing
        });
    }
}
