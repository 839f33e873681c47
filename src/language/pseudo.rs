//! A made-up language for finding what is untranslated, or has no room to grow.

use std::borrow::Cow;

pub(super) const TAG: &str = "en-XA";

/// `text` with an accent on every vowel, and a quarter longer.
pub(super) fn lengthen(text: &str) -> Cow<'_, str> {
    let mut vowels = 0;
    let accented = |letter: char| {
        let vowel = "aeiouyAEIOUY".find(letter).and_then(|nth| "áéíóúýÁÉÍÓÚÝ".chars().nth(nth));
        vowels += usize::from(vowel.is_some());
        std::iter::repeat_n(
            vowel.unwrap_or(letter),
            if vowel.is_some() && vowels % 4 != 0 { 2 } else { 1 },
        )
    };
    text.chars().flat_map(accented).collect()
}
