//! Writing the files of numbers that the engine embeds.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::failure::Failure;

/// A file among the engine's sources.
pub fn in_engine(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("engine").join("src").join(path)
}

/// A file of this package's.
pub fn in_lab(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Writes each run of numbers that share a label after that label, `per_line` to a line.
pub fn write(path: &Path, numbers: &[(&str, i16)], per_line: usize) -> Result<(), Failure> {
    let mut text = String::new();
    for run in numbers.chunk_by(|a, b| a.0 == b.0) {
        text += run[0].0;
        for line in run.chunks(per_line) {
            text.push(if run.len() > per_line { '\n' } else { ' ' });
            text +=
                &line.iter().map(|(_, number)| number.to_string()).collect::<Vec<_>>().join(" ");
        }
        text.push('\n');
    }
    Ok(fs::write(path, text).map_err(|error| about(path, error))?)
}

/// An error that names the file.
pub fn about(path: &Path, error: impl std::fmt::Display) -> String {
    format!("{}: {error}", path.display())
}
