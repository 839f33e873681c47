//! The Daily Opening, compared with everybody.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use starboard_engine::daily::Finish;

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
    /// How many of those played it out, and ended each number of moves short.
    #[serde(default)]
    pub margins: BTreeMap<u32, u32>,
    /// The result of the key that asked, if it has one.
    pub you: Option<Placing>,
}

/// One result among the day's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    /// The moves to win, or `None` for a loss.
    pub score: Option<u32>,
    /// The moves that a loss was short by, unless it was resigned.
    #[serde(default)]
    pub margin: Option<u32>,
    /// From 1. Equal scores share one.
    pub rank: u32,
}

impl Standings {
    /// How many ended in each way, the best first.
    pub fn finishes(&self) -> impl Iterator<Item = (Finish, u32)> {
        let wins = self.wins.iter().map(|(&moves, &players)| (Finish::Won(moves), players));
        let short = self.margins.iter().map(|(&moves, &players)| (Finish::Short(moves), players));
        let gave_up = self.margins.values().fold(self.losses, |rest, &it| rest.saturating_sub(it));
        wins.chain(short).chain([(Finish::GaveUp, gave_up)])
    }

    /// Counts so many more `players` who ended so.
    pub fn add(&mut self, finish: Finish, players: u32) {
        self.players += players;
        self.losses += if finish.score().is_some() { 0 } else { players };
        match finish {
            Finish::Won(moves) => *self.wins.entry(moves).or_default() += players,
            Finish::Short(moves) => *self.margins.entry(moves).or_default() += players,
            Finish::GaveUp => {}
        }
    }

    /// Where `finish` stands among these results.
    pub fn placing(&self, finish: Finish) -> Placing {
        let better = self.finishes().filter(|&(other, _)| other < finish);
        let rank = 1 + better.map(|(_, players)| players).sum::<u32>();
        Placing { score: finish.score(), margin: finish.margin(), rank }
    }
}
