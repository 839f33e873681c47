//! Records in files.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    Cause, Fault, MAX_BYTES, ReadError, RecordError, decode, foreign, read, read_all, read_each,
};
use crate::Game;

/// Why a file gave no game.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum FileError {
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{}: {}", .0.display(), .1)]
    Record(PathBuf, RecordError),
}

/// Reads the one game in the file at `path`.
pub fn open(path: &Path) -> Result<Game, FileError> {
    open_with(path, read)
}

/// Reads every game in the file at `path`, or none if one is bad.
pub fn open_all(path: &Path) -> Result<Vec<Game>, FileError> {
    open_with(path, read_all)
}

/// [`read_each`] for the file at `path`, which the errors name.
pub fn open_each(path: &Path) -> Result<Vec<Result<Game, ReadError>>, ReadError> {
    let bytes = bytes_of(path).map_err(|error| Fault::Unreadable(error.to_string()))?;
    let in_file = |error| ReadError { file: Some(path.into()), ..error };
    let games = text_of(&bytes).and_then(|text| read_each(&text)).map_err(in_file)?;
    Ok(games.into_iter().map(|game| game.map_err(in_file)).collect())
}

/// Reads a record of one game, in any encoding that [`decode`] knows.
pub fn read_bytes(bytes: &[u8]) -> Result<Game, RecordError> {
    read(&text_of(bytes)?)
}

fn open_with<T>(path: &Path, read: fn(&str) -> Result<T, RecordError>) -> Result<T, FileError> {
    let text = text_of(&bytes_of(path)?).map_err(RecordError::from);
    text.and_then(|text| read(&text)).map_err(|error| FileError::Record(path.into(), error))
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::Unreadable(path.into(), error))?;
    Ok(bytes)
}

fn text_of(bytes: &[u8]) -> Result<String, ReadError> {
    let text = decode(&bytes[..bytes.len().min(MAX_BYTES)]);
    match bytes.len() {
        ..=MAX_BYTES => Ok(text),
        _ if foreign::is_other_file(&text) => Err(Fault::NotARecord.into()),
        _ => Err(Cause::TooLarge.at(1)),
    }
}
