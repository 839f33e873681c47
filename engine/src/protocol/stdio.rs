//! Serving the protocol on a pair of streams, listening for `stop` while a search runs.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read, Write},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::Instant,
};

use super::{Flow, Host, Session, command::Command, go::Go};

/// Answers lines from `input` until `quit`, the end of input, or a closed `output`.
pub fn serve(input: impl Read + Send + 'static, output: impl Write) {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let lines = BufReader::new(input).split(b'\n').map_while(Result::ok);
        lines
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
            .try_for_each(|line| sender.send(line))
    });
    let mut host = Streams {
        lines,
        waiting: VecDeque::new(),
        output,
        started: Instant::now(),
        counting: false,
        endless: false,
        closed: false,
    };
    let mut session = Session::default();
    while let Some(line) = host.waiting.pop_front().or_else(|| host.lines.recv().ok()) {
        let command = Command::parse(&line);
        host.counting =
            matches!(command, Ok(Some(Command::Go(Go::Perft(_)) | Command::DailyPar(_))));
        host.endless =
            matches!(command, Ok(Some(Command::Go(Go::Search(search)))) if search.infinite);
        if session.handle(&line, &mut host) == Flow::Quit || host.closed {
            break;
        }
    }
}

struct Streams<W> {
    lines: Receiver<String>,
    /// Lines that arrived during a search, to be handled in order after it.
    waiting: VecDeque<String>,
    output: W,
    started: Instant,
    /// Whether a perft or a par is running. Half of either is useless, so only `stop` breaks into one.
    counting: bool,
    /// Whether the search is one that only `stop` or the end of input will end.
    endless: bool,
    closed: bool,
}

impl<W: Write> Streams<W> {
    fn answer_pings(&mut self) {
        while self.waiting.pop_front_if(|line| line.trim() == "isready").is_some() {
            self.say("readyok");
        }
    }

    fn ends_search(&self, line: &str) -> bool {
        line.trim() == "stop" || (line.trim() == "quit" && !self.counting)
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
        loop {
            match self.lines.try_recv() {
                Ok(line) => self.waiting.push_back(line),
                Err(TryRecvError::Disconnected) if self.endless => return true,
                Err(_) => break,
            }
        }
        if !self.counting {
            self.answer_pings();
        }
        // A stop that follows a later go is meant for that one, unless this one never ends without.
        (self.waiting.iter())
            .take_while(|line| self.endless || line.split_whitespace().next() != Some("go"))
            .any(|line| self.ends_search(line))
    }

    fn wait_for_stop(&mut self) {
        loop {
            self.answer_pings();
            if self.waiting.iter().any(|line| self.ends_search(line)) {
                return;
            }
            let Ok(line) = self.lines.recv() else { return };
            self.waiting.push_back(line);
        }
    }
}
