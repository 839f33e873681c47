//! The signs that annotators put after a move.

use std::fmt;

use crate::text::{is_dash, without_marks};

/// A sign, by its number among PGN's glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sign(pub u8);

/// How each is typed, the plainest way first.
const SPELLINGS: [(u8, &[&str]); 15] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞"]),
    (14, &["+=", "+/=", "⩲"]),
    (15, &["=+", "=/+", "⩱"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓"]),
    (18, &["+-"]),
    (19, &["-+"]),
];

impl Sign {
    /// `?!`
    pub const DUBIOUS: Self = Self(6);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// Those that say how good a move is, from `!!` to `??`.
    pub const JUDGEMENTS: [Self; 6] =
        [Self(3), Self(1), Self(5), Self::DUBIOUS, Self::MISTAKE, Self::BLUNDER];
    pub(crate) const LEVEL: Self = Self(10);

    /// Whether it says how good a move is.
    pub fn is_judgement(self) -> bool {
        Self::JUDGEMENTS.contains(&self)
    }

    /// The signs that a word of a record is, or ends in. A check is none.
    pub(crate) fn in_word(word: &str) -> impl Iterator<Item = Self> + use<> {
        let word = word.trim_end_matches([',', '.']);
        let bare = without_marks(word);
        let marks = word[bare.len()..].replace(is_dash, "-");
        let is_judging = |c: char| "!?‼⁇⁉⁈".contains(c);
        let judgement: String = marks.matches(is_judging).collect();
        let outlook = marks.rsplit(is_judging).next().unwrap_or_default();
        let numbered = bare.strip_prefix('$').and_then(|number| number.parse().ok()).map(Self);
        [numbered, Self::spelt(&judgement), Self::spelt(outlook)].into_iter().flatten()
    }

    fn spelt(text: &str) -> Option<Self> {
        SPELLINGS.iter().find(|(_, ways)| ways.contains(&text)).map(|&(number, _)| Self(number))
    }
}

/// As it is typed in ASCII, or else as `$` and its number.
impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match SPELLINGS.iter().find(|(number, ways)| *number == self.0 && ways[0].is_ascii()) {
            Some((_, ways)) => f.write_str(ways[0]),
            None => write!(f, "${}", self.0),
        }
    }
}
