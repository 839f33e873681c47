//! Moves as text.

use std::fmt;

use super::{Cell, Move, MoveError, Piece, Position, Role};
use crate::{
    Objection,
    text::{excerpt, tidy_move},
};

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
        self.read_move(text).map_err(|error| match error {
            Objection::Illegal(crate::MoveError::Chess(error)) => error,
            Objection::OutOfReach { role, .. } => MoveError::WrongWay(role),
            _ => MoveError::Unreadable,
        })
    }

    pub(crate) fn read_move(&self, text: &str) -> Result<Move, Objection> {
        let Written { role, from, to, promotion, is_placement } = Written::read(&tidy_move(text))?;
        let mv = match (role, from) {
            (Some(role), None) if is_placement || self.placing => Move::Place { role, to },
            (_, Some(from)) => Move::Go { from, to, promotion },
            (_, None) => {
                let from = self.origin(role.unwrap_or(Role::Pawn), to, promotion)?;
                Move::Go { from, to, promotion }
            }
        };
        if let (Some(cell), Some(named)) = (from, role)
            && let Some(found) = self.piece_at(cell).map(|piece| piece.role)
            && found != named
        {
            return Err(MoveError::WrongRole { cell, found, named }.into());
        }
        self.check(mv)?;
        Ok(mv)
    }

    /// The man that a short move means. Where none may go, it is the one whose refusal says most.
    fn origin(&self, role: Role, to: Cell, promotion: Option<Role>) -> Result<Cell, Objection> {
        let (piece, legal) = (Piece { side: self.turn, role }, self.legal_moves());
        let men = self.men(self.turn) & self.all(role);
        let may_go = |&from: &Cell| legal.contains(&Move::Go { from, to, promotion });
        let from: Vec<Cell> = men.iter().filter(may_go).collect();
        match from[..] {
            [only] => Ok(only),
            [] => (men.iter())
                .find(|&from| men.len() == 1 || self.reach(piece, from).contains(to))
                .ok_or(Objection::OutOfReach { role, to }),
            _ => Err(Objection::Ambiguous { role, from, to }),
        }
    }
}

/// What the text of a move says, before the board is consulted.
struct Written {
    role: Option<Role>,
    from: Option<Cell>,
    to: Cell,
    promotion: Option<Role>,
    is_placement: bool,
}

impl Written {
    fn read(tidied: &str) -> Result<Self, MoveError> {
        const JOINS: &[char] = &['-', 'X', ':'];
        let mut reader = Reader(tidied);
        let role = reader.role();
        let is_placement = role.is_some() && reader.skip(&['@']);
        reader.skip(if role.is_some() { JOINS } else { &JOINS[1..] });
        let (mut from, mut to, mut promotion) = (None, reader.cell()?, None);
        if !is_placement {
            if reader.skip(JOINS) || reader.0.starts_with(|c: char| c.is_ascii_digit()) {
                (from, to) = (Some(to), reader.cell()?);
            }
            reader.skip(&['=', '/', '(']);
            promotion = reader.role();
            reader.skip(&[')']);
        }
        let written = Self { role, from, to, promotion, is_placement };
        reader.0.is_empty().then_some(written).ok_or(MoveError::Unreadable)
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
