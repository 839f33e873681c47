//! Carrying out commands.

use super::{
    command::{Command, PositionCommand, Query},
    error::LineError,
    go::{Go, Search},
    info,
    options::Options,
};
use crate::{
    Game, Level, Move, Outcome, Position, SearchResult, Seat,
    analysis::Analysis,
    chess, computer, perft,
    text::{excerpt, join},
};

/// What a [`Session`] needs from the world.
pub trait Host {
    /// Sends one line of the answer.
    fn say(&mut self, line: &str);

    /// Milliseconds since any fixed moment.
    fn now(&mut self) -> u64;

    /// Whether the running search has been told to stop.
    fn interrupted(&mut self) -> bool;

    /// Holds back the answer to `go infinite` until it is asked for.
    fn wait_for_stop(&mut self) {}
}

/// Whether a session goes on after a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// It waits for the next line.
    Continue,
    /// It was told to quit.
    Quit,
}

/// One conversation with the engine.
#[derive(Debug)]
pub struct Session {
    options: Options,
    game: Game,
    /// The last `position` command, to read again if the rules change under it.
    line: Option<PositionCommand>,
}

impl Default for Session {
    fn default() -> Self {
        let options = Options::default();
        Self { options, game: Game::new(options.rules.start()), line: None }
    }
}

