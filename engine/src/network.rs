//! A small neural network, which corrects what a sum of weights makes of a position.
//!
//! Each of the two players has a *view*: the inputs that are on, as that player sees the board. A
//! view's [`Sums`] are the rows of those inputs added up. The value is the weighted squares of the
//! mover's sums and of the other's, each clipped to between zero and [`ONE`].

use wide::i16x32;

/// The number of sums in a view.
pub const WIDTH: usize = 32;
/// The sum at which a neuron is fully on.
pub const ONE: i16 = 255;
/// The greatest weight of an output. Times [`ONE`], it still fits sixteen bits.
pub const GREATEST_OUTPUT: i16 = 127;
/// The output weight with which one neuron adds a pawn, or a move.
pub const OUTPUT_UNIT: i16 = 32;

/// One number for each neuron.
pub(crate) type Sums = [i16; WIDTH];

pub(crate) struct Network {
    outputs: [Sums; 2],
    biases: Sums,
    rows: Vec<Sums>,
}

impl Network {
    /// Reads the mover's outputs, the other's, the biases, and then a row for each of so many
    /// `inputs`. Missing weights count as zero.
    pub(crate) fn new(weights: &[i16], inputs: usize) -> Self {
        let row = |nth: usize| weights.as_chunks().0.get(nth).copied().unwrap_or([0; WIDTH]);
        Self { outputs: [row(0), row(1)], biases: row(2), rows: (3..3 + inputs).map(row).collect() }
    }

    /// The sums of a view in which these `inputs` are on.
    #[inline]
    pub(crate) fn view(&self, inputs: impl IntoIterator<Item = usize>) -> Sums {
        let mut sums = self.biases;
        inputs.into_iter().for_each(|input| self.turn_on(&mut sums, input));
        sums
    }

    #[inline]
    pub(crate) fn turn_on(&self, sums: &mut Sums, input: usize) {
        let row = &self.rows[input];
        *sums = std::array::from_fn(|nth| sums[nth].wrapping_add(row[nth]));
    }

    #[inline]
    pub(crate) fn turn_off(&self, sums: &mut Sums, input: usize) {
        let row = &self.rows[input];
        *sums = std::array::from_fn(|nth| sums[nth].wrapping_sub(row[nth]));
    }

    /// The correction for the player to move, whose view is first. A pawn or a move is `unit`.
    #[inline]
    pub(crate) fn value(&self, views: [&Sums; 2], unit: i32) -> i32 {
        // The compiler does not find WebAssembly's dot product by itself.
        let weigh = |view: usize| {
            let clipped =
                i16x32::from_array(*views[view]).max(i16x32::splat(0)).min(i16x32::splat(ONE));
            (clipped * i16x32::from_array(self.outputs[view])).dot(clipped)
        };
        (weigh(0) + weigh(1)).reduce_add() / i32::from(ONE) * unit
            / (i32::from(ONE) * i32::from(OUTPUT_UNIT))
    }
}
