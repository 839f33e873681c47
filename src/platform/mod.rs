//! Everything that depends on where the game runs: starting up, storage, the date, and somewhere
//! for the computer to think.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
use browser as here;
#[cfg(not(target_arch = "wasm32"))]
use desktop as here;
pub use here::run;
pub(crate) use here::{Store, Thinker, today};
