//! What the soak has seen, by table and level.

use std::fmt;

use starboard_engine::{Game, Level};

use super::{
    plan::{Plan, TABLES},
    referee::Fault,
};

const MIXED: usize = Level::ALL.len();

#[derive(Clone, Copy, Default)]
struct Count {
    games: u64,
    stuck: u64,
    /// In rounds.
    longest: usize,
}

#[derive(Default)]
pub struct Summary {
    counts: [[Count; MIXED + 1]; TABLES.len()],
    moves: usize,
    pub faults: u64,
}

impl Summary {
    pub fn add(&mut self, plan: &Plan, game: &Game, fault: Option<&Fault>) {
        let count = &mut self.counts[plan.table][plan.sole_level().map_or(MIXED, |it| it as usize)];
        count.games += 1;
        count.stuck += u64::from(fault == Some(&Fault::Stuck));
        count.longest = count.longest.max(game.moves().len().div_ceil(game.start().players()));
        self.moves += game.moves().len();
        self.faults += u64::from(fault.is_some());
    }

    #[cfg(test)]
    pub fn has_every_level_at_every_table(&self) -> bool {
        self.counts.iter().all(|row| row[..MIXED].iter().all(|count| count.games > 0))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:28}", "games/stuck/most rounds")?;
        for name in Level::ALL.map(Level::name).into_iter().chain(["Mixed"]) {
            write!(f, "{name:>12}")?;
        }
        for (table, row) in TABLES.iter().zip(&self.counts) {
            write!(f, "\n{table:28}")?;
            for Count { games, stuck, longest } in row {
                write!(f, "{:>12}", format!("{games}/{stuck}/{longest}"))?;
            }
        }
        let games: u64 = self.counts.as_flattened().iter().map(|count| count.games).sum();
        write!(f, "\n{games} games, {} single moves, {} faults", self.moves, self.faults)
    }
}
