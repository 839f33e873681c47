//! One face for the positions and moves of both games.

use std::fmt;

use crate::{
    Seat,
    checkers::{self, TableSize},
    chess::{self, Cell, DeadPawns, Role},
    text::join,
};

/// Which game it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The marble race.
    #[default]
    Checkers,
    /// Polgár's chess.
    Chess,
}

impl Kind {
    /// Both games.
    pub const BOTH: [Self; 2] = [Self::Checkers, Self::Chess];

    /// The game's full name.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Checkers => "Star Checkers",
            Self::Chess => "Starchess",
        }
    }

    /// The protocol's name for the game.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Checkers => "checkers",
            Self::Chess => "chess",
        }
    }

    /// The game with this title, protocol name or common name, however it is spaced or cased.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").as_str() {
            "checkers" | "starcheckers" | "chinesecheckers" | "chinesechequers" | "sternhalma" => {
                Some(Self::Checkers)
            }
            "chess" | "starchess" | "polgarstarchess" | "polgárstarchess" => Some(Self::Chess),
            _ => None,
        }
    }
}

/// A position of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// Of Star Checkers.
    Checkers(checkers::Position),
    /// Of Starchess.
    Chess(chess::Position),
}

/// A move of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Of Star Checkers.
    Checkers(checkers::Move),
    /// Of Starchess.
    Chess(chess::Move),
}