impl Session {
    /// Answers `line`. A bad line gets an error that names the cause, and changes nothing.
    pub fn handle(&mut self, line: &str, host: &mut impl Host) -> Flow {
        let outcome = Command::parse(line).and_then(|command| match command {
            Some(command) => self.run(command, host),
            None => Ok(Flow::Continue),
        });
        outcome.unwrap_or_else(|error| {
            host.say(&format!("info string error: {error}"));
            Flow::Continue
        })
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    fn run(&mut self, command: Command, host: &mut impl Host) -> Result<Flow, LineError> {
        match command {
            Command::Ugi => introduce(&self.options, host),
            Command::IsReady => host.say("readyok"),
            Command::NewGame => self.restart(),
            Command::SetOption { name, value } => self.set_option(&name, &value)?,
            Command::Position(line) => (self.game, self.line) = (self.replay(&line)?, Some(line)),
            Command::Go(go) => self.go(&go, host)?,
            Command::Query(query) => {
                host.say(format!("response {}", self.answer(query)).trim_end())
            }
            Command::DailyReply => {
                let reply = crate::daily::reply(self.game.position()).map(|mv| mv.to_string());
                host.say(&format!("bestmove {}", reply.as_deref().unwrap_or("none")));
            }
            Command::DailyPar(date) => {
                let par = crate::daily::par_unless(date, &mut || host.interrupted());
                respond(par.map(|it| join(it, " ")), host);
            }
            Command::Advise => {
                respond(crate::coach::advise(&self.game, &mut || host.interrupted()), host);
            }
            Command::Judge => {
                let last = self.game.moves().len().saturating_sub(1);
                respond(crate::coach::judge(&self.game, last, &mut || host.interrupted()), host);
            }
            Command::Stop => {}
            Command::Quit => return Ok(Flow::Quit),
        }
        Ok(Flow::Continue)
    }

    fn restart(&mut self) {
        (self.game, self.line) = (Game::new(self.options.rules.start()), None);
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), LineError> {
        let before = self.options.rules;
        self.options.set(name, value)?;
        // The size of the table is for the next `startpos`, and leaves the position alone.
        let rules = self.options.rules.at(before.size);
        match &self.line {
            Some(_) if rules.kind != before.kind => self.restart(),
            Some(line) if rules != before => match self.replay(line) {
                Ok(game) => self.game = game,
                Err(_) => self.restart(),
            },
            Some(_) => {}
            None => self.restart(),
        }
        Ok(())
    }

    fn replay(&self, line: &PositionCommand) -> Result<Game, LineError> {
        let mut game = Game::new(match &line.fen {
            Some(fen) => self.options.rules.parse(fen)?,
            None => self.options.rules.check().map(|()| self.options.rules.start())?,
        });
        for (number, text) in (1..).zip(&line.moves) {
            (game.position().read_move(text))
                .and_then(|mv| Ok(game.play_on(mv)?))
                .map_err(|error| LineError::Move { number, text: excerpt(text), error })?;
        }
        Ok(game)
    }

    fn answer(&self, query: Query) -> String {
        let position = self.game.position();
        match query {
            Query::GameOver => self.game.outcome().is_some().to_string(),
            Query::FirstToMove => (position.turn() == Seat::FIRST).to_string(),
            Query::Result => result_name(self.game.outcome()),
            Query::Moves => join(position.legal_moves(), " "),
            Query::Fen => position.to_string(),
            Query::AcceptsDraw(seat) => computer::accepts_draw(&self.game, seat).to_string(),
        }
    }

    fn go(&mut self, go: &Go, host: &mut impl Host) -> Result<(), LineError> {
        let started = host.now();
        let best = match *go {
            Go::Search(ref search) => self.search(search, started, host),
            Go::Mate(moves) => {
                let position =
                    self.game.position().as_chess().ok_or(LineError::ChessOnly("go mate"))?;
                let mate = chess::mate::shortest(position, moves, &mut || host.interrupted());
                self.report(mate.map(|it| it.map(Move::Chess)).as_slice(), started, host)
            }
            Go::Perft(depth) => {
                let nodes = perft(self.game.position(), depth, &mut || host.interrupted());
                host.say(&format!("nodes {}", nodes.ok_or(LineError::PerftStopped)?));
                return Ok(());
            }
        };
        if matches!(go, Go::Search(search) if search.infinite) {
            host.wait_for_stop();
        }
        host.say(&best.map_or_else(|| "bestmove none".into(), |mv| format!("bestmove {mv}")));
        Ok(())
    }

    fn search(&mut self, search: &Search, started: u64, host: &mut impl Host) -> Option<Move> {
        self.game.seed = self.options.seed;
        let (turn, player) = (self.game.position().turn(), self.options.player());
        let deadline = search.allowance(turn).map(|millis| started.saturating_add(millis));
        let is_over =
            |host: &mut dyn Host| host.interrupted() || deadline.is_some_and(|at| host.now() >= at);
        let limits = search.limits(turn);
        if self.options.lines == 1 || player.named() != Some(Level::Master) {
            let result = computer::think_as(&self.game, player, limits, &mut || is_over(host));
            return self.report(result.as_slice(), started, host);
        }
        let (mut analysis, mut best) =
            (Analysis::new(&self.game, self.options.lines, limits), None);
        while let Some(lines) = analysis.deepen(&mut || is_over(host)) {
            best = self.report(&lines, started, host);
        }
        best
    }

    /// Gives the first line's move.
    fn report(
        &self,
        lines: &[SearchResult<Move>],
        started: u64,
        host: &mut impl Host,
    ) -> Option<Move> {
        let millis = host.now().saturating_sub(started);
        for (rank, line) in (1..).zip(lines) {
            host.say(&info::write(line, (self.options.lines > 1).then_some(rank), millis));
        }
        lines.first().map(|line| line.best)
    }
}

/// A result as `query result` gives it: `none`, `draw`, or `p1win` to `p6win`.
pub fn result_name(outcome: Option<Outcome>) -> String {
    match outcome.map(Outcome::winner) {
        None => "none".into(),
        Some(None) => "draw".into(),
        Some(Some(seat)) => format!("p{}win", seat.number()),
    }
}

fn respond(answer: Option<impl ToString>, host: &mut impl Host) {
    host.say(&format!("response {}", answer.map_or_else(|| "none".into(), |it| it.to_string())));
}

fn introduce(options: &Options, host: &mut impl Host) {
    host.say(concat!("id name Starboard ", env!("CARGO_PKG_VERSION")));
    host.say("id author the Starboard developers");
    options.declarations().for_each(|declaration| host.say(&declaration));
    host.say("ugiok");
}
