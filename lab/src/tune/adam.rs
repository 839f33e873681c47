//! Gradient descent with a pace of its own for each weight.

/// The running mean of each weight's slope, and of its square.
pub struct Adam(Vec<(f32, f32)>);

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self(vec![(0.0, 0.0); weights])
    }

    /// Moves each weight by about `rate` against its slope.
    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        for ((weight, (mean, square)), slope) in weights.iter_mut().zip(&mut self.0).zip(gradient) {
            // Keeps the means of an unused weight from decaying into slow, subnormal numbers.
            let slope = slope + 1e-15;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-9);
        }
    }
}
