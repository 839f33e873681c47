//! The engine's command line.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use starboard_engine::{protocol, record};

/// The rules and computer players of Star Checkers and Starchess.
///
/// With no command it speaks the Universal Game Interface on standard input and output.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a record's final position, then its result
    Replay {
        /// The record to read
        file: PathBuf,
    },
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Some(Command::Replay { file }) => replay(&file),
        None => {
            protocol::stdio::serve(io::stdin(), io::stdout().lock());
            Ok(())
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn replay(file: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let game = record::open(file)?;
    Ok(writeln!(io::stdout(), "{}\n{}", game.position(), protocol::result_name(game.outcome()))?)
}
