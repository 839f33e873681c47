//! The engine's command line.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Instant,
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
    /// Search a fixed workload, and print its node count and speed
    Bench,
    /// Print a record's final position, then its result
    Replay {
        /// The record to read
        file: PathBuf,
    },
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Some(Command::Bench) => bench(),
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

fn bench() -> Result<(), Box<dyn std::error::Error>> {
    let started = Instant::now();
    let nodes = starboard_engine::bench::run();
    let speed = nodes as f64 / started.elapsed().as_secs_f64();
    Ok(writeln!(io::stdout(), "{nodes} nodes {speed:.0} nps")?)
}

fn replay(file: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let game = record::open(file)?;
    Ok(writeln!(io::stdout(), "{}\n{}", game.position(), protocol::result_name(game.outcome()))?)
}
