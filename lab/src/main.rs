//! The tools that measure and improve the computer players.

mod arena;
mod files;
mod progress;
mod setups;
mod tune;

use std::process::ExitCode;

use clap::Parser;

/// Matches and tuning for Starboard's computer players.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play two protocol engines against each other
    Match(arena::Match),
    /// Fit one of Master's evaluations to games against itself
    Tune(tune::Tune),
    /// Score every Starchess setup, for Master to place its pieces by
    Setups(setups::Setups),
}

/// Anything that ends a command, in words for its user.
type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Match(command) => command.run(),
        Command::Setups(command) => command.run(),
        Command::Tune(command) => command.run(),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}
