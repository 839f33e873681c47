//! The Universal Game Interface, with Starboard's additions.
//!
//! A [`Session`] answers lines and knows nothing of threads or clocks: its [`Host`] brings
//! those. So one session serves the command line and the game's engine thread alike.
//! [`client`] writes the lines that ask about a game.

pub mod client;
mod command;
mod error;
mod go;
mod options;
mod session;
pub mod stdio;

pub use session::{Flow, Host, Session, result_name};
