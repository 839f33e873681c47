//! Texts by key, in a bevy_pkv file.
//!
//! bevy_pkv panics alike on a locked, an unwritable and a damaged file. Only the last may be
//! moved out of the way, so each is told apart before the file is handed over.

use std::{
    error::Error,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use bevy_pkv::{GetError, PkvStore};
use redb::{DatabaseError, StorageError};

use super::{files, panics};
use crate::outside::Store;

const FILE: &str = "saves.redb";

struct FileStore {
    values: PkvStore,
    dir: PathBuf,
    /// Held for as long as the game runs.
    _lock: File,
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("Another copy of Starboard is running. You can play here, but nothing is saved")]
    InUse,
    #[error("Saves cannot be kept in {}: {}. You can play, but nothing is saved", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error(
        "There is no folder for saves; name one with --data-dir. You can play, but nothing is saved"
    )]
    NoHome,
    #[error("The saves could not be read. They have been kept aside as {}", .0.display())]
    Damaged(PathBuf),
}

enum Fault {
    InUse,
    Damaged,
    Io(io::Error),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub(crate) fn open(
    dir: Option<&Path>,
    root: &str,
    troubles: &mut Vec<String>,
) -> Option<Box<dyn Store>> {
    let mut report = |trouble: Trouble| troubles.push(trouble.to_string());
    let Some(dir) = files::data_folder(dir) else {
        report(Trouble::NoHome);
        return None;
    };
    let trouble = match FileStore::open(&dir, root, &mut report) {
        Ok(store) => return Some(Box::new(store)),
        Err(Fault::InUse) => Trouble::InUse,
        Err(Fault::Damaged) => Trouble::Unwritable(dir, ErrorKind::InvalidData.into()),
        Err(Fault::Io(error)) => Trouble::Unwritable(dir, error),
    };
    report(trouble);
    None
}

impl FileStore {
    fn open(dir: &Path, root: &str, report: &mut dyn FnMut(Trouble)) -> Result<Self, Fault> {
        fs::create_dir_all(dir)?;
        let lock = File::create(dir.join("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Fault::InUse,
            TryLockError::Error(error) => Fault::Io(error),
        })?;
        let values = match open_values(dir, root) {
            Err(Fault::Damaged) => {
                let aside = unused_name(dir, FILE);
                fs::rename(dir.join(FILE), &aside)?;
                report(Trouble::Damaged(aside));
                open_values(dir, root)
            }
            opened => opened,
        }?;
        Ok(Self { values, dir: dir.into(), _lock: lock })
    }
}

impl Store for FileStore {
    /// Never, since the lock keeps other copies out.
    fn is_stale(&self, _key: &str) -> bool {
        false
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, Box<dyn Error>> {
        match panics::contain(|| self.values.get(key))? {
            Err(GetError::NotFound) => Ok(None),
            read => Ok(Some(read?)),
        }
    }

    fn remove(&mut self, key: &str) -> Result<(), Box<dyn Error>> {
        Ok(panics::contain(|| self.values.remove(key))??)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Box<dyn Error>> {
        // bevy_pkv's own message names only its error type; the cause is one level down.
        let cause = |error: bevy_pkv::SetError| error.source().unwrap_or(&error).to_string();
        Ok(panics::contain(|| self.values.set_string(key, text))?.map_err(cause)?)
    }

    fn set_aside(&mut self, key: &str) -> Result<String, Box<dyn Error>> {
        let aside = unused_name(&self.dir, &format!("{key}.ron"));
        fs::write(&aside, self.values.get::<String>(key)?)?;
        // Windows flushes only a file that is open for writing.
        File::options().write(true).open(&aside)?.sync_all()?;
        self.remove(key)?;
        Ok(aside.display().to_string())
    }
}

fn open_values(dir: &Path, root: &str) -> Result<PkvStore, Fault> {
    let attempt = || {
        drop(redb::Database::create(dir.join(FILE)).map_err(diagnose)?);
        let values = PkvStore::new_in_dir_with_filename(dir, FILE);
        match values.get::<String>(root) {
            Ok(_) | Err(GetError::NotFound) => Ok(values),
            Err(_) => Err(Fault::Damaged),
        }
    };
    panics::contain(attempt).unwrap_or(Err(Fault::Damaged))
}

fn diagnose(error: DatabaseError) -> Fault {
    match error {
        DatabaseError::DatabaseAlreadyOpen => Fault::InUse,
        DatabaseError::Storage(StorageError::Io(error))
            if !matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::UnexpectedEof) =>
        {
            Fault::Io(error)
        }
        _ => Fault::Damaged,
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
