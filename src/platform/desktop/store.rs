//! Texts by key, in a bevy_pkv file.
//!
//! After one I/O error redb refuses everything, so any failure closes the file. Reading then goes
//! on from a snapshot in memory, and each write opens the file again. bevy_pkv panics alike on a
//! full disk and on a damaged file; only one that yields no snapshot is moved out of the way.

use std::{
    error::Error,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    task::Poll,
};

use bevy_pkv::{GetError, PkvStore};

use super::{
    database::{self, Snapshot},
    files, panics,
};
use crate::{
    language::{Text, ToText, say, words},
    outside::Store,
};

const FILE: &str = "saves.redb";

struct FileStore {
    dir: PathBuf,
    values: Option<PkvStore>,
    /// Only from a failure until the next write that succeeds.
    snapshot: Option<Snapshot>,
    /// Why the last batch was not stored.
    refusal: Option<Text>,
    /// Held for as long as the game runs.
    _lock: File,
}

enum Trouble {
    InUse,
    Unwritable(PathBuf, io::Error),
    NoHome,
    Damaged(PathBuf),
}

words! {
    Trouble: |trouble| match trouble {
        Trouble::InUse => say!(another_copy),
        Trouble::Unwritable(folder, error) => say!(folder_unwritable, folder = Text::verbatim(folder.display())).then(error as &dyn Error),
        Trouble::NoHome => say!(no_folder),
        Trouble::Damaged(file) => say!(saves_damaged, file = Text::verbatim(file.display())),
    };
}

fn said(error: impl Into<Box<dyn Error>>) -> Text {
    (*error.into()).to_text()
}

pub(crate) fn open(
    dir: Option<&Path>,
    root: &str,
    troubles: &mut Vec<Text>,
) -> Option<Box<dyn Store>> {
    let mut report = |trouble: Trouble| troubles.push(trouble.to_text());
    let dir = files::data_folder(dir).ok_or(Trouble::NoHome);
    let store = dir.and_then(|dir| FileStore::open(dir, root, &mut report));
    Some(Box::new(store.map_err(report).ok()?))
}

impl FileStore {
    fn open(dir: PathBuf, root: &str, report: &mut dyn FnMut(Trouble)) -> Result<Self, Trouble> {
        let (file, folder) = (dir.join(FILE), dir.clone());
        let unwritable = |error| Trouble::Unwritable(folder.clone(), error);
        let lock = fs::create_dir_all(&dir).and_then(|()| File::create(dir.join("lock")));
        let lock = lock.map_err(unwritable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Trouble::InUse,
            TryLockError::Error(error) => unwritable(error),
        })?;
        let mut store = Self { dir, values: None, snapshot: None, refusal: None, _lock: lock };
        if store.read(root).is_err() {
            // A file that cannot be opened at all may be sound.
            fs::read(&file).map_err(unwritable)?;
            let aside = unused_name(&folder, FILE);
            fs::rename(&file, &aside).map_err(unwritable)?;
            report(Trouble::Damaged(aside));
            store.snapshot = None;
        }
        Ok(store)
    }

    /// Works on the file, opening it if need be, and leaves it open only if all goes well.
    fn attempt<T, E: Error>(
        &mut self,
        work: impl FnOnce(&mut PkvStore) -> Result<T, E>,
    ) -> Result<T, Box<dyn Error>> {
        panics::contain(|| {
            let mut values = self.values.take().map_or_else(|| open_values(&self.dir), Ok)?;
            // bevy_pkv's own message names only its error type; the cause is one level down.
            let answer = work(&mut values).map_err(|it| it.source().unwrap_or(&it).to_string())?;
            self.values = Some(values);
            Ok(answer)
        })?
    }

    fn take_snapshot(&self) -> Result<Snapshot, Box<dyn Error>> {
        let file = self.dir.join(FILE);
        let bytes = if file.try_exists()? { fs::read(file)? } else { Vec::new() };
        panics::contain(|| Snapshot::of(&bytes))?
    }

    fn close(&mut self) {
        _ = panics::contain(|| self.values = None);
    }
}

fn open_values(dir: &Path) -> Result<PkvStore, Box<dyn Error>> {
    let file = dir.join(FILE);
    let is_new = !file.try_exists()?;
    // Whatever would make bevy_pkv panic comes from this as an error that names its cause.
    database::write_all(&file, &[]).inspect_err(|_| {
        // Half a new file would pass for a damaged one.
        _ = is_new.then(|| fs::remove_file(&file));
    })?;
    Ok(PkvStore::new_in_dir_with_filename(dir, FILE))
}

impl Store for FileStore {
    /// Never, since the lock keeps other copies out.
    fn is_stale(&self, _key: &str) -> bool {
        false
    }

    fn keys(&mut self) -> Result<Vec<String>, Text> {
        // Windows lets nobody else read a locked file.
        self.close();
        Ok(self.take_snapshot().map_err(said)?.keys())
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, Text> {
        if let Some(snapshot) = &self.snapshot {
            return snapshot.read(key).map_err(said);
        }
        let get = |values: &mut PkvStore| match values.get(key) {
            Err(GetError::NotFound) => Ok(None),
            read => read.map(Some),
        };
        self.attempt(get)
            .or_else(|_| self.snapshot.insert(self.take_snapshot()?).read(key))
            .map_err(said)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Text> {
        self.attempt(|values| values.set_string(key, text))
            .inspect(|()| self.snapshot = None)
            .map_err(said)
    }

    fn archive(&mut self, batch: Vec<(String, String)>) {
        let outcome = match &batch[..] {
            [(key, text)] => self.write(key, text),
            _ => {
                self.close();
                let write = || database::write_all(&self.dir.join(FILE), &batch);
                let outcome = panics::contain(write).unwrap_or_else(|panic| Err(panic.into()));
                outcome.inspect(|()| self.snapshot = None).map_err(said)
            }
        };
        self.refusal = outcome.err();
    }

    fn receipt(&mut self) -> Poll<Result<(), Text>> {
        Poll::Ready(self.refusal.take().map_or(Ok(()), Err))
    }

    fn remove(&mut self, key: &str) -> Result<(), Text> {
        self.attempt(|values| values.remove(key)).inspect(|()| self.snapshot = None).map_err(said)
    }

    fn set_aside(&mut self, key: &str) -> Result<String, Text> {
        let aside = unused_name(&self.dir, &format!("{key}.ron"));
        fs::write(&aside, self.read(key)?.ok_or_else(|| said("it is not stored"))?)
            .map_err(said)?;
        // Windows flushes only a file that is open for writing.
        File::options().write(true).open(&aside).and_then(|file| file.sync_all()).map_err(said)?;
        self.remove(key)?;
        Ok(aside.display().to_string())
    }
}

fn unused_name(dir: &Path, name: &str) -> PathBuf {
    let mut number = 1;
    loop {
        let path = dir.join(format!("unreadable-{number}-{name}"));
        if !path.exists() {
            return path;
        }
        number += 1;
    }
}
