//! The two back ranks that a game begins with.

use std::{fmt, str::FromStr};

use super::{DeadPawns, Move, Position, Role, Side, mate};
use crate::{Rng, text::excerpt};

/// Each side's pieces from west to east, written `KNBQR/RQBNK`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup(pub(super) [[Role; 5]; 2]);

/// Text that is no setup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a setup: each side has K, Q, R, B and N once, as in KNBQR/RQBNK")]
pub struct SetupError(String);

impl SetupError {
    /// What was given, shortened and in quotes.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl Setup {
    /// A fair random setup: the same piece faces itself down each column, and White has no
    /// quick mate.
    pub fn random(rng: &mut Rng) -> Self {
        let mut rank = Role::PLACED;
        loop {
            rng.shuffle(&mut rank);
            let setup = Self([rank; 2]);
            if !mate::is_quickly_mated(&setup.position(DeadPawns::Frozen), Side::Black) {
                return setup;
            }
        }
    }

    /// The position with every piece placed and White to move.
    pub fn position(&self, dead_pawns: DeadPawns) -> Position {
        let [white, black] = Side::BOTH.map(|side| {
            (self.0[side as usize].into_iter().zip(side.back_rank().iter()))
                .map(|(role, to)| Move::Place { role, to })
        });
        (white.zip(black)).fold(Position::start(dead_pawns), |position, (white, black)| {
            position.after(white).after(black)
        })
    }

    /// The setup that `position` is, if nothing has moved in it.
    pub fn of(position: &Position) -> Option<Self> {
        let rank = |side: Side| {
            let pieces = side.back_rank().iter().filter_map(|cell| position.piece_at(cell));
            full_rank(pieces.map(|piece| piece.role).collect())
        };
        let setup = Self([rank(Side::White)?, rank(Side::Black)?]);
        (setup.position(position.dead_pawns()) == *position).then_some(setup)
    }
}

fn full_rank(roles: Vec<Role>) -> Option<[Role; 5]> {
    let rank: [Role; 5] = roles.try_into().ok()?;
    Role::PLACED.iter().all(|role| rank.contains(role)).then_some(rank)
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = self.0.map(|rank| String::from_iter(rank.map(Role::letter)));
        write!(f, "{white}/{black}")
    }
}

impl FromStr for Setup {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rank = |text: &str| {
            full_rank(text.trim().chars().map(Role::from_letter).collect::<Option<_>>()?)
        };
        (text.split_once('/'))
            .and_then(|(white, black)| Some(Self([rank(white)?, rank(black)?])))
            .ok_or_else(|| SetupError(excerpt(text)))
    }
}
