//! A protocol engine in a process of its own.

use std::{
    env,
    io::{self, BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use starboard_engine::{Game, Move, MoveError};

/// Why an engine cannot play on.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("cannot be started: {0}")]
    Start(io::Error),
    #[error("has exited")]
    Exited,
    #[error("gave no {0} in time")]
    Silent(&'static str),
    #[error("refused a line: {0}")]
    Refused(String),
    #[error("played {text} in {position}: {error}")]
    Illegal { text: String, position: String, error: MoveError },
}

pub struct Engine {
    process: Child,
    input: ChildStdin,
    answers: Receiver<String>,
    patience: Duration,
}

impl Engine {
    /// Starts the engine that `words` describe: a command, and options as `NAME=VALUE`. Without a
    /// command it is the `starboard-engine` beside this program.
    pub fn start(words: &str, patience: Duration) -> Result<Self, Fault> {
        let is_option = |word: &&str| word.contains('=') && !word.starts_with('-');
        let (options, command): (Vec<_>, Vec<_>) = words.split_whitespace().partition(is_option);
        let own_name = format!("starboard-engine{}", env::consts::EXE_SUFFIX);
        let program = match command.first() {
            Some(program) => program.into(),
            None => env::current_exe().map_err(Fault::Start)?.with_file_name(own_name),
        };
        let mut process = (Command::new(program).args(command.iter().skip(1)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(Fault::Start)?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or(Fault::Exited)?;
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut engine = Self { process, input, answers, patience };
        engine.ask("ugi", "ugiok")?;
        for (name, value) in options.iter().filter_map(|option| option.split_once('=')) {
            engine.set(name, value)?;
        }
        Ok(engine)
    }

    /// Tells the engine the rules and the seed of `game`.
    pub fn prepare(&mut self, game: &Game) -> Result<(), Fault> {
        // An engine that knows no house rules can still play the plain game.
        let is_needed =
            |(name, value): &(&str, String)| (*name, &**value) != ("HouseRules", "none");
        for (name, value) in game.start().rules().options().into_iter().filter(is_needed) {
            self.set(name, &value)?;
        }
        self.set("Seed", &game.seed.to_string())?;
        self.ask("uginewgame\nisready", "readyok").map(drop)
    }

    /// The engine's move at the end of `game`, given the arguments of `go`.
    pub fn choose(&mut self, game: &Game, go: &str) -> Result<Move, Fault> {
        let mut position = format!("position fen {}", game.start());
        if !game.moves().is_empty() {
            position += " moves";
            position.extend(game.moves().iter().map(|mv| format!(" {mv}")));
        }
        let text = self.ask(&format!("{position}\ngo {go}"), "bestmove")?;
        (game.position().parse_move(&text)).map_err(|error| Fault::Illegal {
            text,
            position: game.position().to_string(),
            error,
        })
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        self.send(&format!("setoption name {name} value {value}"))
    }

    fn send(&mut self, lines: &str) -> Result<(), Fault> {
        self.input.write_all(format!("{lines}\n").as_bytes()).map_err(|_| Fault::Exited)
    }

    /// Sends `lines`, waits for an answer that begins with `keyword`, and returns its next word.
    fn ask(&mut self, lines: &str, keyword: &'static str) -> Result<String, Fault> {
        self.send(lines)?;
        let asked = Instant::now();
        loop {
            let answer =
                match self.answers.recv_timeout(self.patience.saturating_sub(asked.elapsed())) {
                    Ok(answer) => answer,
                    Err(RecvTimeoutError::Timeout) => return Err(Fault::Silent(keyword)),
                    Err(RecvTimeoutError::Disconnected) => return Err(Fault::Exited),
                };
            if let Some(cause) = answer.strip_prefix("info string error: ") {
                return Err(Fault::Refused(cause.into()));
            }
            let mut words = answer.split_whitespace();
            if words.next() == Some(keyword) {
                return Ok(words.next().unwrap_or_default().into());
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Either fails only for an engine that has already gone.
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
