//! Reading one line.

use super::{error::LineError, go::Go};
use crate::{
    Seat,
    daily::{self, Date},
};

#[derive(Debug)]
pub(super) enum Command {
    Ugi,
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position(PositionCommand),
    Go(Go),
    Query(Query),
    Advise,
    Judge,
    DailyReply,
    DailyPar(Date),
    Stop,
    Quit,
}

/// A start and the moves from it, not yet checked.
#[derive(Clone, Debug)]
pub(super) struct PositionCommand {
    pub(super) fen: Option<String>,
    pub(super) moves: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Query {
    GameOver,
    FirstToMove,
    Result,
    Moves,
    Fen,
    AcceptsDraw(Seat),
}

impl Command {
    /// The command on `line`, or `None` if the line is blank.
    pub(super) fn parse(line: &str) -> Result<Option<Self>, LineError> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        Ok(Some(match words.as_slice() {
            [] => return Ok(None),
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            ["ugi" | "isready" | "uginewgame" | "stop" | "quit", extra, ..] => {
                return Err(LineError::unknown("argument", extra));
            }
            ["setoption", "name", name, "value", value @ ..] => {
                Self::SetOption { name: (*name).into(), value: value.join(" ") }
            }
            ["setoption", ..] => return Err(LineError::Usage("setoption name NAME value VALUE")),
            ["position", rest @ ..] => Self::Position(PositionCommand::parse(rest)?),
            ["go", rest @ ..] => Self::Go(Go::parse(rest)?),
            ["query", rest @ ..] => Self::Query(Query::parse(rest)?),
            ["coach", "advise"] => Self::Advise,
            ["coach", "judge"] => Self::Judge,
            ["coach", ..] => return Err(LineError::Usage("coach advise|judge")),
            ["daily", "reply"] => Self::DailyReply,
            ["daily", "par", date] => Self::DailyPar(daily::parse_date(date)?),
            ["daily", ..] => return Err(LineError::Usage("daily reply|par YYYY-MM-DD")),
            [other, ..] => return Err(LineError::unknown("command", other)),
        }))
    }
}

impl PositionCommand {
    fn parse(words: &[&str]) -> Result<Self, LineError> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let fen = match parts.next() {
            Some(["startpos"]) => None,
            Some(["fen", fen @ ..]) => Some(fen.join(" ")),
            _ => return Err(LineError::Usage("position startpos|fen TEXT [moves MOVE...]")),
        };
        Ok(Self { fen, moves: parts.flatten().map(|&word| word.into()).collect() })
    }
}

impl Query {
    fn parse(words: &[&str]) -> Result<Self, LineError> {
        Ok(match words {
            ["gameover"] => Self::GameOver,
            ["p1turn"] => Self::FirstToMove,
            ["result"] => Self::Result,
            ["moves"] => Self::Moves,
            ["fen"] => Self::Fen,
            ["acceptsdraw", "p1"] => Self::AcceptsDraw(Seat::FIRST),
            ["acceptsdraw", "p2"] => Self::AcceptsDraw(Seat::SECOND),
            [] | ["acceptsdraw", ..] => {
                return Err(LineError::Usage(
                    "query gameover|p1turn|result|moves|fen|acceptsdraw p1|acceptsdraw p2",
                ));
            }
            _ => return Err(LineError::unknown("query", &words.join(" "))),
        })
    }
}
