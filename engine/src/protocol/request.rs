//! Questions for the computer and its answers, and the protocol's lines that write them.

use std::collections::BTreeMap;

use super::info;
use crate::{
    Game, Kind, Level, Move, Rung, SearchResult, Seat,
    coach::{Advice, Judgement},
    daily::{self, Date},
    rules::HOUSE_RULES,
    text::{excerpt, join},
};

/// Milliseconds after which a slow device gives the lines that it has.
const LONGEST_WAIT: u64 = 6_000;

/// A question for the computer. Those with a game are about its last position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// The move of this rung.
    Move(Game, Rung),
    /// The daily opponent's move.
    DailyReply(Game),
    /// Whether the computer in this seat takes a draw.
    Draw(Game, Seat),
    /// Master's move, and its value.
    Advice(Game),
    /// How good the last move was.
    Judgement(Game),
    /// That day's par.
    Par(Date),
    /// So many of Master's best lines, found within so many nodes.
    Lines(Game, usize, u64),
}

/// The answer to a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// A legal move.
    Move(Move),
    /// Whether the draw is taken.
    Draw(bool),
    /// The best move, and what it is worth.
    Advice(Move, Advice),
    /// The move beside the best one.
    Judgement(Judgement),
    /// The whole game of the par.
    Par(Box<Game>),
    /// The best first.
    Lines(Vec<SearchResult<Move>>),
}

/// Why a [`Request`] has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum RequestError {
    #[error("{0}")]
    Refused(String),
    #[error("{0} is no answer to what was asked")]
    Unreadable(String),
}

impl Request {
    /// The lines that ask it.
    pub fn lines(&self) -> Vec<String> {
        let (game, question) = match self {
            Self::Move(game, rung) => (game, search_as(*rung, 1, "go".into())),
            Self::Lines(game, count, nodes) => {
                let go = format!("go nodes {nodes} movetime {LONGEST_WAIT}");
                (game, search_as(Rung::of(game.kind(), Level::Master), *count, go))
            }
            Self::DailyReply(game) => (game, vec!["daily reply".into()]),
            Self::Draw(game, seat) => (game, vec![format!("query acceptsdraw p{}", seat.number())]),
            Self::Advice(game) => (game, vec!["coach advise".into()]),
            Self::Judgement(game) => (game, vec!["coach judge".into()]),
            Self::Par(date) => return vec![format!("daily par {date}")],
        };
        let mut options = game.start().rules().options();
        // The position tells the size of its own table.
        options.retain(|&(name, _)| {
            name != "Players" && (name != HOUSE_RULES || game.kind() == Kind::Checkers)
        });
        options.push(("Seed", game.seed.to_string()));
        let set = |(name, value)| format!("setoption name {name} value {value}");
        let position = format!("position fen {} moves {}", game.start(), join(game.moves(), " "));
        let setting = options.into_iter().map(set).chain([position]);
        ["uginewgame".into()].into_iter().chain(setting).chain(question).collect()
    }

    /// The answer that the engine's `lines` give, unless they are only progress so far.
    pub fn read(&self, lines: &[String]) -> Option<Result<Response, RequestError>> {
        lines.iter().find_map(|line| match line.split_once(' ')? {
            ("bestmove" | "response", text) => Some(
                self.response(text, lines).ok_or_else(|| RequestError::Unreadable(excerpt(text))),
            ),
            ("info", rest) => {
                Some(Err(RequestError::Refused(rest.strip_prefix("string error: ")?.into())))
            }
            _ => None,
        })
    }

    fn response(&self, text: &str, lines: &[String]) -> Option<Response> {
        Some(match self {
            Self::Move(game, _) | Self::DailyReply(game) => {
                Response::Move(game.position().parse_move(text).ok()?)
            }
            Self::Draw(..) => Response::Draw(text.parse().ok()?),
            Self::Advice(game) => {
                let advice: Advice = text.parse().ok()?;
                Response::Advice(game.position().parse_move(&advice.best).ok()?, advice)
            }
            Self::Judgement(_) => Response::Judgement(text.parse().ok()?),
            Self::Lines(game, ..) => {
                let reports = lines.iter().filter_map(|line| info::read(line, game.position()));
                // A later report of a rank takes the place of the earlier.
                Response::Lines(reports.collect::<BTreeMap<_, _>>().into_values().collect())
            }
            Self::Par(date) => Response::Par(daily::replay(*date, text.split(' ')).ok()?.into()),
        })
    }
}

fn search_as(rung: Rung, lines: usize, go: String) -> Vec<String> {
    let number = if rung.named().is_some() { 0 } else { rung.number() };
    vec![
        format!("setoption name MultiPV value {lines}"),
        format!("setoption name Rung value {number}"),
        format!("setoption name Level value {}", rung.level()),
        go,
    ]
}
