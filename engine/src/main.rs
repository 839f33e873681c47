//! The engine's command line.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Instant,
};

use clap::{Parser, Subcommand};
use starboard_engine::{Game, coach, daily, protocol, record};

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
    /// Print the final position and then the result of each game in a record
    Replay {
        /// The record to read
        file: PathBuf,
    },
    /// Print each move of a record with its grade and, after a poor one, the better move
    Review {
        /// The record to read
        file: PathBuf,
    },
    /// Print the puzzles: game, position, moves allowed and solution
    Puzzles {
        /// Add each one's theme and rating
        #[arg(long)]
        rated: bool,
        /// Compose a set from the computer's games instead, which takes about half an hour
        #[arg(long, value_name = "SEED")]
        compose: Option<u64>,
        /// Begin that set with the shipped ones that can be proved again
        #[arg(long, requires = "compose")]
        keep: bool,
    },
    /// Print a day's Daily Opening as a record
    Daily {
        /// The day, as YYYY-MM-DD
        date: String,
        /// Red's moves; each is answered by the daily opponent
        moves: Vec<String>,
    },
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Some(Command::Bench) => bench(),
        Some(Command::Replay { file }) => replay(&file),
        Some(Command::Review { file }) => review(&file),
        Some(Command::Puzzles { rated, compose, keep }) => print_puzzles(rated, compose, keep),
        Some(Command::Daily { date, moves }) => print_daily(&date, &moves),
        None => {
            #[cfg(unix)]
            std::thread::spawn(exit_when_unheard);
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

/// A search writes nothing until it is over, so no failed write tells it that its reader has gone.
#[cfg(unix)]
fn exit_when_unheard() {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::HUP)];
    if rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
    {
        std::process::exit(0);
    }
}

fn bench() -> Result<(), Box<dyn std::error::Error>> {
    let started = Instant::now();
    let nodes = starboard_engine::bench::run();
    let speed = nodes as f64 / started.elapsed().as_secs_f64();
    Ok(writeln!(io::stdout(), "{nodes} nodes {speed:.0} nps")?)
}

fn replay(file: &Path) -> Result<(), Box<dyn std::error::Error>> {
    for_each_game(file, |game| {
        writeln!(io::stdout(), "{}\n{}", game.position(), protocol::result_name(game.outcome()))
    })
}

fn review(file: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let mut gap = "";
    for_each_game(file, |game| {
        write!(io::stdout(), "{}", std::mem::replace(&mut gap, "\n"))?;
        let mut review = coach::Review { game, judgements: Vec::new() };
        while let Some(line) = review.judge_next().and_then(|index| review.line(index)) {
            writeln!(io::stdout(), "{line}")?;
        }
        // They are known only now, and standard output keeps to one line a move.
        (review.turning_points().into_iter().filter_map(|index| review.line(index)))
            .try_for_each(|line| writeln!(io::stderr(), "{line}\tturning point"))
    })
}

/// Prints the good games of a record, and then fails with a line for each bad one.
fn for_each_game(
    file: &Path,
    mut print: impl FnMut(Game) -> io::Result<()>,
) -> Result<(), Box<dyn std::error::Error>> {
    let mut faults = Vec::new();
    for game in record::open_each(file)? {
        match game {
            Ok(game) => print(game)?,
            Err(fault) => faults.push(fault.to_string()),
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\nerror: ").into()) }
}

fn print_puzzles(
    is_rated: bool,
    seed: Option<u64>,
    keeps: bool,
) -> Result<(), Box<dyn std::error::Error>> {
    let shipped = coach::rated_puzzles();
    let kept: Vec<_> =
        shipped.iter().filter(|_| keeps).map(|it| it.puzzle.exercise.position).collect();
    let composed = seed.map(|seed| coach::compose_rated(seed, &kept));
    Ok(composed.as_deref().unwrap_or(shipped).iter().try_for_each(|rated| match is_rated {
        true => writeln!(io::stdout(), "{rated}"),
        false => writeln!(io::stdout(), "{}", rated.puzzle),
    })?)
}

fn print_daily(date: &str, moves: &[String]) -> Result<(), Box<dyn std::error::Error>> {
    let game = daily::replay(daily::parse_date(date)?, moves)?;
    Ok(write!(io::stdout(), "{}", record::write(&game))?)
}
