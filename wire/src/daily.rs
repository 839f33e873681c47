//! The Daily Opening, compared with everybody.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// For how many days after its date a result is taken.
pub const DAYS_OPEN: i64 = 7;

/// A try, for the server to score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// Red's moves after the opening.
    pub moves: Vec<String>,
    /// Whether Red gave up after them, if they do not end the game.
    #[serde(default)]
    pub resigned: bool,
}

/// How everybody did on one day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    /// How many have a result.
    pub players: u32,
    /// How many won in each number of moves.
    pub wins: BTreeMap<u32, u32>,
    /// How many did not win.
    pub losses: u32,
    /// The result of the key that asked, if it has one.
    pub you: Option<Placing>,
}

/// One result among the day's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    /// The moves to win, or `None` for a loss.
    pub score: Option<u32>,
    /// From 1. Equal scores share one.
    pub rank: u32,
}

impl Standings {
    /// Where `score` stands among these results.
    pub fn placing(&self, score: Option<u32>) -> Placing {
        let better = self.wins.range(..score.unwrap_or(u32::MAX));
        Placing { score, rank: 1 + better.map(|(_, players)| players).sum::<u32>() }
    }
}
