//! The server under load, beside a bare relay under the same.

mod players;
mod process;
mod relay;

use std::{
    path::PathBuf,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use futures_util::{StreamExt, TryStreamExt, stream};
use players::{Pair, Script, Trouble};
use process::Process;
pub use relay::Relay;
use serde_json::{Value, json};
use starboard_engine::{Game, Level, Rules, computer, daily, record};
use tempfile::TempDir;
use tokio::{sync::watch, time::Instant};

use crate::failure::Failure;

/// The rooms open in the middle of a game, since a longer game costs more to keep and to send.
const OPENING: usize = 40;
/// How many requests, or rooms' sockets, are under way at once while a run is set up.
const AT_ONCE: usize = 32;

#[derive(clap::Args)]
pub struct Load {
    /// The starboard-server to measure
    server: PathBuf,
    /// Rooms in play, with two sockets each
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    rooms: u32,
    /// Moves a second, in all
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    /// Moves in each room
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=30))]
    moves: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Run {
    Relay,
    Server,
    TenTimesStored,
    DailyFlood,
}

struct Figures {
    /// Sorted.
    delays: Vec<Duration>,
    rate: f64,
    bytes_a_socket: u64,
    time_a_move: Duration,
}

impl Figures {
    fn percentile(&self, percent: usize) -> f64 {
        self.delays[(self.delays.len() - 1) * percent / 100].as_secs_f64() * 1e3
    }
}

impl Load {
    pub fn run(self) -> Result<(), Failure> {
        let mut game = Game::new(Rules::default().start());
        while let Some(mv) =
            computer::choose(&game, Level::Normal).filter(|_| game.outcome().is_none())
        {
            game.play(mv)?;
        }
        let script = Arc::new(Script {
            moves: game.moves().iter().map(ToString::to_string).collect(),
            timed: OPENING..OPENING + usize::from(self.moves),
            gap: Duration::from_secs(self.rooms.into()) / self.rate,
        });
        game.truncate(OPENING);
        println!("{} rooms on {} sockets", self.rooms, 2 * u64::from(self.rooms));
        println!(
            "{:<26}   moves  a second  p50 ms  p99 ms  p99/relay  KB a socket  CPU µs a move",
            ""
        );
        let mut relay_p99 = None;
        for (run, name) in [
            (Run::Relay, "Bare relay"),
            (Run::Server, "Server"),
            (Run::TenTimesStored, "Ten times the stored games"),
            (Run::DailyFlood, "In a flood of daily results"),
        ] {
            let figures = self.measure(run, &record::write(&game), &script)?;
            let (p50, p99) = (figures.percentile(50), figures.percentile(99));
            println!(
                "{name:<27}{:>7}{:>10.0}{p50:>8.2}{p99:>8.2}{:>11.2}{:>13.1}{:>15}",
                figures.delays.len(),
                figures.rate,
                p99 / *relay_p99.get_or_insert(p99),
                figures.bytes_a_socket as f64 / 1e3,
                figures.time_a_move.as_micros(),
            );
        }
        println!("Every move arrived, and was in its room once after each server had been killed.");
        Ok(())
    }

    fn start(&self, run: Run, data: &TempDir) -> Result<Process, Failure> {
        let (program, arguments) = match run {
            Run::Relay => (std::env::current_exe()?, "relay"),
            _ => (self.server.clone(), "--rate-limit=0"),
        };
        let mut command = Command::new(program);
        command.arg(arguments);
        Process::start(command, data.path())
    }

    fn measure(&self, run: Run, record: &str, script: &Arc<Script>) -> Result<Figures, Failure> {
        // Beside the server, since the system's temporary folder may be in memory.
        let data = TempDir::new_in(self.server.parent().ok_or("name the server by its path")?)?;
        let (server, count) = (self.start(run, &data)?, self.rooms as usize);
        let copies = if run == Run::TenTimesStored { 10 } else { 1 };
        let rooms: Vec<String> = match run {
            Run::Relay => (0..count).map(|number| number.to_string()).collect(),
            _ => make_rooms(&server.address, record, count * copies)?
                .into_iter()
                .step_by(copies)
                .collect(),
        };
        let is_over = AtomicBool::new(false);
        let figures = thread::scope(|scope| {
            for sender in (0..2).filter(|_| run == Run::DailyFlood) {
                let (address, is_over) = (&server.address, &is_over);
                scope.spawn(move || flood(address, sender, is_over));
            }
            let figures = play(&server, &rooms, run != Run::Relay, script);
            is_over.store(true, Ordering::Relaxed);
            figures
        })?;
        drop(server);
        if run != Run::Relay {
            check_rooms(
                &self.start(run, &data)?.address,
                &rooms,
                &script.moves[..script.timed.end],
            )?;
        }
        Ok(figures)
    }
}

