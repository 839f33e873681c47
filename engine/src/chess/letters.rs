//! The letters that a language has for the pieces.

use super::Role;
use crate::{Move, Objection, Position};

/// A letter or two for each piece. The pawn has none.
///
/// ```
/// use starboard_engine::{Kind, Rules, chess::{Letters, Role}};
///
/// let german = Letters::new(|role| match role { Role::Rook => "T", _ => "?" }.into());
/// let position = Rules::new(Kind::Chess).parse("R5,K8,k10 w")?;
/// let mv = german.read(&position, "t6")?;
/// assert_eq!(german.show(&position.describe(mv)), "T5-6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters(Vec<(String, char)>);

impl Letters {
    /// Those that `letter_of` gives.
    pub fn new(letter_of: impl Fn(Role) -> String) -> Self {
        let mut pairs = Vec::from(Role::PLACED.map(|role| (letter_of(role), role.letter())));
        pairs.retain(|(own, _)| !own.is_empty());
        // One may begin another, as the Russian К does Кр.
        pairs.sort_by_key(|(own, _)| std::cmp::Reverse(own.len()));
        Self(pairs)
    }

    /// A move as [`Position::describe`] gives it, in these letters.
    pub fn show(&self, mv: &str) -> String {
        let own =
            |letter: char| self.0.iter().find(|pair| pair.1 == letter).map(|pair| pair.0.clone());
        mv.chars().map(|letter| own(letter).unwrap_or_else(|| letter.into())).collect()
    }

    /// Whether one of them begins with `letter`, in either case.
    pub fn has_initial(&self, letter: char) -> bool {
        self.0
            .iter()
            .any(|(own, _)| own.to_uppercase().starts_with(&letter.to_uppercase().to_string()))
    }

    /// Reads a legal move in these letters or, where that gives none, in the protocol's.
    pub fn read(&self, position: &Position, text: &str) -> Result<Move, Objection> {
        let (capitals, mut plain) = (text.to_uppercase(), String::new());
        let mut rest = capitals.as_str();
        while let Some(next) = rest.chars().next() {
            let own = self
                .0
                .iter()
                .find_map(|(own, letter)| Some((rest.strip_prefix(&own.to_uppercase())?, *letter)));
            let (after, letter) = own.unwrap_or((&rest[next.len_utf8()..], next));
            plain.push(letter);
            rest = after;
        }
        match position {
            Position::Chess(_) if plain != capitals => position
                .read_move(&plain)
                .or_else(|objection| position.read_move(text).map_err(|_| objection)),
            _ => position.read_move(text),
        }
    }
}
