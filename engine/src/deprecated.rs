//! Released names, kept so that programs written with them still compile.
#![allow(deprecated)]

use crate::{
    Game,
    coach::{Exercise, Feedback},
};

/// Now [`Rng`](crate::Rng).
#[deprecated(note = "renamed to `Rng`")]
pub type Dice = crate::Rng;

/// Now [`SearchResult`](crate::SearchResult).
#[deprecated(note = "renamed to `SearchResult`")]
pub type Thought<M> = crate::SearchResult<M>;

/// Now [`Feedback`].
#[deprecated(note = "renamed to `Feedback`")]
pub type Progress = Feedback;

impl Exercise {
    /// Now [`Exercise::feedback`].
    #[deprecated(note = "renamed to `feedback`")]
    pub fn progress(&self, game: &Game) -> Feedback {
        self.feedback(game)
    }
}

/// Now [`Request`](crate::protocol::Request), which has the same lines.
#[deprecated(note = "use `protocol::Request`")]
#[allow(missing_docs, reason = "each stands for the request that it names")]
pub mod client {
    use crate::{Game, Level, Rung, Seat, daily::Date, protocol::Request};

    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Answer {
        Move(String),
        Draw(bool),
        Line(String),
        Error(String),
    }

    pub fn ask_move(game: &Game, level: Level) -> Vec<String> {
        let mut lines = Request::Move(game.clone(), Rung::of(game.kind(), level)).lines();
        lines.retain(|line| !line.starts_with("setoption name Rung"));
        lines
    }

    pub fn ask_daily_reply(game: &Game) -> Vec<String> {
        Request::DailyReply(game.clone()).lines()
    }

    pub fn ask_par(date: Date) -> Vec<String> {
        Request::Par(date).lines()
    }

    pub fn ask_advice(game: &Game) -> Vec<String> {
        Request::Advice(game.clone()).lines()
    }

    pub fn ask_judgement(game: &Game, index: usize) -> Vec<String> {
        Request::Judgement(game.branch(index + 1)).lines()
    }

    pub fn ask_draw(game: &Game, seat: Seat) -> Vec<String> {
        Request::Draw(game.clone(), seat).lines()
    }

    pub fn read(line: &str) -> Option<Answer> {
        Some(match line.split_once(' ')? {
            ("bestmove", mv) => Answer::Move(mv.into()),
            ("response", text) => text.parse().map_or(Answer::Line(text.into()), Answer::Draw),
            ("info", rest) => Answer::Error(rest.strip_prefix("string error: ")?.into()),
            _ => return None,
        })
    }
}
