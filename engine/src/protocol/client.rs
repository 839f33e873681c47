//! The asking side of the protocol: lines that put a question about a game, and their answers.

use crate::{Game, Level, Seat, daily::Date, text::join};

/// An answer that [`read`] found among the engine's lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The move chosen, in the protocol's form.
    Move(String),
    /// Whether the draw is accepted.
    Draw(bool),
    /// The moves of a line, in the protocol's form.
    Line(String),
    /// The engine refused the question.
    Error(String),
}

/// Lines that ask for the move of `level` at the end of `game`.
pub fn ask_move(game: &Game, level: Level) -> Vec<String> {
    [describe(game), vec![format!("setoption name Level value {level}"), "go".into()]].concat()
}

/// Lines that ask for the daily opponent's move at the end of `game`.
pub fn ask_daily_reply(game: &Game) -> Vec<String> {
    [describe(game), vec!["daily reply".into()]].concat()
}

/// Lines that ask for Red's moves in the par of `date`.
pub fn ask_par(date: Date) -> Vec<String> {
    vec![format!("daily par {date}")]
}

/// Lines that ask whether the computer in `seat` takes a draw at the end of `game`.
pub fn ask_draw(game: &Game, seat: Seat) -> Vec<String> {
    [describe(game), vec![format!("query acceptsdraw p{}", seat.number())]].concat()
}

fn describe(game: &Game) -> Vec<String> {
    let dead_pawns =
        game.start().as_chess().map(|position| position.dead_pawns()).unwrap_or_default();
    vec![
        "uginewgame".into(),
        format!("setoption name Game value {}", game.kind().name()),
        format!("setoption name DeadPawns value {}", dead_pawns.name()),
        format!("setoption name Seed value {}", game.seed),
        format!("position fen {} moves {}", game.start(), join(game.moves(), " ")),
    ]
}

/// The answer that `line` gives, if it gives one.
pub fn read(line: &str) -> Option<Answer> {
    match line.split_once(' ')? {
        ("bestmove", mv) => Some(Answer::Move(mv.into())),
        ("response", text) => {
            Some(text.parse().map_or_else(|_| Answer::Line(text.into()), Answer::Draw))
        }
        ("info", rest) => {
            rest.strip_prefix("string error: ").map(|cause| Answer::Error(cause.into()))
        }
        _ => None,
    }
}
