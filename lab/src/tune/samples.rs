//! The positions to learn from, and the file that keeps them between runs.

use std::{
    fmt,
    fs::File,
    io::{self, Write},
    path::Path,
};

use starboard_engine::{
    Kind, Move, Position, Rules,
    tuning::{self, Model},
};

use crate::{failure::Failure, files};

/// A position, and what its evaluation should have predicted for the side to move: its expected
/// score in Starchess, and moves in Star Checkers.
pub struct Sample {
    pub position: Position,
    pub target: f32,
    /// If given, the target is instead how much better the first of these moves is than the second.
    pub contrast: Option<[Move; 2]>,
}

impl Sample {
    /// The positions whose evaluations the prediction adds up, each with its sign.
    pub fn positions(&self) -> Vec<(Position, f32)> {
        let Some(moves) = self.contrast else { return vec![(self.position, 1.0)] };
        moves.iter().flat_map(|&mv| self.position.play(mv)).zip([1.0, -1.0]).collect()
    }

    /// The weights that the prediction adds up, and how many times each.
    pub fn features(&self) -> Vec<(u16, f32)> {
        let (seat, mut terms) = (self.position.turn(), Vec::new());
        for (next, sign) in self.positions() {
            terms.extend(
                tuning::features(&next, seat).iter().map(|&(weight, times)| (weight, sign * times)),
            );
        }
        terms.sort_unstable_by_key(|&(weight, _)| weight);
        let net = terms
            .chunk_by(|a, b| a.0 == b.0)
            .map(|same| (same[0].0, same.iter().map(|term| term.1).sum()));
        net.filter(|&(_, times)| times != 0.0).collect()
    }
}

/// The target, the position and any moves, between tabs.
impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.4}\t{}", self.target, self.position)?;
        self.contrast.iter().flatten().try_for_each(|mv| write!(f, "\t{mv}"))
    }
}

/// Every sample so far, oldest first.
pub struct Samples {
    all: Vec<Sample>,
    /// One sample a line.
    file: Option<File>,
}

impl Samples {
    pub fn open(model: Model, path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self { all: Vec::new(), file: None }) };
        let about = |error| files::about(path, error);
        let file =
            File::options().read(true).append(true).create(true).open(path).map_err(about)?;
        let text = io::read_to_string(&file).map_err(about)?;
        let read = |(number, line)| {
            parse(model, line)
                .ok_or_else(|| files::about(path, format!("line {number} is no sample")))
        };
        Ok(Self {
            all: (1..).zip(text.lines()).map(read).collect::<Result<_, _>>()?,
            file: Some(file),
        })
    }

    pub fn add(&mut self, samples: Vec<Sample>) -> io::Result<()> {
        if let Some(file) = &mut self.file {
            let line = |sample: &Sample| format!("{sample}\n");
            file.write_all(samples.iter().map(line).collect::<String>().as_bytes())?;
        }
        self.all.extend(samples);
        Ok(())
    }

    pub fn latest(&self, count: usize) -> &[Sample] {
        &self.all[self.all.len().saturating_sub(count)..]
    }
}

pub fn parse(model: Model, line: &str) -> Option<Sample> {
    let (kind, players) = match model {
        Model::Chess => (Kind::Chess, 2..=2),
        Model::Duel => (Kind::Checkers, 2..=2),
        Model::Crowd => (Kind::Checkers, 3..=6),
        Model::Race => (Kind::Checkers, 1..=1),
    };
    let mut fields = line.split('\t');
    let (target, position) = fields.next().zip(fields.next())?;
    let position = Rules::new(kind).parse(position).ok()?;
    let target = target.parse().ok().filter(|target: &f32| target.is_finite())?;
    let moves: Vec<_> = fields.map(|mv| position.parse_move(mv).ok()).collect::<Option<_>>()?;
    let contrast = if moves.is_empty() { None } else { Some(moves.try_into().ok()?) };
    players.contains(&position.players()).then_some(Sample { position, target, contrast })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_of_another_model_is_refused() {
        assert!(parse(Model::Duel, "0.5\t1/121 1").is_some());
        assert!(parse(Model::Race, "0.5\t1/121 1").is_none());
        assert!(parse(Model::Chess, "0.5\t1/121 1").is_none());
    }
}