#[tokio::main(flavor = "current_thread")]
async fn play(
    server: &Process,
    rooms: &[String],
    has_seats: bool,
    script: &Arc<Script>,
) -> Result<Figures, Failure> {
    let widen =
        |trouble: Trouble| format!("{trouble} (is `ulimit -n` above the number of sockets?)");
    let (memory_at_rest, start) = (server.memory()?, watch::Sender::new(None));
    let seat = async |(number, room): (usize, &String)| {
        let pair = Pair::connect(&server.address, room, has_seats).await?;
        let phase = script.gap.mul_f64(number as f64 / rooms.len() as f64);
        Ok(tokio::spawn(pair.play(script.clone(), phase, start.subscribe())))
    };
    let games: Vec<_> = stream::iter(rooms.iter().enumerate())
        .map(seat)
        .buffered(AT_ONCE)
        .try_collect()
        .await
        .map_err(widen)?;
    let (began, time_before) = (Instant::now() + Duration::from_secs(1), server.processor_time()?);
    start.send_replace(Some(began));
    let (mut delays, mut sockets) = (Vec::new(), Vec::new());
    for game in games {
        let (pair, timed) = game.await?.map_err(widen)?;
        delays.extend(timed);
        sockets.push(pair);
    }
    delays.sort_unstable();
    Ok(Figures {
        rate: delays.len() as f64 / began.elapsed().as_secs_f64(),
        bytes_a_socket: server.memory()?.saturating_sub(memory_at_rest)
            / (2 * sockets.len() as u64),
        time_a_move: (server.processor_time()? - time_before) / delays.len() as u32,
        delays,
    })
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).build().into()
}

fn make_rooms(address: &str, record: &str, count: usize) -> Result<Vec<String>, Failure> {
    let (url, body) =
        (format!("http://{address}/api/v1/rooms"), json!({ "record": record }).to_string());
    let make = |agent: &ureq::Agent| -> Result<String, Trouble> {
        let answer: Value =
            serde_json::from_str(&agent.post(&url).send(&body)?.body_mut().read_to_string()?)?;
        Ok(answer["room"].as_str().ok_or("no room was named")?.into())
    };
    let share = |first: usize| {
        let agent = agent();
        (first..count).step_by(AT_ONCE).map(|_| make(&agent)).collect::<Vec<_>>()
    };
    let rooms: Result<Vec<_>, Trouble> = thread::scope(|scope| {
        let makers: Vec<_> = (0..AT_ONCE).map(|first| scope.spawn(move || share(first))).collect();
        makers.into_iter().flat_map(|maker| maker.join().unwrap_or_default()).collect()
    });
    rooms.map_err(|trouble| trouble as Failure)
}

/// Sends today's par under one new key after another, as fast as they are taken.
fn flood(address: &str, sender: usize, is_over: &AtomicBool) {
    let since_1970 = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    let today = daily::Date::constant(1970, 1, 1).saturating_add(since_1970);
    let moves: Vec<_> = daily::par(today).iter().flatten().map(ToString::to_string).collect();
    let (agent, url, body) = (
        agent(),
        format!("http://{address}/api/v1/daily/{today}"),
        json!({ "moves": moves }).to_string(),
    );
    for number in (0_u64..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
        let answer = agent
            .post(&url)
            .header("Authorization", format!("Bearer {sender}-{number:024}"))
            .send(&body);
        _ = answer.and_then(|mut answer| answer.body_mut().read_to_vec());
    }
}

fn check_rooms(address: &str, rooms: &[String], moves: &[String]) -> Result<(), Failure> {
    let agent = agent();
    for room in rooms {
        let text = agent
            .get(format!("http://{address}/api/v1/rooms/{room}/record"))
            .call()?
            .body_mut()
            .read_to_string()?;
        if !record::read(&text)?.moves().iter().map(ToString::to_string).eq(moves.iter().cloned()) {
            return Err(format!("a room lost or doubled a move:\n{text}").into());
        }
    }
    Ok(())
}
