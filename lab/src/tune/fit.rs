//! Ridge regression of the weights on the samples, by Adam.
//!
//! A weight is its prior, plus an offset of its own, plus one for each of its families. Offsets
//! are penalised, a family's least, so a weight that the samples rarely touch follows its kin.

use std::collections::HashMap;

use starboard_engine::{
    Rng,
    tuning::{Model, Term},
};

use super::{adam::Adam, samples::Sample};

const BATCH: usize = 2_048;
const STEPS: usize = 4_000;
/// The latest of every so many samples are kept out of the fit, to judge it by.
pub const UNSEEN: usize = 25;
/// A family's offset is penalised this many times less than a weight's own.
const FAMILY_LICENCE: f32 = 20.0;
/// A larger miss counts no more than this, since it is more likely an accident than a lesson.
const GREATEST_MISS: f32 = 1.5;

/// The score that a Starchess player can expect with a lead of `pawns`.
pub fn expected_score(pawns: f32) -> f32 {
    1.0 / (1.0 + (-pawns / 2.0).exp())
}

/// By how much the prediction from `evaluation` exceeds `target`, and how fast it grows with it.
pub fn miss(model: Model, evaluation: f32, target: f32) -> (f32, f32) {
    if model == Model::Chess {
        let score = expected_score(evaluation);
        (score - target, score * (1.0 - score) / 2.0)
    } else {
        (evaluation - target, 1.0)
    }
}

/// How the error grows with `evaluation`.
pub fn slope(model: Model, evaluation: f32, target: f32) -> f32 {
    let (miss, growth) = miss(model, evaluation, target);
    miss.clamp(-GREATEST_MISS, GREATEST_MISS) * growth
}

struct Row {
    features: Vec<(u16, f32)>,
    target: f32,
}

impl Row {
    fn evaluate(&self, weights: &[f32]) -> f32 {
        self.features.iter().map(|&(weight, times)| weights[usize::from(weight)] * times).sum()
    }
}

/// Weights being fitted, in pawns or moves.
pub struct Fit {
    model: Model,
    /// For each weight, its prior and which offsets it adds. Its own has its own number.
    recipes: Vec<(f32, Vec<usize>)>,
    offsets: Vec<f32>,
    unseen: Vec<Row>,
}

/// The weights that best predict `samples`, if there are enough of those.
pub fn fit(model: Model, samples: &[Sample], rng: &mut Rng) -> Option<Fit> {
    let row = |sample: &Sample| Row { features: sample.features(), target: sample.target };
    let mut rows: Vec<_> = samples.iter().map(row).collect();
    let unseen = rows.split_off(rows.len() - rows.len() / UNSEEN);
    let mut fit = Fit::new(model, unseen);
    (!fit.unseen.is_empty()).then(|| {
        if model != Model::Chess {
            fit.calibrate(&rows);
        }
        fit.descend(&rows, rng);
        fit
    })
}

impl Fit {
    fn new(model: Model, unseen: Vec<Row>) -> Self {
        let (terms, mut numbers) = (model.terms(), HashMap::new());
        let recipe = |(own, term): (usize, &Term)| {
            let families = term.families.iter().map(|&family| {
                let next = terms.len() + numbers.len();
                *numbers.entry((term.label, family)).or_insert(next)
            });
            (f32::from(term.prior) / model.unit() as f32, families.chain([own]).collect())
        };
        let recipes = terms.iter().enumerate().map(recipe).collect();
        Self { model, recipes, offsets: vec![0.0; terms.len() + numbers.len()], unseen }
    }

    /// The weights as the engine reads them.
    pub fn weights(&self) -> Vec<i16> {
        self.exact()
            .iter()
            .map(|weight| (weight * self.model.unit() as f32).round() as i16)
            .collect()
    }

    /// The root mean square error of `weights` on the samples kept out of the fit.
    pub fn error_of(&self, weights: &[i16]) -> f32 {
        let mut exact: Vec<_> =
            weights.iter().map(|&weight| f32::from(weight) / self.model.unit() as f32).collect();
        exact.resize(self.recipes.len(), 0.0);
        let squares = self
            .unseen
            .iter()
            .map(|row| miss(self.model, row.evaluate(&exact), row.target).0.powi(2));
        (squares.sum::<f32>() / self.unseen.len() as f32).sqrt()
    }

    fn exact(&self) -> Vec<f32> {
        let total = |offsets: &[usize]| offsets.iter().map(|&nth| self.offsets[nth]).sum::<f32>();
        self.recipes.iter().map(|(prior, offsets)| prior + total(offsets)).collect()
    }

    /// Stretches and shifts the priors to fit `rows`, free of any penalty. Otherwise the offsets would
    /// have to, the commonest most, and the evaluation would come to love whatever is rare.
    fn calibrate(&mut self, rows: &[Row]) {
        let priors = self.exact();
        let has_constant =
            |row: &&Row| row.features.first().is_some_and(|&(weight, _)| weight == 0);
        let points: Vec<_> = rows
            .iter()
            .filter(has_constant)
            .map(|row| (row.evaluate(&priors), row.target))
            .collect();
        let mean = |of: &dyn Fn(f64, f64) -> f64| {
            points.iter().map(|&(x, y)| of(x.into(), y.into())).sum::<f64>() / points.len() as f64
        };
        let (guess, target) = (mean(&|x, _| x), mean(&|_, y| y));
        let stretch = mean(&|x, y| (x - guess) * (y - target)) / mean(&|x, _| (x - guess).powi(2));
        self.recipes.iter_mut().for_each(|(prior, _)| *prior *= stretch as f32);
        self.recipes[0].0 += (target - stretch * guess) as f32;
    }

    fn descend(&mut self, rows: &[Row], rng: &mut Rng) {
        // The noisier a model's targets, the heavier its penalty.
        let (penalty, rate) = match self.model {
            Model::Chess => (1.5, 0.01),
            Model::Duel => (500.0, 0.002),
            Model::Crowd => (3_000.0, 0.002),
            Model::Race => (30_000.0, 0.002),
        };
        let mut adam = Adam::new(self.offsets.len());
        for step in 0..STEPS {
            let batch = (0..BATCH).map(|_| &rows[rng.below(rows.len() as u32) as usize]);
            let gradient = self.gradient(batch, penalty / rows.len() as f32);
            let rate = rate * (1.0 - step as f32 / STEPS as f32).powi(2);
            adam.step(&mut self.offsets, &gradient, rate);
        }
    }

    /// How the penalised error of `batch` grows with each offset.
    fn gradient<'a>(&self, batch: impl Iterator<Item = &'a Row>, penalty: f32) -> Vec<f32> {
        let (weights, mut by_weight) = (self.exact(), vec![0.0; self.recipes.len()]);
        for row in batch {
            let slope = slope(self.model, row.evaluate(&weights), row.target) / BATCH as f32;
            for &(weight, times) in &row.features {
                by_weight[usize::from(weight)] += slope * times;
            }
        }
        let licence = |nth| if nth < weights.len() { 1.0 } else { FAMILY_LICENCE };
        let mut by_offset: Vec<_> =
            (0..).zip(&self.offsets).map(|(nth, offset)| offset * penalty / licence(nth)).collect();
        for ((_, offsets), slope) in self.recipes.iter().zip(by_weight) {
            offsets.iter().for_each(|&nth| by_offset[nth] += slope);
        }
        by_offset
    }
}
