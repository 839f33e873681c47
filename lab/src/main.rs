//! The tools that measure the server, and measure and improve the computer players.

mod arena;
mod chances;
mod failure;
mod files;
mod ladder;
mod load;
mod progress;
mod random_move;
mod setups;
mod soak;
mod tune;

use std::process::ExitCode;

use clap::Parser;

/// Matches, tuning and checks for Starboard's computer players.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play two protocol engines against each other
    Match(arena::Match),
    /// Fit one of Master's evaluations to games against itself
    Tune(tune::Tune),
    /// Play each rung against the one below, and fit their ratings
    Ladder(ladder::Ladder),
    /// Fit the review's winning chances to games between rungs
    Chances(chances::Chances),
    /// Score every Starchess setup, for Master to place its pieces by
    Setups(setups::Setups),
    /// Play the levels at every table, and check that no game is illegal or stuck
    Soak(soak::Soak),
    /// Play many rooms at once through the server, and through a bare relay
    Load(load::Load),
    /// The bare relay, which `load` starts
    #[command(hide = true)]
    Relay(load::Relay),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Match(command) => command.run(),
        Command::Ladder(command) => command.run(),
        Command::Chances(command) => command.run(),
        Command::Load(command) => command.run(),
        Command::Relay(command) => command.run(),
        Command::Setups(command) => command.run(),
        Command::Soak(command) => command.run(),
        Command::Tune(command) => command.run(),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}
