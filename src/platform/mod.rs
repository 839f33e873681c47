//! Everything that depends on where the game runs: starting up, storage, files and the clipboard,
//! the date, and somewhere for the computer to think.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
use browser as here;
#[cfg(not(target_arch = "wasm32"))]
use desktop as here;
pub use here::run;
pub(crate) use here::{PAGE_FORM, Store, Thinker, today};

/// Text entry by way of the page, since a canvas cannot raise a phone's keyboard.
pub(crate) struct PageForm {
    /// Opens a form, given its label, the text so far, and the most characters.
    pub(crate) open: fn(&str, &str, usize),
    /// What was entered in the form with this label, once.
    pub(crate) take: fn(&str) -> Option<String>,
}
