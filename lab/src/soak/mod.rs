//! Many games between computers, to find any that is illegal or stuck.

mod plan;
mod referee;
mod summary;

use starboard_engine::{computer, record};

use crate::{failure::Failure, progress};
use plan::Plan;
use summary::Summary;

/// A game with a fault is printed as a record, and the command fails.
#[derive(clap::Args)]
pub struct Soak {
    /// How many games to play
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// The number of the first game; a number gives the same game on every machine
    #[arg(long, default_value_t = 0)]
    first: u64,
}

impl Soak {
    pub fn run(&self) -> Result<(), Failure> {
        let summary = self.play();
        println!("{summary}");
        match summary.faults {
            0 => Ok(()),
            faults => Err(format!("{faults} of the games had a fault").into()),
        }
    }

    fn play(&self) -> Summary {
        let (bar, mut summary) = (progress::bar(self.games), Summary::default());
        for number in bar.wrap_iter(0..self.games).map(|nth| self.first.wrapping_add(nth)) {
            let plan = Plan::of(number);
            let mut game = plan.game.clone();
            let verdict = referee::play_out(&mut game, |game| {
                let seat = game.position().turn();
                Some(
                    computer::think(game, plan.level(seat), plan.limits(seat), &mut || false)?.best,
                )
            });
            if let Err(fault) = &verdict {
                bar.suspend(|| println!("Game {number}: {fault}\n{}", record::write(&game)));
            }
            summary.add(&plan, &game, verdict.err().as_ref());
        }
        bar.finish_and_clear();
        summary
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_game_of_a_short_soak_is_illegal_or_stuck() {
        let summary = Soak { games: 112, first: 0 }.play();
        assert_eq!(summary.faults, 0, "{summary}");
        assert!(summary.has_every_level_at_every_table(), "{summary}");
    }
}
