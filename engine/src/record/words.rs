//! From the scraps of text between a record's spaces to moves, move numbers and results.

use super::result;
use crate::text::{is_dash, is_digits, tidy_move, without_marks};

const DOTS: [char; 3] = ['.', '…', ')'];

/// A move, a result, or a number that may be either a pawn's move or a move number.
pub(super) struct Word {
    pub(super) line: usize,
    pub(super) text: String,
    /// Whether it is a number with a dot after it.
    pub(super) is_dotted: bool,
}

/// Adds `text`, parted from its move number, and joined to the word before if only spaces part
/// the two halves of a move, as in `12 - 14`. Signs make no word.
pub(super) fn add(words: &mut Vec<Word>, line: usize, mut text: &str) {
    if let Some((number, rest)) = text.split_once(DOTS)
        && (is_digits(number) || text.starts_with(['.', '…']))
    {
        if !number.is_empty() {
            words.push(Word { line, text: number.into(), is_dotted: true });
        } else if let Some(last) = words.last_mut() {
            last.is_dotted = is_digits(&last.text);
        }
        text = rest.trim_start_matches(DOTS);
    }
    let text = text.trim_end_matches([',', '.']);
    match words.last_mut() {
        _ if is_annotation(text) => {}
        Some(last) if last.line == line && !last.is_dotted && goes_on(&last.text, text) => {
            last.text.push_str(text);
        }
        _ if text == "=" => {}
        _ => words.push(Word { line, text: text.into(), is_dotted: false }),
    }
}

fn is_annotation(text: &str) -> bool {
    let bare = without_marks(text);
    bare.is_empty() && text != "="
        || bare.strip_prefix('$').is_some_and(is_digits)
        || ["ch", "check", "mate", "checkmate"].iter().any(|word| word.eq_ignore_ascii_case(bare))
}

fn goes_on(last: &str, text: &str) -> bool {
    // `x19` may be a whole move, which only the board can tell.
    let is_capture = text.strip_prefix(CAPTURES).is_some_and(|rest| !rest.is_empty());
    let is_promotion = last.ends_with('=') && tidy_move(text).len() == 1 && !is_digits(text);
    is_promotion || without_marks(last).ends_with(joins) || text.starts_with(joins) && !is_capture
}

pub(super) const CAPTURES: [char; 3] = ['x', 'X', '×'];

fn joins(c: char) -> bool {
    is_dash(c) || CAPTURES.contains(&c) || c == '=' || c == '@'
}

/// Whether a line that stands between games begins with a move, or is a result and no more.
pub(super) fn begins_game(line: &str) -> bool {
    let mut words = Vec::new();
    for text in line.split_whitespace().take(8) {
        add(&mut words, 0, text);
    }
    let is_place = |part: &str| {
        let digits = part.trim_matches(|c| "KQRBNP".contains(c));
        matches!(part.as_bytes(), [b'A'..=b'I', b'1'..=b'9'])
            || digits.len() <= 3 && (digits.is_empty() || is_digits(digits))
    };
    let is_move = |text: String| {
        let has_places = text.contains(|c: char| c.is_ascii_digit()) && text.contains(joins);
        text == "PASS" || (has_places && text.split(joins).all(is_place))
    };
    // A lone `1/2` is more likely the number of a page.
    result::is_result(line) && line.contains(|c| c == '*' || is_dash(c))
        || first_move(&words).is_some_and(|word| is_move(tidy_move(&word.text)))
}

/// The first word that is no number.
pub(super) fn first_move(words: &[Word]) -> Option<&Word> {
    words.iter().find(|word| !is_digits(&word.text))
}
