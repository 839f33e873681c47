//! A position on its own, as people copy one.

use crate::{HouseRule, Kind, Position, Rules, RulesError};

/// Reads a bare position of either game under the `preferred` rules, or else under the fewest
/// house rules that allow it. `None` if `text` does not look like a position.
///
/// ```
/// use starboard_engine::{Kind, Rules, record::read_position};
///
/// let position = read_position(" \"K8,k10,Q19 w\"\n", Rules::default()).ok_or("no position")??;
/// assert_eq!(position.kind(), Kind::Chess);
/// assert_eq!(read_position("1. 4-15", Rules::default()), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_position(text: &str, preferred: Rules) -> Option<Result<Position, RulesError>> {
    const LONGEST: usize = 1_000;
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"“”'`".contains(c));
    let text = (text.len() <= LONGEST).then(|| text.replace(", ", ","))?;
    let men = text.split_whitespace().next()?;
    let is_list = men.chars().all(|c| c.is_ascii_digit() || "KQRBNPkqrbnp+,/".contains(c));
    if !is_list || !men.contains([',', '/']) {
        return None;
    }
    let kind = if men.starts_with(char::is_alphabetic) { Kind::Chess } else { Kind::Checkers };
    let plain = Rules::new(kind);
    let variants = [HouseRule::Fifteen, HouseRule::Places].map(|rule| plain.with(rule, true));
    let candidates = [preferred, plain].into_iter().chain(variants);
    let mut read = candidates.filter(|rules| rules.kind == kind).map(|rules| rules.parse(&text));
    read.find(Result::is_ok).or_else(|| Some(plain.parse(&text)))
}
