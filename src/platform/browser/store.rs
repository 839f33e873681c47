//! Texts by key, in the browser's local storage by way of bevy_pkv, and in the page's archive.
//!
//! Local storage is written at once but is small. The archive is IndexedDB, which is neither.
//! Where both hold a key, local storage has the later text. bevy_pkv panics where storage is
//! blocked, so that is probed first.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::Path,
    task::Poll,
};

use bevy_pkv::PkvStore;

use super::host::{self, archive};
use crate::{
    language::{Text, say},
    outside::Store,
};

const ORGANISATION: &str = "starboard";
const APPLICATION: &str = "saves/";
/// A batch as small as this, such as a game's end, waits for the archive in local storage.
const SMALL_BATCH: usize = 8;
/// The room in local storage that a batch must leave for the games in play.
const RESERVE: usize = 200_000;

struct BrowserStore {
    values: PkvStore,
    /// A fingerprint of what each key held when this tab last read or wrote it.
    seen: BTreeMap<String, u64>,
    /// The batch that the archive is storing, less what has been written or removed since.
    sent: BTreeMap<String, String>,
    /// Whether some of that batch was held back, since another tab had got there first.
    is_overtaken: bool,
}

fn blocked() -> Text {
    say!(storage_blocked)
}

fn full() -> Text {
    say!(storage_full)
}

fn overtaken() -> Text {
    say!(storage_overtaken)
}

/// The form of `key`'s value in local storage, whether or not bevy_pkv can make sense of it.
fn raw(key: &str) -> Result<Option<String>, Text> {
    host::stored(&format!("{ORGANISATION}.{APPLICATION}{key}")).map_err(|_| blocked())
}

fn fingerprint(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(text)
}

pub(crate) fn open(
    _: Option<&Path>,
    root: &str,
    troubles: &mut Vec<Text>,
) -> Option<Box<dyn Store>> {
    raw(root).map_err(|trouble| troubles.push(trouble)).ok()?;
    troubles.extend(archive::is_shut().then(|| say!(archive_shut)));
    Some(Box::new(BrowserStore {
        values: PkvStore::new(ORGANISATION, APPLICATION),
        seen: BTreeMap::new(),
        sent: BTreeMap::new(),
        is_overtaken: false,
    }))
}

impl BrowserStore {
    fn text(&self, key: &str) -> Option<String> {
        let local = raw(key).ok().flatten().map(|raw| self.values.get(key).unwrap_or(raw));
        local.or_else(|| archive::read(key))
    }

    fn would_overwrite_news(&self, key: &str, text: &str) -> bool {
        self.is_stale(key) && self.text(key).as_deref() != Some(text)
    }

    /// Puts as much of a batch in local storage as leaves it room to go on working.
    fn fall_back(&mut self, batch: &BTreeMap<String, String>) -> Result<(), Text> {
        const BALLAST: &str = "ballast";
        raw(BALLAST)?;
        self.values.set_string(BALLAST, &" ".repeat(RESERVE)).map_err(|_| full())?;
        let outcome = batch.iter().try_for_each(|(key, text)| self.write(key, text));
        _ = self.values.remove(BALLAST);
        outcome
    }
}

impl Store for BrowserStore {
    /// A value that has been removed is no news: there is nothing in it to lose.
    fn is_stale(&self, key: &str) -> bool {
        self.text(key).is_some_and(|now| {
            self.seen.get(key) != Some(&fingerprint(&now)) && self.sent.get(key) != Some(&now)
        })
    }

    fn keys(&mut self) -> Result<Vec<String>, Text> {
        Ok([archive::keys(), archive::local_keys()].concat())
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, Text> {
        Ok(self.text(key).inspect(|text| _ = self.seen.insert(key.into(), fingerprint(text))))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Text> {
        raw(key)?;
        if self.would_overwrite_news(key, text) {
            return Err(overtaken());
        }
        self.values.set_string(key, text).map_err(|_| full())?;
        self.seen.insert(key.into(), fingerprint(text));
        self.sent.remove(key);
        archive::ask_to_persist();
        Ok(())
    }

    fn archive(&mut self, mut batch: Vec<(String, String)>) {
        let size = batch.len();
        batch.retain(|(key, text)| !self.would_overwrite_news(key, text));
        self.is_overtaken = batch.len() < size;
        if size <= SMALL_BATCH {
            batch.iter().for_each(|(key, text)| _ = self.write(key, text));
        }
        self.sent = batch.iter().cloned().collect();
        let (keys, texts) = batch.into_iter().unzip();
        archive::send(keys, texts);
    }

    fn receipt(&mut self) -> Poll<Result<(), Text>> {
        let Some(is_stored) = archive::receipt() else { return Poll::Pending };
        let batch = std::mem::take(&mut self.sent);
        if !is_stored {
            self.fall_back(&batch)?;
        }
        self.seen.extend(batch.into_iter().map(|(key, text)| (key, fingerprint(&text))));
        Poll::Ready(if self.is_overtaken { Err(overtaken()) } else { Ok(()) })
    }

    fn make_room(&mut self, may_move: &dyn Fn(&str) -> bool) {
        let keys = archive::local_keys().into_iter().filter(|key| may_move(key));
        let (keys, texts) = keys.filter_map(|key| Some((key.clone(), self.text(&key)?))).unzip();
        archive::store(keys, texts);
    }

    fn remove(&mut self, key: &str) -> Result<(), Text> {
        raw(key)?;
        self.sent.remove(key);
        archive::remove(key);
        self.values.remove(key).map_err(|_| blocked())
    }

    fn set_aside(&mut self, key: &str) -> Result<String, Text> {
        let mut names = (1..).map(|number| format!("unreadable-{number}-{key}"));
        let aside = names.find(|name| self.text(name).is_none()).unwrap_or_default();
        let text = self.read(key)?.unwrap_or_default();
        self.write(&aside, &text)?;
        self.remove(key)?;
        Ok(format!("“{aside}”"))
    }
}
