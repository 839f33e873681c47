//! Fitting the review's winning chances to the results of games between rungs.

use starboard_engine::{
    Level, Rng, Rules, Rung, Verdict,
    checkers::TableSize,
    coach::{self, Curve, Prospect},
};

use crate::{failure::Failure, files, ladder::play_out, progress};

/// One game in so many is kept out of the fit, to judge it by.
const UNSEEN: u64 = 3;
/// The calibration compares predictions with results in so many equal bands.
const BANDS: usize = 5;

/// Each game seats one rung throughout, from Normal up to the one above Sharp. Rebuild the engine
/// to use the curves.
#[derive(clap::Args)]
pub struct Chances {
    /// Games at each table
    #[arg(long, default_value_t = 1_200, value_parser = clap::value_parser!(u64).range(UNSEEN..))]
    games: u64,
    /// Positions to value in each game
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    positions: u32,
}

/// A player's prospect, and the share of the result that they went on to have.
type Sample = (Prospect, f32);

impl Chances {
    pub fn run(&self) -> Result<(), Failure> {
        let (labels, mut numbers) =
            (Curve::TABLES.map(|(kind, seats)| format!("{}-{seats}:", kind.name())), Vec::new());
        for (label, (kind, seats)) in labels.iter().zip(Curve::TABLES) {
            let rules = Rules::new(kind).at(TableSize::new(seats).unwrap_or_default());
            let (mut seen, mut unseen) = (Vec::new(), Vec::new());
            let bar = progress::bar(self.games);
            for seed in bar.wrap_iter(0..self.games) {
                if seed % UNSEEN == 0 { &mut unseen } else { &mut seen }
                    .extend(self.sample(rules, seed)?);
            }
            bar.finish_and_clear();
            let curve = fit(&seen);
            println!("{label} {:?}\n{}", curve.0, calibration(curve, &unseen));
            numbers.extend(curve.0.map(|number| (label.as_str(), number)));
        }
        files::write(&files::in_engine("coach/chances.txt"), &numbers, 5)
    }

    fn sample(&self, rules: Rules, seed: u64) -> Result<Vec<Sample>, Failure> {
        let rng = &mut Rng::new(!seed);
        let [normal, sharp] =
            [Level::Normal, Level::Sharp].map(|it| Rung::of(rules.kind, it).number());
        let rungs: Vec<_> =
            (normal..=sharp + 1).filter_map(|it| Rung::new(rules.kind, it)).collect();
        let rung = rng.pick(&rungs).ok_or("there is no rung to play")?;
        let game = play_out(rules, seed, |_| rung)?;
        let winners = game.outcome().ok_or("a game did not end")?.winners;
        let sample = |_| {
            let (mut then, index) = (game.clone(), rng.below(game.moves().len() as u32) as usize);
            then.truncate(index + 1);
            let seat = game.positions()[index].turn();
            let share = if game.verdict(seat, winners) == Verdict::Lost {
                0.0
            } else {
                1.0 / winners.count() as f32
            };
            Some((Prospect::new(then.position(), seat, coach::value_of_last_move(&then)?), share))
        };
        Ok((0..self.positions).filter_map(sample).collect())
    }
}

/// The mean squared miss, which is the Brier score.
fn error(curve: Curve, samples: &[Sample]) -> f32 {
    let miss = |&(prospect, share): &Sample| (curve.chances(prospect) - share).powi(2);
    samples.iter().map(miss).sum::<f32>() / samples.len() as f32
}

/// Moves one number at a time while that helps, in ever smaller strides.
fn fit(samples: &[Sample]) -> Curve {
    const LEAST_SCALE: i16 = 30;
    let mut best = Curve([0, 0, 400, 400, 0]);
    for stride in [64, 16, 4, 1] {
        loop {
            let nudged = |(nth, sign): (usize, i16)| {
                let mut curve = best;
                curve.0[nth] = curve.0[nth].saturating_add(sign * stride);
                curve
            };
            let neighbours = (0..best.0.len()).flat_map(|nth| [(nth, 1), (nth, -1)]).map(nudged);
            let sound = neighbours.filter(|curve| curve.0[2].min(curve.0[3]) >= LEAST_SCALE);
            match sound.min_by(|&a, &b| error(a, samples).total_cmp(&error(b, samples))) {
                Some(next) if error(next, samples) < error(best, samples) - 1e-6 => best = next,
                _ => break,
            }
        }
    }
    best
}

fn calibration(curve: Curve, samples: &[Sample]) -> String {
    let mut bands = [(0.0, 0.0, 0.0); BANDS];
    for &(prospect, share) in samples {
        let chances = curve.chances(prospect);
        let (count, predicted, scored) =
            &mut bands[((chances * BANDS as f32) as usize).min(BANDS - 1)];
        (*count, *predicted, *scored) = (*count + 1.0, *predicted + chances, *scored + share);
    }
    let row = |&(count, predicted, scored): &(f32, f32, f32)| {
        format!(
            "  predicted {:>3.0}%, scored {:>3.0}%, in {count} positions\n",
            100.0 * predicted / count,
            100.0 * scored / count
        )
    };
    let rows: String = bands.iter().filter(|band| band.0 > 0.0).map(row).collect();
    let gap: f32 = bands.iter().map(|(_, predicted, scored)| (predicted - scored).abs()).sum();
    format!(
        "{rows}  mean gap {:.1} points, Brier score {:.3}",
        100.0 * gap / samples.len() as f32,
        error(curve, samples)
    )
}

#[cfg(test)]
mod tests {
    use starboard_engine::Kind;

    use super::*;

    #[test]
    fn the_fit_finds_the_curve_that_the_results_came_from() {
        let (truth, start) = (Curve([50, 50, 250, 250, 0]), Rules::new(Kind::Checkers).start());
        let prospects = (-40..40).map(|step| Prospect::new(&start, start.turn(), 20 * step));
        let samples: Vec<_> = prospects.map(|it| (it, truth.chances(it))).collect();
        assert!(error(fit(&samples), &samples) < 1e-4);
    }
}
