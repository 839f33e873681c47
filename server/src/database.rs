//! The data folder, and opening a database in it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use rusqlite::Connection;
use starboard_wire::{Code, Fault};

/// A commit waits while the log is copied into the database, so that is done little and often.
const SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 24;";

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("cannot keep data in {}: {}", .0.display(), .1)]
    Folder(PathBuf, io::Error),
    #[error("another server is using {}", .0.display())]
    InUse(PathBuf),
    #[error("cannot open {}: {}", .0.display(), .1)]
    Database(PathBuf, rusqlite::Error),
    #[error("{} has version {} of the schema, which needs a newer server", .0.display(), .1)]
    Newer(PathBuf, u32),
}

/// The data folder, which no other server may use while this lives.
pub(crate) struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub(crate) fn lock(path: &Path) -> Result<Self, OpenError> {
        let unusable = |error| OpenError::Folder(path.into(), error);
        let lock = fs::create_dir_all(path)
            .and_then(|()| File::create(path.join("lock")))
            .map_err(unusable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse(path.into()),
            TryLockError::Error(error) => unusable(error),
        })?;
        Ok(Self { path: path.into(), _lock: lock })
    }

    /// Opens a database, and runs those `migrations` that it has not had. Their count is the
    /// schema's version.
    pub(crate) fn database(
        &self,
        name: &str,
        migrations: &[&str],
    ) -> Result<Connection, OpenError> {
        let file = self.path.join(name);
        let failed = |error| OpenError::Database(file.clone(), error);
        let database = Connection::open(&file).map_err(failed)?;
        let version = database.pragma_query_value(None, "user_version", |row| row.get(0));
        let version: u32 = version.map_err(failed)?;
        let due =
            migrations.get(version as usize..).ok_or(OpenError::Newer(file.clone(), version))?;
        database.execute_batch(SETTINGS).map_err(failed)?;
        for (migration, version) in due.iter().zip(version + 1..) {
            let script = format!("BEGIN; {migration} PRAGMA user_version = {version}; COMMIT;");
            database.execute_batch(&script).map_err(failed)?;
        }
        Ok(database)
    }
}

/// Logs a database's error, and gives what its client is told.
pub(crate) fn storage_fault(error: rusqlite::Error) -> Fault {
    tracing::error!(%error, "the database failed");
    Code::Storage
        .with(format!("the server’s disk is full or failing, so nothing was changed ({error})"))
}