/// Why there is no such position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PositionError {
    #[error(transparent)]
    Checkers(#[from] checkers::PositionError),
    #[error(transparent)]
    Chess(#[from] chess::PositionError),
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MoveError {
    #[error(transparent)]
    Checkers(#[from] checkers::MoveError),
    #[error(transparent)]
    Chess(#[from] chess::MoveError),
    #[error("the game is over")]
    GameOver,
    #[error("that one has nowhere to go")]
    Stuck,
    #[error("that one cannot get your king out of check")]
    NoHelpInCheck,
    #[error("that is not a move in {}", .0.title())]
    Foreign(Kind),
}

/// Why a person's move is not played: a [`MoveError`], or something that none of those can say.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum Objection {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("that could be the {role} on {}; say which, as in {}-{to}", join(from, " or the one on "), join(from.first(), ""))]
    Ambiguous { role: Role, from: Vec<Cell>, to: Cell },
    #[error("no {role} can move to {to}")]
    OutOfReach { role: Role, to: Cell },
    #[error("hole {to} is in another player’s point, which a marble may cross but not stop in")]
    NoResting { from: checkers::Hole, to: checkers::Hole },
}

impl From<chess::MoveError> for Objection {
    fn from(error: chess::MoveError) -> Self {
        Self::Illegal(error.into())
    }
}

impl Move {
    /// The turn of a Star Checkers player who cannot move.
    pub const PASS: Self = Self::Checkers(checkers::Move::Pass);
}

impl Position {
    /// The start of Star Checkers.
    pub fn checkers(size: TableSize) -> Self {
        Self::Checkers(checkers::Position::start(size))
    }

    /// The start of Starchess: the pawns alone, ready for placing.
    pub fn chess(dead_pawns: DeadPawns) -> Self {
        Self::Chess(chess::Position::start(dead_pawns))
    }

    /// Reads and checks a position. `dead_pawns` matters only in Starchess.
    pub fn parse(kind: Kind, text: &str, dead_pawns: DeadPawns) -> Result<Self, PositionError> {
        Ok(match kind {
            Kind::Checkers => Self::Checkers(text.parse()?),
            Kind::Chess => Self::Chess(chess::Position::parse(text, dead_pawns)?),
        })
    }

    /// Which game it is a position of.
    pub const fn kind(&self) -> Kind {
        match self {
            Self::Checkers(_) => Kind::Checkers,
            Self::Chess(_) => Kind::Chess,
        }
    }

    /// The position as one of Star Checkers, if it is.
    pub const fn as_checkers(&self) -> Option<&checkers::Position> {
        match self {
            Self::Checkers(position) => Some(position),
            Self::Chess(_) => None,
        }
    }

    /// The position as one of Starchess, if it is.
    pub const fn as_chess(&self) -> Option<&chess::Position> {
        match self {
            Self::Chess(position) => Some(position),
            Self::Checkers(_) => None,
        }
    }

    /// How many play.
    pub const fn players(&self) -> usize {
        match self {
            Self::Checkers(position) => position.size().players(),
            Self::Chess(_) => 2,
        }
    }

    /// The seats in turn order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players())
    }

    /// A generator whose numbers depend on `seed` and on this position.
    pub(crate) fn rng(&self, seed: u64) -> crate::Rng {
        match self {
            Self::Checkers(position) => position.rng(seed),
            Self::Chess(position) => position.rng(seed),
        }
    }

    /// Who moves.
    pub const fn turn(&self) -> Seat {
        match self {
            Self::Checkers(position) => position.turn(),
            Self::Chess(position) => position.turn().seat(),
        }
    }

    /// Every legal move. There are none after a win, mate or stalemate; the other draws and the
    /// move limit are for [`Game::outcome`](crate::Game::outcome) to report.
    pub fn legal_moves(&self) -> Vec<Move> {
        match self {
            Self::Checkers(position) => {
                position.legal_moves().into_iter().map(Move::Checkers).collect()
            }
            Self::Chess(position) => position.legal_moves().into_iter().map(Move::Chess).collect(),
        }
    }

    /// Whether the player to move can only pass.
    pub fn must_pass(&self) -> bool {
        self.play(Move::PASS).is_ok()
    }

    /// The passes that must be played before anybody has a choice, up to a round of them.
    pub fn forced_passes(&self) -> impl Iterator<Item = Move> + use<> {
        let after = std::iter::successors(Some(*self), |position| position.play(Move::PASS).ok());
        after.skip(1).take(self.players()).map(|_| Move::PASS)
    }

    /// Whether `seat` has finished a race that goes on, so that its turns are passed.
    pub fn sits_out(&self, seat: Seat) -> bool {
        self.as_checkers().is_some_and(|race| race.sits_out(seat))
    }

    /// The position after `mv`, or why it is illegal.
    pub fn play(&self, mv: Move) -> Result<Self, MoveError> {
        match (self, mv) {
            (Self::Checkers(position), Move::Checkers(mv)) => {
                position.check(mv)?;
                Ok(Self::Checkers(position.after(mv)))
            }
            (Self::Chess(position), Move::Chess(mv)) => {
                position.check(mv)?;
                Ok(Self::Chess(position.after(mv)))
            }
            _ => Err(MoveError::Foreign(self.kind())),
        }
    }

    /// Reads a legal move in the protocol's form or in any that people type.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        Ok(match self {
            Self::Checkers(position) => Move::Checkers(position.parse_move(text)?),
            Self::Chess(position) => Move::Chess(position.parse_move(text)?),
        })
    }

    /// [`Position::parse_move`] for text from a person, whose error can name a house rule, or the
    /// men that a short move such as `N13` fits.
    pub fn read_move(&self, text: &str) -> Result<Move, Objection> {
        match self {
            Self::Checkers(race) => {
                race.parse_move(text).map(Move::Checkers).map_err(|error| race.explain(error))
            }
            Self::Chess(position) => position.read_move(text).map(Move::Chess),
        }
    }

    /// The legal move `mv` as people see it.
    pub fn describe(&self, mv: Move) -> String {
        match (self, mv) {
            (Self::Checkers(position), Move::Checkers(mv)) => position.describe(mv),
            (Self::Chess(position), Move::Chess(mv)) => position.describe(mv),
            _ => mv.to_string(),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Checkers(position) => position.fmt(f),
            Self::Chess(position) => position.fmt(f),
        }
    }
}

/// The protocol's form.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Checkers(mv) => mv.fmt(f),
            Self::Chess(mv) => mv.fmt(f),
        }
    }
}
