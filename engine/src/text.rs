//! Helpers for text that people typed.

/// Whether `c` is a hyphen, minus sign or dash of any kind.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

/// `text` without the check marks and judgements that follow a move, such as `+`, `!?` or `+/-`.
pub(crate) fn without_marks(text: &str) -> &str {
    let is_mark = |c| "+#!?=†‡‼⁇⁉⁈±∓⩲⩱∞□".contains(c);
    let bare = text.trim_end_matches(|c| is_mark(c) || is_dash(c) || c == '/');
    if text[bare.len()..].contains(is_mark) { bare } else { text }
}

/// A typed move in capitals, with plain dashes and spaces, letters for figurines, and no marks.
pub(crate) fn tidy_move(text: &str) -> String {
    let plain = |c: char| match c {
        // Phones ask for a figurine to be drawn as a letter or as an emoji.
        '\u{fe0e}' | '\u{fe0f}' => None,
        '♔'..='♟' => "KQRBNP".chars().nth((c as usize - '♔' as usize) % 6),
        '×' => Some('X'),
        c if is_dash(c) => Some('-'),
        c if c.is_whitespace() => Some(' '),
        c => Some(c.to_ascii_uppercase()),
    };
    without_marks(text.trim()).trim_end().chars().filter_map(plain).collect()
}

/// `text` in quotes, short and on one line, so that a message can carry it safely.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let visible = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let shown: String = text.chars().take(LONGEST).map(visible).collect();
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

/// Whether `text` is one or more ASCII digits and nothing else.
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads any whole number as a seed, wrapping it into 64 bits.
pub(crate) fn parse_seed(text: &str) -> Option<u64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let push = |seed: u64, digit: u8| seed.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
    let magnitude = is_digits(digits).then(|| digits.bytes().fold(0, push))?;
    Some(if digits == text { magnitude } else { magnitude.wrapping_neg() })
}

/// The items' text forms with `separator` between them.
pub(crate) fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
