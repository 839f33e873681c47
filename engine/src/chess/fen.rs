//! Positions, and the rule that they are played under, as text.

use std::fmt;

use super::{Cell, Cells, DeadPawns, Draft, Piece, Position, PositionError, Role, Side};
use crate::text::{excerpt, is_digits, join};

/// The men, who moves, and then `placing` or a fifty-move clock above zero.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let men = self.placement().map(|(cell, piece)| {
            let letter = match piece.side {
                Side::White => piece.role.letter(),
                Side::Black => piece.role.letter().to_ascii_lowercase(),
            };
            let mark = if self.double_steppers.contains(cell) { "+" } else { "" };
            format!("{letter}{cell}{mark}")
        });
        write!(f, "{} {}", join(men, ","), if self.turn == Side::White { 'w' } else { 'b' })?;
        match self.clock {
            _ if self.placing => f.write_str(" placing"),
            0 => Ok(()),
            clock => write!(f, " {clock}"),
        }
    }
}

impl Position {
    /// Reads and checks a position such as `K4,P5+,k10 w`.
    pub fn parse(text: &str, dead_pawns: DeadPawns) -> Result<Self, PositionError> {
        let (men, turn, extra) = match *text.split_whitespace().collect::<Vec<_>>() {
            [men, turn] => (men, turn, "0"),
            [men, turn, extra] => (men, turn, extra),
            _ => return Err(PositionError::Shape),
        };
        let turn = match turn {
            "w" | "W" => Side::White,
            "b" | "B" => Side::Black,
            other => return Err(PositionError::Turn(excerpt(other))),
        };
        let placing = extra.eq_ignore_ascii_case("placing");
        let clock = if placing { Ok(0) } else { extra.parse() };
        let clock = clock.map_err(|_| PositionError::Clock(excerpt(extra)))?;
        let mut draft = Draft {
            men: Vec::new(),
            double_steppers: Cells::EMPTY,
            turn,
            clock,
            placing,
            dead_pawns,
        };
        for text in men.split(',') {
            let man = text.strip_suffix('+').unwrap_or(text);
            let (cell, piece) = parse_man(man).ok_or_else(|| PositionError::Man(excerpt(text)))?;
            draft.men.push((cell, piece));
            if man != text {
                draft.double_steppers |= Cells::of(cell);
            }
        }
        Self::try_from(&draft)
    }
}

fn parse_man(text: &str) -> Option<(Cell, Piece)> {
    let mut characters = text.chars();
    let letter = characters.next()?;
    let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
    let number = Some(characters.as_str()).filter(|number| is_digits(number))?;
    Some((Cell::new(number.parse().ok()?)?, Piece { side, role: Role::from_letter(letter)? }))
}

impl DeadPawns {
    /// The rule called `frozen` or `active`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Frozen, Self::Active].into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// The name that records and the protocol use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Frozen => "frozen",
            Self::Active => "active",
        }
    }
}
