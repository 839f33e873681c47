//! Computing the table by which Master places its Starchess pieces.

use std::path::PathBuf;

use starboard_engine::{Game, Kind, Level, Limits, Rules, Score, chess::Setup, computer, tuning};

use crate::{failure::Failure, files, progress};

/// No lead counts for more than this many tenths of a pawn.
const GREATEST_LEAD: i32 = 99;
/// A mate counts for this much, less the moves that it takes.
const MATE: i32 = 200;

/// Rebuild the engine to play with the new table.
#[derive(clap::Args)]
pub struct Setups {
    /// Nodes for each setup
    #[arg(long, default_value_t = 30_000, value_parser = clap::value_parser!(u64).range(1_000..))]
    nodes: u64,
    /// Write the table here, not over the engine's own
    #[arg(long)]
    output: Option<PathBuf>,
}

impl Setups {
    pub fn run(&self) -> Result<(), Failure> {
        let setups: Vec<_> = tuning::listed_setups().collect();
        let names: Vec<_> = setups.iter().map(Setup::to_string).collect();
        let (bar, mut leads) = (progress::bar(setups.len() as u64), Vec::new());
        for (setup, name) in bar.wrap_iter(setups.iter().zip(&names)) {
            let white = name.split('/').next().unwrap_or_default();
            leads.push((white, self.lead(setup).ok_or_else(|| format!("{name} got no score"))?));
        }
        bar.finish_and_clear();
        let own = || files::in_engine("chess/computer/master/setups.txt");
        files::write(&self.output.clone().unwrap_or_else(own), &leads, 120)
    }

    /// White's lead in tenths of a pawn.
    fn lead(&self, setup: &Setup) -> Option<i16> {
        let game = Game::new(Rules::new(Kind::Chess).set_up(*setup));
        let limits = Limits { nodes: Some(self.nodes), depth: None };
        let lead = match computer::think(&game, Level::Master, limits, &mut || false)?.score? {
            Score::Centipawns(lead) => {
                (lead + 5).div_euclid(10).clamp(-GREATEST_LEAD, GREATEST_LEAD)
            }
            Score::Mate(moves) => moves.signum() * MATE - moves,
        };
        lead.try_into().ok()
    }
}
