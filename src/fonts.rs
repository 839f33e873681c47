//! The two typefaces. Their licences are beside them.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};

/// For titles.
pub(crate) const DISPLAY: &[u8] = include_bytes!("../assets/fonts/Fraunces-SemiBold.ttf");
/// For everything else.
pub(crate) const TEXT: &[u8] = include_bytes!("../assets/fonts/Figtree-Medium.ttf");

/// Whether one typeface or the other has every letter of `text`.
pub(crate) fn can_draw(text: &str) -> bool {
    static FONTS: LazyLock<Vec<FontRef>> =
        LazyLock::new(|| [TEXT, DISPLAY].into_iter().flat_map(FontRef::try_from_slice).collect());
    text.chars().all(|letter| FONTS.iter().any(|font| font.glyph_id(letter).0 != 0))
}
