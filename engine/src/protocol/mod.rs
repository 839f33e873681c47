//! The Universal Game Interface, with Starboard's additions.
//!
//! A [`Session`] answers lines and knows nothing of threads or clocks: its [`Host`] brings
//! those. So one session serves the command line and the game's thinking thread alike.
//! [`client`] writes the lines that ask about a game.

pub mod client;
mod command;
mod error;
mod go;
mod options;
mod session;
pub mod stdio;

pub use session::{Flow, Host, Session};

use crate::Outcome;

/// A result as `query result` gives it: `none`, `draw`, or `p1win` to `p6win`.
pub fn result_name(outcome: Option<Outcome>) -> String {
    match outcome.map(Outcome::winner) {
        None => "none".into(),
        Some(None) => "draw".into(),
        Some(Some(seat)) => format!("p{}win", seat.number()),
    }
}
