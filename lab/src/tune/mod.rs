//! Tuning by self-play: play quick games, fit the weights to how they went, and repeat.

mod adam;
mod fit;
mod network;
mod samples;
mod self_play;

use std::path::PathBuf;

use clap::{ValueEnum, value_parser};
use starboard_engine::{
    Rng,
    tuning::{Model, Pupil, network::WIDTH},
};

use crate::{failure::Failure, files, progress};

/// The weights are written after every round. Rebuild the engine to play with them.
#[derive(clap::Args)]
pub struct Tune {
    /// Which evaluation
    model: Choice,
    /// How many times to play and then fit
    #[arg(long, default_value_t = 4)]
    rounds: u32,
    /// Games in each round
    #[arg(long, default_value_t = 2_000)]
    games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u64).range(100..))]
    nodes: u64,
    /// Fit to this many of the latest positions
    #[arg(long, default_value_t = 1_000_000)]
    window: usize,
    /// How many times the network of chess or duel is trained on each position
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// Start from rough guesses, not from the engine's weights
    #[arg(long)]
    fresh: bool,
    /// Keep positions in this file, and learn from those already in it too
    #[arg(long)]
    samples: Option<PathBuf>,
    /// Decides the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write the weights here, and any network beside them, not over the engine's own
    #[arg(long)]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Choice {
    /// Starchess
    Chess,
    /// Star Checkers for two
    Duel,
    /// Star Checkers for three to six
    Crowd,
    /// One army of Star Checkers on its own
    Race,
}

impl Tune {
    pub fn run(&self) -> Result<(), Failure> {
        let (model, source) = match self.model {
            Choice::Chess => (Model::Chess, "chess/computer/master/weights.txt"),
            Choice::Duel => (Model::Duel, "checkers/computer/master/duel.txt"),
            Choice::Crowd => (Model::Crowd, "checkers/computer/master/crowd.txt"),
            Choice::Race => (Model::Race, "checkers/computer/master/race.txt"),
        };
        let output = self.output.clone().unwrap_or_else(|| files::in_engine(source));
        let terms = model.terms();
        let mut weights = if self.fresh {
            terms.iter().map(|term| term.prior).collect()
        } else {
            model.weights()
        };
        let mut network = if self.fresh { Vec::new() } else { model.network() };
        let mut samples = samples::Samples::open(model, self.samples.as_deref())?;
        let rng = &mut Rng::new(self.seed);
        for round in 1..=self.rounds {
            let (pupil, bar) =
                (Pupil::with_network(model, &weights, &network), progress::bar(self.games));
            for _ in bar.wrap_iter(0..self.games) {
                samples.add(self_play::play(model, &pupil, self.nodes, rng))?;
            }
            bar.finish_and_clear();
            let latest = samples.latest(self.window);
            let fit = fit::fit(model, latest, rng).ok_or("there are too few positions to fit")?;
            let (count, before) = (latest.len(), fit.error_of(&weights));
            weights = fit.weights();
            let after = fit.error_of(&weights);
            println!(
                "round {round}: {count} positions, error on unseen ones {before:.4} -> {after:.4}"
            );
            let labels = terms.iter().map(|term| term.label);
            files::write(&output, &labels.zip(weights.iter().copied()).collect::<Vec<_>>(), 21)?;
            if let Some(trained) = network::train(model, &weights, latest, self.epochs, rng) {
                println!("round {round}: with the network {:.4}", trained.error());
                files::write(&output.with_file_name("network.txt"), &trained.weights(), WIDTH)?;
                network = trained.weights().into_iter().map(|(_, weight)| weight).collect();
            }
        }
        Ok(())
    }
}
