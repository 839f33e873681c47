//! Each rung's results against the one below, and the file that keeps them.

use std::{fmt, fs, io::ErrorKind, path::Path};

use starboard_engine::{Rung, Verdict};

use crate::{failure::Failure, files};

const HEADING: &str = "rung\twon\tdrawn\tlost\n";

/// Games by [`Verdict`].
#[derive(Clone, Copy, Default)]
pub struct Step([u64; 3]);

impl Step {
    pub fn add(&mut self, verdict: Verdict) {
        self.0[verdict as usize] += 1;
    }

    pub fn games(&self) -> u64 {
        self.0.iter().sum()
    }

    fn points(&self) -> f64 {
        self.0[Verdict::Won as usize] as f64 + self.0[Verdict::Drawn as usize] as f64 / 2.0
    }

    /// The likeliest difference in Elo. One more drawn game keeps that of a clean sweep finite.
    pub fn rating_gap(&self) -> f64 {
        400.0 * ((self.points() + 0.5) / (self.games() as f64 - self.points() + 0.5)).log10()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.games(), self.0) {
            (0, _) => Ok(()),
            (games, [won, drawn, lost]) => {
                write!(
                    f,
                    "{:.1}% in {games} games, +{won} ={drawn} -{lost}",
                    100.0 * self.points() / games as f64
                )
            }
        }
    }
}

pub struct Ledger([Step; Rung::MOST]);

impl Ledger {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text = match fs::read_to_string(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.map_err(|error| files::about(path, error))?,
        };
        let mut ledger = Self([Step::default(); Rung::MOST]);
        for (number, line) in (1..).zip(text.lines()).skip(1) {
            let fields: Option<Vec<u64>> =
                line.split_whitespace().map(|it| it.parse().ok()).collect();
            match fields.as_deref() {
                Some(&[rung, won, drawn, lost]) if (2..=Rung::MOST as u64).contains(&rung) => {
                    ledger.0[rung as usize - 1] = Step([won, drawn, lost]);
                }
                Some([]) => {}
                _ => {
                    return Err(
                        files::about(path, format!("line {number} is no rung's results")).into()
                    );
                }
            }
        }
        Ok(ledger)
    }

    pub fn write(&self, path: &Path) -> Result<(), Failure> {
        let line = |(rung, Step([won, drawn, lost])): (usize, Step)| {
            format!("{rung}\t{won}\t{drawn}\t{lost}\n")
        };
        let lines: String =
            (1..).zip(self.0).filter(|(_, step)| step.games() > 0).map(line).collect();
        Ok(fs::write(path, HEADING.to_owned() + &lines)
            .map_err(|error| files::about(path, error))?)
    }

    pub fn step(&mut self, upper: Rung) -> &mut Step {
        &mut self.0[upper.number() - 1]
    }
}

#[cfg(test)]
mod tests {
    use starboard_engine::Kind;

    use super::*;

    #[test]
    fn the_engines_ratings_are_those_of_the_kept_results() {
        for kind in Kind::BOTH {
            let mut ledger =
                Ledger::read(&files::in_lab(&format!("results/{}.tsv", kind.name()))).unwrap();
            for (lower, upper) in Rung::all(kind).zip(Rung::all(kind).skip(1)) {
                let gap = f64::from(upper.rating() - lower.rating());
                assert!((gap - ledger.step(upper).rating_gap()).abs() <= 10.0, "{upper}");
            }
        }
    }

    #[test]
    fn three_points_in_four_are_190_elo() {
        assert_eq!(Step([280, 40, 80]).rating_gap().round(), 190.0);
    }
}
