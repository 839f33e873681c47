//! Playing each rung against the one below, and fitting their ratings to the results.

mod ledger;

use std::path::PathBuf;

use starboard_engine::{Game, Kind, Rng, Rules, Rung, Seat, Verdict, computer};

use crate::{failure::Failure, files, progress, random_move::play_at_random};
use ledger::Ledger;

/// The rating of the lowest rung.
const BOTTOM: f64 = 300.0;

/// Results are kept as they come, so a run can be stopped and another goes on from there. Rebuild
/// the engine to use the ratings.
#[derive(clap::Args)]
pub struct Ladder {
    /// checkers or chess
    #[arg(value_parser = crate::arena::kind)]
    game: Kind,
    /// Play until each step has this many games
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// Only these rungs play the one below
    #[arg(long, value_delimiter = ',')]
    rungs: Vec<usize>,
    /// Forget their results first, as after a change to how they play
    #[arg(long)]
    fresh: bool,
    /// Keep the results here, and leave the engine's ratings alone
    #[arg(long)]
    results: Option<PathBuf>,
}

impl Ladder {
    pub fn run(&self) -> Result<(), Failure> {
        let name = self.game.name();
        let path =
            self.results.clone().unwrap_or_else(|| files::in_lab(&format!("results/{name}.tsv")));
        let mut ledger = Ledger::read(&path)?;
        let steps = Rung::all(self.game).zip(Rung::all(self.game).skip(1));
        for (lower, upper) in
            steps.filter(|(_, it)| self.rungs.is_empty() || self.rungs.contains(&it.number()))
        {
            if self.fresh {
                *ledger.step(upper) = Default::default();
            }
            let bar = progress::bar(self.games).with_message(upper.to_string());
            for number in ledger.step(upper).games()..self.games {
                ledger.step(upper).add(play(number, upper, lower)?);
                ledger.write(&path)?;
                bar.set_position(number);
            }
            bar.finish_and_clear();
        }
        let (mut rating, mut ratings) = (BOTTOM, Vec::new());
        for rung in Rung::all(self.game) {
            let step = ledger.step(rung);
            rating += step.rating_gap();
            ratings.push(("ratings", (rating / 10.0).round() as i16 * 10));
            println!("{:>2} {:<8}{rating:>6.0}  {step}", rung.number(), rung.to_string());
        }
        match self.results {
            Some(_) => Ok(()),
            None => {
                files::write(&files::in_engine(&format!("ladder/{name}.txt")), &ratings, Rung::MOST)
            }
        }
    }
}

/// How the game with this `number` goes for `upper`. Each opening is played from both sides.
fn play(number: u64, upper: Rung, lower: Rung) -> Result<Verdict, Failure> {
    let (seat, seed) =
        (Seat::FIRST.after(number as usize % 2, 2), 1_000 * upper.number() as u64 + number / 2);
    let game =
        play_out(Rules::new(upper.kind()), seed, |it| if it == seat { upper } else { lower })?;
    Ok(game.verdict(seat, game.outcome().ok_or("a game did not end")?.winners))
}

/// A whole game between the rung of each seat: of Starchess from a random setup, and of Star
/// Checkers after one random move each.
pub fn play_out(rules: Rules, seed: u64, rung: impl Fn(Seat) -> Rung) -> Result<Game, Failure> {
    let (mut game, rng) = (Game::new(rules.random_start(seed)), &mut Rng::new(seed));
    game.seed = seed;
    for _ in (0..game.start().players()).filter(|_| rules.kind == Kind::Checkers) {
        play_at_random(&mut game, 1, rng);
    }
    while game.outcome().is_none() {
        game.play(
            computer::choose_as(&game, rung(game.position().turn())).ok_or("there is no move")?,
        )?;
    }
    Ok(game)
}
