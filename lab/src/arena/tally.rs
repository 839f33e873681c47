//! The challenger's results, and how far they can be trusted.

use std::fmt;

use starboard_engine::{Game, Seat};

/// Standard deviations on either side of a 95% interval.
const Z: f64 = 1.96;

#[derive(Default)]
pub struct Tally {
    /// Its share of each game, opening by opening.
    openings: Vec<Vec<f64>>,
    /// How many moves it made in each game that it won, the opening's included.
    winning_moves: Vec<usize>,
}

impl Tally {
    /// Counts a finished game with the challenger in `seat`. The first seat begins a new opening.
    pub fn add(&mut self, game: &Game, seat: Seat) {
        let winners =
            game.outcome().map(|outcome| outcome.winners).filter(|all| all.contains(seat));
        let share = winners.map_or(0.0, |winners| 1.0 / winners.iter().count() as f64);
        match self.openings.last_mut() {
            Some(opening) if seat != Seat::FIRST => opening.push(share),
            _ => self.openings.push(vec![share]),
        }
        if share == 1.0 {
            let before_moves = &game.positions()[..game.moves().len()];
            self.winning_moves
                .push(before_moves.iter().filter(|before| before.turn() == seat).count());
        }
    }

    fn shares(&self) -> impl Iterator<Item = f64> {
        self.openings.iter().flatten().copied()
    }

    /// The score and its 95% interval.
    ///
    /// It is Wilson's interval, which stays honest near 0 and 1. Draws and paired openings make
    /// results vary less than tosses of a coin, so it is taken over as many tosses as would vary
    /// as much as the openings' means did.
    fn score(&self) -> [f64; 3] {
        let (games, openings) = (self.shares().count() as f64, self.openings.len() as f64);
        let score = mean(self.shares());
        let deviations =
            self.openings.iter().map(|shares| (mean(shares.iter().copied()) - score).powi(2));
        let variance = mean(deviations) / (openings - 1.0);
        let tosses = if variance > 0.0 { score * (1.0 - score) / variance } else { games };
        let pull = Z * Z / tosses;
        let reach = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
        let [low, high] = [-reach, reach].map(|side| (score + pull / 2.0 + side) / (1.0 + pull));
        [score, low.max(0.0), high]
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, wins) = (self.shares().count(), self.winning_moves.len());
        let losses = self.shares().filter(|&share| share == 0.0).count();
        let [score, low, high] = self.score().map(|share| 100.0 * share);
        write!(f, "{games} games, +{wins} ={} -{losses}: ", games - wins - losses)?;
        write!(f, "{score:.1}% (95% interval {low:.1} to {high:.1})")?;
        let moves = || self.winning_moves.iter();
        if let Some((fewest, most)) = moves().min().zip(moves().max()) {
            let average = mean(moves().map(|&moves| moves as f64));
            write!(f, ", wins in {average:.1} moves ({fewest} to {most})")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(openings: &[([f64; 2], usize)]) -> [i32; 3] {
        let openings =
            openings.iter().flat_map(|&(pair, times)| vec![pair.to_vec(); times]).collect();
        Tally { openings, ..Tally::default() }.score().map(|share| (1000.0 * share).round() as i32)
    }

    #[test]
    fn a_clean_sweep_still_leaves_doubt() {
        assert_eq!(interval(&[([1.0, 1.0], 50)]), [1000, 963, 1000]);
        assert_eq!(interval(&[([0.0, 0.0], 50)]), [0, 0, 37]);
    }

    #[test]
    fn openings_that_cancel_out_narrow_the_interval() {
        let [_, lopsided, _] = interval(&[([1.0, 1.0], 25), ([0.0, 0.0], 25)]);
        let [score, balanced, _] = interval(&[([1.0, 1.0], 5), ([0.0, 0.0], 5), ([1.0, 0.0], 40)]);
        assert_eq!((score, lopsided, balanced), (500, 365, 438));
    }
}
