//! Texts by key, in the browser's local storage by way of bevy_pkv.
//!
//! bevy_pkv panics where storage is blocked, so that is probed first.

use std::{
    collections::BTreeMap,
    error::Error,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::Path,
};

use bevy_pkv::PkvStore;

use super::host;
use crate::outside::Store;

const ORGANISATION: &str = "starboard";
const APPLICATION: &str = "saves/";

struct LocalStore {
    values: PkvStore,
    /// A fingerprint of what each key held when this tab last read or wrote it.
    seen: BTreeMap<String, u64>,
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("This browser blocks storage. You can play, but nothing is saved")]
    Blocked,
    #[error("the browser’s storage is full or blocked")]
    Full,
    #[error("another tab has just saved this game")]
    Overtaken,
}

/// The stored form of `key`'s value, whether or not bevy_pkv can make sense of it.
fn raw(key: &str) -> Result<Option<String>, Trouble> {
    host::stored(&format!("{ORGANISATION}.{APPLICATION}{key}")).map_err(|_| Trouble::Blocked)
}

fn fingerprint(raw: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(raw)
}

pub(crate) fn open(
    _: Option<&Path>,
    root: &str,
    troubles: &mut Vec<String>,
) -> Option<Box<dyn Store>> {
    raw(root).map_err(|trouble| troubles.push(trouble.to_string())).ok()?;
    Some(Box::new(LocalStore {
        seen: BTreeMap::new(),
        values: PkvStore::new(ORGANISATION, APPLICATION),
    }))
}

impl LocalStore {
    fn look_at(&mut self, key: &str) -> Option<String> {
        let now = raw(key).ok()??;
        self.seen.insert(key.into(), fingerprint(&now));
        Some(now)
    }
}

impl Store for LocalStore {
    /// A value that has been removed is no news: there is nothing in it to lose.
    fn is_stale(&self, key: &str) -> bool {
        let now = raw(key).ok().flatten();
        now.is_some_and(|now| self.seen.get(key) != Some(&fingerprint(&now)))
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, Box<dyn Error>> {
        Ok(self.look_at(key).map(|raw| self.values.get(key).unwrap_or(raw)))
    }

    fn remove(&mut self, key: &str) -> Result<(), Box<dyn Error>> {
        raw(key)?;
        Ok(self.values.remove(key).map_err(|_| Trouble::Blocked)?)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Box<dyn Error>> {
        raw(key)?;
        if self.is_stale(key) && self.values.get::<String>(key).ok().as_deref() != Some(text) {
            return Err(Trouble::Overtaken.into());
        }
        self.values.set_string(key, text).map_err(|_| Trouble::Full)?;
        self.look_at(key);
        Ok(())
    }

    fn set_aside(&mut self, key: &str) -> Result<String, Box<dyn Error>> {
        let mut names = (1..).map(|number| format!("unreadable-{number}-{key}"));
        let aside = names.find(|name| !matches!(raw(name), Ok(Some(_)))).unwrap_or_default();
        let text = self.read(key)?.unwrap_or_default();
        self.write(&aside, &text)?;
        self.remove(key)?;
        Ok(format!("“{aside}” in the browser’s storage"))
    }
}
