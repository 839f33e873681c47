//! Everything that depends on where the game runs: starting up, storage and a thread to think on.

mod desktop;

pub use desktop::run;
pub(crate) use desktop::{Store, Thinker};
