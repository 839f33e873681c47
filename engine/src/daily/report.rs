//! A daily result as friends send it to each other.

use std::{fmt, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};

use super::{DailyError, Date, parse_date, red_moves, replay, score};
use crate::{Game, Move, checkers};

/// The most characters of a player's name that a report carries.
pub const NAME_LENGTH: usize = 24;
const LOSS: &str = "x";

/// One player's try at one day. Reading it from text replays it, so its score is always true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    date: Date,
    name: String,
    score: Option<u32>,
    moves: Vec<Move>,
}

impl Report {
    /// The report of a daily game. One that Red has not won counts as lost.
    pub fn of(game: &Game, name: &str) -> Option<Self> {
        let name: String = name.chars().filter(|c| !c.is_control()).take(NAME_LENGTH).collect();
        Some(Self {
            date: super::date_of(game)?,
            name: name.trim().into(),
            score: score(game),
            moves: red_moves(game).collect(),
        })
    }

    /// The day that was played.
    pub const fn date(&self) -> Date {
        self.date
    }

    /// Who played; it may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Red's moves to win, or `None` for a loss.
    pub const fn score(&self) -> Option<u32> {
        self.score
    }

    /// The moves that Red chose.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

/// `DATE.SCORE.CODE`. The code holds the name's length in bytes, the name, two holes for each
/// move, and a closing 255, without which a link that was cut short could pass for a loss.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let holes = self.moves.iter().flat_map(|mv| match mv {
            Move::Checkers(checkers::Move::Marble { from, to }) => [from.number(), to.number()],
            _ => [0, 0],
        });
        let name = [self.name.len() as u8].into_iter().chain(self.name.bytes());
        let code = BASE64.encode(name.chain(holes).chain([u8::MAX]).collect::<Vec<_>>());
        let score = self.score.map_or_else(|| LOSS.into(), |score| score.to_string());
        write!(f, "{}.{score}.{code}", self.date)
    }
}

impl FromStr for Report {
    type Err = DailyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [date, claimed, code] = *text.splitn(3, '.').collect::<Vec<_>>() else {
            return Err(DailyError::Damaged);
        };
        let claimed = match claimed {
            LOSS => None,
            number => Some(number.parse().map_err(|_| DailyError::Damaged)?),
        };
        let bytes = BASE64.decode(code).map_err(|_| DailyError::Damaged)?;
        let (name, holes) = unpack(&bytes).ok_or(DailyError::Damaged)?;
        let moves = holes.iter().map(|holes| match holes {
            [0, 0] => Move::PASS.to_string(),
            [from, to] => format!("{from}-{to}"),
        });
        let game = replay(parse_date(date)?, moves)?;
        let report = Self::of(&game, name).ok_or(DailyError::Damaged)?;
        if report.score != claimed {
            let [claimed, actual] = [claimed, report.score].map(|score| match score {
                Some(moves) => format!("a win in {moves}"),
                None => "no win".into(),
            });
            return Err(DailyError::WrongScore { claimed, actual });
        }
        Ok(report)
    }
}

fn unpack(bytes: &[u8]) -> Option<(&str, &[[u8; 2]])> {
    let [length, rest @ .., u8::MAX] = bytes else { return None };
    let (name, holes) = rest.split_at_checked((*length).into())?;
    let (pairs, []) = holes.as_chunks() else { return None };
    Some((str::from_utf8(name).ok()?, pairs))
}
