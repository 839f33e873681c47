//! Showing how far a long job has come.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar of `length` steps on standard error, drawn only if that is a terminal.
pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
