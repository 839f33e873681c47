//! The weights that Master's evaluations add up.

/// What is known of one weight before any game is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// The label of its part of the file.
    pub label: &'static str,
    /// A rough value, to start from and to fall back on.
    pub prior: i16,
    /// The families that it belongs to. Weights that share a label and a family should be alike,
    /// which lets a rare one learn from its kin.
    pub families: Vec<[i8; 3]>,
}

/// The whole numbers in a file of weights. Its other words are labels for the reader.
pub(crate) fn read(text: &str) -> Vec<i16> {
    text.split_ascii_whitespace().filter_map(|word| word.parse().ok()).collect()
}
