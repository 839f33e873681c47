//! The two typefaces. Their licences are beside them.

/// For titles and the numbers on the board.
pub(crate) const DISPLAY: &[u8] = include_bytes!("../assets/fonts/Fraunces-SemiBold.ttf");
/// For everything else.
pub(crate) const TEXT: &[u8] = include_bytes!("../assets/fonts/Figtree-Medium.ttf");
