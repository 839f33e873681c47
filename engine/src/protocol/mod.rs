//! The Universal Game Interface, with Starboard's additions.
//!
//! A [`Session`] answers lines and knows nothing of threads or clocks: its [`Host`] brings
//! those. So one session serves the command line and the game's engine thread alike.
//! A [`Request`] is the asking side: it writes its own lines, and reads their answer.

mod command;
mod error;
mod go;
mod info;
mod options;
mod request;
mod session;
pub mod stdio;

#[allow(deprecated)]
pub use crate::deprecated::client;
pub use request::{Request, RequestError, Response};
pub use session::{Flow, Host, Session, result_name};
