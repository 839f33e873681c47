//! What bevy_pkv does not offer, done on its redb file directly.

use std::{collections::BTreeMap, error::Error, path::Path};

use redb::{
    Database, ReadableDatabase, ReadableTable, StorageBackend, TableDefinition, TableError,
    backends::InMemoryBackend,
};

/// bevy_pkv's one table. Its values are MessagePack.
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

/// All that a file holds.
pub(super) struct Snapshot(BTreeMap<String, Vec<u8>>);

impl Snapshot {
    /// Even reading a redb file may write to it, which a full disk refuses. This needs no disk.
    pub(super) fn of(file: &[u8]) -> Result<Self, Box<dyn Error>> {
        let memory = InMemoryBackend::new();
        memory.set_len(file.len() as u64)?;
        memory.write(0, file)?;
        let database = Database::builder().create_with_backend(memory)?;
        let mut values = BTreeMap::new();
        match database.begin_read()?.open_table(TABLE) {
            Err(TableError::TableDoesNotExist(_)) => {}
            table => {
                for entry in table?.iter()? {
                    let (key, value) = entry?;
                    values.insert(key.value().into(), value.value().into());
                }
            }
        }
        Ok(Self(values))
    }

    pub(super) fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    pub(super) fn read(&self, key: &str) -> Result<Option<String>, Box<dyn Error>> {
        Ok(self.0.get(key).map(|bytes| rmp_serde::from_slice(bytes)).transpose()?)
    }
}

/// Stores all of `batch` or none, waiting for the disk once.
pub(super) fn write_all(file: &Path, batch: &[(String, String)]) -> Result<(), Box<dyn Error>> {
    let database = Database::create(file)?;
    let transaction = database.begin_write()?;
    let mut table = transaction.open_table(TABLE)?;
    for (key, text) in batch {
        table.insert(key.as_str(), rmp_serde::to_vec(text)?.as_slice())?;
    }
    drop(table);
    Ok(transaction.commit()?)
}
