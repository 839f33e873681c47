//! From the bytes of a file to text.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{Cause, MAX_BYTES, RecordError, read, read_all};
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

/// Reads every game in the file at `path`.
pub fn open_all(path: &Path) -> Result<Vec<Game>, FileError> {
    open_with(path, read_all)
}

fn open_with<T>(path: &Path, read: fn(&str) -> Result<T, RecordError>) -> Result<T, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::Unreadable(path.into(), error))?;
    (text_of(&bytes).and_then(|text| read(&text)))
        .map_err(|error| FileError::Record(path.into(), error))
}

/// Reads a record of one game, in any encoding that [`decode`] knows.
pub fn read_bytes(bytes: &[u8]) -> Result<Game, RecordError> {
    read(&text_of(bytes)?)
}

fn text_of(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_BYTES { Err(Cause::TooLarge.at(1)) } else { Ok(decode(bytes)) }
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().copied().map(windows_1252).collect(),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

fn windows_1252(byte: u8) -> char {
    /// Bytes 0x80 to 0x9f; every other byte is its own code point.
    const SPECIAL: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = byte.checked_sub(0x80).and_then(|index| SPECIAL.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}
