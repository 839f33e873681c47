//! Where the game's files go, and writing them safely.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// `chosen`, or else the usual folder for saves.
pub(super) fn data_folder(chosen: Option<&Path>) -> Option<PathBuf> {
    let usual = || Some(directories::ProjectDirs::from("", "", "Starboard")?.data_dir().to_owned());
    chosen.map(Path::to_owned).or_else(usual)
}

/// A write that fails half way must not spoil the file that it was to replace.
pub(super) fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let draft = path.with_added_extension("part");
    fs::write(&draft, contents)?;
    fs::rename(&draft, path)
}
