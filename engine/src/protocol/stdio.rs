//! Serving the protocol on a pair of streams, listening for `stop` while a search runs.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read, Write},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use super::{Flow, Host, Session, command::Command, go::Go};
use crate::{Position, perft::is_out_of_reach};

/// Lines that arrive this close together were written by a script, which awaits every answer.
const ONE_BREATH: Duration = Duration::from_millis(500);

/// Answers lines from `input` until `quit`, the end of input, or a closed `output`.
pub fn serve(input: impl Read + Send + 'static, output: impl Write) {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let lines = BufReader::new(input).split(b'\n').map_while(Result::ok);
        lines
            .map(|bytes| String::from_utf8_lossy(&bytes).trim().into())
            .try_for_each(|text| sender.send(Line { text, arrived: Instant::now() }))
    });
    let mut host = Streams {
        lines,
        waiting: VecDeque::new(),
        output,
        started: Instant::now(),
        job: Job::Search,
        closed: false,
    };
    let mut session = Session::default();
    while let Some(line) = host.waiting.pop_front().or_else(|| host.lines.recv().ok()) {
        host.job = Job::of(&line, session.position());
        if session.handle(&line.text, &mut host) == Flow::Quit || host.closed {
            break;
        }
    }
}

struct Line {
    text: String,
    arrived: Instant,
}

/// What is running, which decides what may end it early.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    /// It has an answer at any moment, so `quit` ends it as `stop` does.
    Search,
    /// A perft or a par. Half of either is useless, so a `quit` sent along with it waits its turn.
    Count { asked: Instant },
    /// It would never finish, so the end of input ends it too.
    Endless,
}

impl Job {
    fn of(line: &Line, position: &Position) -> Self {
        match Command::parse(&line.text).ok().flatten() {
            Some(Command::Go(Go::Search(search))) if search.infinite => Self::Endless,
            Some(Command::Go(Go::Perft(depth))) if is_out_of_reach(position, depth) => {
                Self::Endless
            }
            Some(Command::Go(Go::Perft(_)) | Command::DailyPar(_)) => {
                Self::Count { asked: line.arrived }
            }
            _ => Self::Search,
        }
    }

    fn is_ended_by(self, line: &Line) -> bool {
        match (line.text.as_str(), self) {
            ("quit", Self::Count { asked }) => line.arrived - asked > ONE_BREATH,
            (text, _) => text == "stop" || text == "quit",
        }
    }
}

struct Streams<W> {
    lines: Receiver<Line>,
    /// Lines that arrived during a job, to be handled in order after it.
    waiting: VecDeque<Line>,
    output: W,
    started: Instant,
    job: Job,
    closed: bool,
}

impl<W: Write> Streams<W> {
    fn answer_pings(&mut self) {
        while self.waiting.pop_front_if(|line| line.text == "isready").is_some() {
            self.say("readyok");
        }
    }
}

impl<W: Write> Host for Streams<W> {
    fn say(&mut self, line: &str) {
        self.closed |= writeln!(self.output, "{line}").and_then(|()| self.output.flush()).is_err();
    }

    fn now(&mut self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn interrupted(&mut self) -> bool {
        let is_endless = self.job == Job::Endless;
        loop {
            match self.lines.try_recv() {
                Ok(line) => self.waiting.push_back(line),
                Err(TryRecvError::Disconnected) if is_endless => return true,
                Err(_) => break,
            }
        }
        // A script may send `isready` to learn when a count is over.
        if !matches!(self.job, Job::Count { .. }) {
            self.answer_pings();
        }
        // A stop that follows a later go is meant for that one, unless this one never ends without.
        let is_this_jobs =
            |line: &&Line| is_endless || line.text.split_whitespace().next() != Some("go");
        self.closed
            || self.waiting.iter().take_while(is_this_jobs).any(|line| self.job.is_ended_by(line))
    }

    fn wait_for_stop(&mut self) {
        while !self.interrupted() {
            let Ok(line) = self.lines.recv() else { return };
            self.waiting.push_back(line);
        }
    }
}
