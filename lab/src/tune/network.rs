//! Training a network, by Adam, on what the fitted weights still get wrong.

use starboard_engine::{
    Position, Rng,
    tuning::{
        self, Model,
        network::{GREATEST_OUTPUT, ONE, OUTPUT_UNIT, WIDTH},
    },
};

use super::{
    adam::Adam,
    fit::{self, UNSEEN},
    samples::Sample,
};

const BATCH: usize = 2_048;
/// How hard the weights are drawn towards zero.
const DECAY: f32 = 0.1;
/// The rows of the two views' outputs and of the biases come before those of the inputs.
const BIASES: usize = 2;
const FIRST_INPUT: usize = 3;

type Sums = [f32; WIDTH];

/// One position's part in a prediction.
struct Part {
    views: [Box<[u16]>; 2],
    /// Whether its mover is the sample's, as 1 or -1.
    sign: f32,
}

struct Row {
    /// What the weights predict, in pawns or moves.
    sum: f32,
    parts: Vec<Part>,
    target: f32,
}

/// A network being trained.
pub struct Network {
    model: Model,
    rows: Vec<Sums>,
    unseen: Vec<Row>,
}

/// The network that best corrects `weights` on `samples`, if the model has one.
pub fn train(
    model: Model,
    weights: &[i16],
    samples: &[Sample],
    epochs: usize,
    rng: &mut Rng,
) -> Option<Network> {
    let twins = Some(model.twins()).filter(|twins| !twins.is_empty())?;
    let mut rows: Vec<_> = samples.iter().map(|sample| Row::of(sample, model, weights)).collect();
    let unseen = rows.split_off(rows.len() - rows.len() / UNSEEN);
    let mut small = || std::array::from_fn(|_| (rng.below(2_001) as f32 - 1_000.0) / 20_000.0);
    let mut network =
        Network { model, rows: (0..FIRST_INPUT + twins.len()).map(|_| small()).collect(), unseen };
    // Every neuron starts where it can still learn.
    network.rows[BIASES] = [0.3; WIDTH];
    network.descend(&rows, &twins, epochs * rows.len() / BATCH, rng);
    Some(network)
}

impl Row {
    fn of(sample: &Sample, model: Model, weights: &[i16]) -> Self {
        let terms = sample.features().into_iter();
        let sum: f32 = terms.map(|(nth, times)| f32::from(weights[usize::from(nth)]) * times).sum();
        let part = |(position, sign): (Position, f32)| Part {
            views: tuning::inputs(&position)
                .map(|view| view.iter().map(|&input| input as u16).collect()),
            sign: if position.turn() == sample.position.turn() { sign } else { -sign },
        };
        let parts = sample.positions().into_iter().map(part).collect();
        Self { sum: sum / model.unit() as f32, parts, target: sample.target }
    }
}

impl Network {
    /// The weights as the engine reads them, each with a label for the reader of the file.
    pub fn weights(&self) -> Vec<(&'static str, i16)> {
        let scaled = |(nth, row): (usize, &Sums)| {
            let (label, scale) = match nth {
                ..BIASES => ("outputs", OUTPUT_UNIT),
                BIASES => ("biases", ONE),
                _ => ("inputs", ONE),
            };
            row.map(|weight| (label, (weight * f32::from(scale)).round() as i16))
        };
        self.rows.iter().enumerate().flat_map(scaled).collect()
    }

    /// The root mean square error on the samples kept out of the training.
    pub fn error(&self) -> f32 {
        let miss = |row: &Row| {
            let values =
                row.parts.iter().map(|part| part.sign * self.value(&self.sums(part, |it| it)));
            fit::miss(self.model, row.sum + values.sum::<f32>(), row.target).0
        };
        (self.unseen.iter().map(|row| miss(row).powi(2)).sum::<f32>() / self.unseen.len() as f32)
            .sqrt()
    }

    /// The clipped sums of both views, with each input as it is `seen`.
    fn sums(&self, part: &Part, seen: impl Fn(usize) -> usize) -> [Sums; 2] {
        part.views.each_ref().map(|view| {
            let mut sums = self.rows[BIASES];
            view.iter()
                .for_each(|&input| add(&mut sums, &self.rows[FIRST_INPUT + seen(input.into())]));
            sums.map(|sum| sum.clamp(0.0, 1.0))
        })
    }

    fn value(&self, [own, other]: &[Sums; 2]) -> f32 {
        let both = |nth: usize| {
            own[nth].powi(2) * self.rows[0][nth] + other[nth].powi(2) * self.rows[1][nth]
        };
        std::array::from_fn::<_, WIDTH, _>(both).iter().sum()
    }

    fn descend(&mut self, rows: &[Row], twins: &[usize], steps: usize, rng: &mut Rng) {
        let most = f32::from(GREATEST_OUTPUT) / f32::from(OUTPUT_UNIT);
        let mut adam = Adam::new(self.rows.len() * WIDTH);
        for step in 0..steps {
            let mut gradient = vec![[0.0; WIDTH]; self.rows.len()];
            for _ in 0..BATCH {
                let (row, is_mirrored) =
                    (&rows[rng.below(rows.len() as u32) as usize], rng.chance(50));
                self.add_gradient(
                    row,
                    |input| if is_mirrored { twins[input] } else { input },
                    &mut gradient,
                );
            }
            let (weights, rate) =
                (self.rows.as_flattened_mut(), 0.004 * (1.0 - step as f32 / steps as f32));
            adam.step(weights, gradient.as_flattened(), rate);
            weights
                .iter_mut()
                .for_each(|weight| *weight = (*weight * (1.0 - rate * DECAY)).clamp(-most, most));
        }
    }

    fn add_gradient(&self, row: &Row, seen: impl Fn(usize) -> usize, gradient: &mut [Sums]) {
        let sums = [0, 1].map(|nth| row.parts.get(nth).map(|part| (part, self.sums(part, &seen))));
        let values = sums.iter().flatten().map(|(part, sums)| part.sign * self.value(sums));
        let slope = fit::slope(self.model, row.sum + values.sum::<f32>(), row.target);
        for (part, sums) in sums.iter().flatten() {
            let slope = slope * part.sign;
            for (view, sums) in sums.iter().enumerate() {
                add(&mut gradient[view], &sums.map(|sum| slope * sum * sum));
                let by_sum = std::array::from_fn(|nth| {
                    if sums[nth] < 1.0 {
                        2.0 * slope * sums[nth] * self.rows[view][nth]
                    } else {
                        0.0
                    }
                });
                add(&mut gradient[BIASES], &by_sum);
                for &input in &part.views[view] {
                    add(&mut gradient[FIRST_INPUT + seen(input.into())], &by_sum);
                }
            }
        }
    }
}

fn add(sums: &mut Sums, row: &Sums) {
    *sums = std::array::from_fn(|nth| sums[nth] + row[nth]);
}
