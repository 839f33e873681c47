//! Moves as text.

use std::fmt;

use super::{Cell, Move, MoveError, Position, Role};
use crate::text::{excerpt, tidy_move};

/// The protocol's form: `12-14`, `26-27=N` or `K@22`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place { role, to } => write!(f, "{}@{to}", role.letter()),
            Self::Go { from, to, promotion: None } => write!(f, "{from}-{to}"),
            Self::Go { from, to, promotion: Some(role) } => {
                write!(f, "{from}-{to}={}", role.letter())
            }
        }
    }
}

impl Position {
    /// The legal move `mv` as people see it: `Q28-32`, `26x27=N+`.
    pub fn describe(&self, mv: Move) -> String {
        let mut text = mv.to_string();
        let Move::Go { from, to, .. } = mv else { return text };
        if self.occupied().contains(to) {
            text = text.replace('-', "x");
        }
        if let Some(piece) = self.piece_at(from).filter(|piece| piece.role != Role::Pawn) {
            text.insert(0, piece.role.letter());
        }
        let next = self.after(mv);
        if next.in_check() {
            text.push(if next.legal_moves().is_empty() { '#' } else { '+' });
        }
        text
    }

    /// Reads a legal move in the protocol's form or in any that people type.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = tidy_move(text);
        let mut reader = Reader(&text);
        let named = reader.role();
        let mv = if let Some(role) = named
            && reader.skip(&['@'])
        {
            Move::Place { role, to: reader.cell()? }
        } else {
            let from = reader.cell()?;
            reader.skip(&['-', 'X', ':']);
            let to = reader.cell()?;
            let promotion = match (reader.skip(&['=']), reader.role()) {
                (true, None) => return Err(MoveError::Unreadable),
                (_, role) => role,
            };
            Move::Go { from, to, promotion }
        };
        if !reader.0.is_empty() {
            return Err(MoveError::Unreadable);
        }
        if let (Move::Go { from: cell, .. }, Some(named)) = (mv, named)
            && let Some(found) = self.piece_at(cell).map(|piece| piece.role)
            && found != named
        {
            return Err(MoveError::WrongRole { cell, found, named });
        }
        self.check(mv).map(|()| mv)
    }
}

/// The unread rest of a tidied move. Spaces may stand between any two of its parts.
struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn skip(&mut self, marks: &[char]) -> bool {
        let rest = self.0.trim_start().trim_start_matches(marks);
        let found = rest.len() < self.0.trim_start().len();
        self.0 = rest;
        found
    }

    fn role(&mut self) -> Option<Role> {
        let mut characters = self.0.trim_start().chars();
        let role = Role::from_letter(characters.next()?)?;
        self.0 = characters.as_str();
        Some(role)
    }

    fn cell(&mut self) -> Result<Cell, MoveError> {
        let text = self.0.trim_start();
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        if digits.is_empty() {
            return Err(MoveError::Unreadable);
        }
        digits
            .parse()
            .ok()
            .and_then(Cell::new)
            .ok_or_else(|| MoveError::NoSuchCell(excerpt(digits)))
    }
}
