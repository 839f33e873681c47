//! What people take for a record, so that a refusal can say what it is.

use crate::text::tidy_move;

/// Whether `text` was decoded from a picture, a document, an archive or the like.
pub(super) fn is_other_file(text: &str) -> bool {
    let is_binary = |c: &char| c.is_control() && !c.is_whitespace();
    let text = text.trim_start_matches('\u{feff}');
    ["%PDF", "{\\rtf", "<?xml", "<svg"].iter().any(|mark| text.starts_with(mark))
        || !text.starts_with('[') && text.chars().take(1_000).filter(is_binary).count() > 1
}

/// Whether `text` has the eight ranks of an orthodox FEN.
pub(super) fn is_orthodox_position(text: &str) -> bool {
    text.split('/').count() == 8 && text.contains('k') && text.contains('K')
}

/// Whether `text` is how a game of orthodox chess begins: `e4`, `Nf3`, `e2-e4`, `g1f3`, `P-K4`.
pub(super) fn is_orthodox_opening(text: &str) -> bool {
    match *tidy_move(text).replace('-', "").as_bytes() {
        [from @ b'A'..=b'H', b'2', to, b'3' | b'4'] => from == to,
        [b'A'..=b'H', b'3' | b'4']
        | [b'N', b'A' | b'C' | b'F' | b'H', b'3']
        | [.., b'B' | b'G', b'1', b'A' | b'C' | b'F' | b'H', b'3']
        | [b'P' | b'N', b'K' | b'Q', .., b'3' | b'4'] => true,
        _ => is_orthodox_position(text),
    }
}
