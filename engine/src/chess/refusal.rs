//! Why a move is illegal, in words that teach the rule.

use super::{Cell, Move, Piece, Position, Role, Side, attacks};

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MoveError {
    #[error("a move is written as 12-14, 26-27=N or K@22")]
    Unreadable,
    #[error("there is no cell {0}; they run from 1 to 37")]
    NoSuchCell(String),
    #[error("the game is over")]
    GameOver,
    #[error("all the pieces must be placed before anything moves")]
    StillPlacing,
    #[error("all the pieces are placed already")]
    PlacingOver,
    #[error("there is no {0} left to place")]
    NotInHand(Role),
    #[error("a piece is placed on its own back rank, and {0} is not on it")]
    OffBackRank(Cell),
    #[error("cell {0} is taken")]
    Taken(Cell),
    #[error("cell {0} is empty")]
    Empty(Cell),
    #[error("it is {0}'s turn")]
    NotYours(Side),
    #[error("the man on {cell} is a {found}, not a {named}")]
    WrongRole { cell: Cell, found: Role, named: Role },
    #[error("{}", how_it_moves(*.0))]
    WrongWay(Role),
    #[error("the {0} cannot pass over another man")]
    Blocked(Role),
    #[error("a pawn on a dead pawn cell can no longer move")]
    DeadPawn,
    #[error("a pawn that has captured is limping, and has no double step")]
    Limping,
    #[error("a pawn may go two cells only on its first move")]
    DoubleStepUsed,
    #[error("a pawn captures diagonally, never straight ahead")]
    PawnBlocked,
    #[error("a pawn moves diagonally only to capture")]
    NothingToCapture,
    #[error("a pawn on the far rank must become a queen, rook, bishop or knight")]
    MustPromote,
    #[error("only a pawn that reaches the far rank is promoted")]
    CannotPromote,
    #[error("that leaves your king in check")]
    KingInCheck,
}

fn how_it_moves(role: Role) -> &'static str {
    match role {
        Role::King => "a king moves only one cell",
        Role::Queen => "a queen moves only in straight lines",
        Role::Rook => "a rook moves only up and down",
        Role::Bishop => "a bishop moves only along the four diagonals",
        Role::Knight => "a knight goes two cells one way, then one to the side",
        Role::Pawn => "a pawn moves straight forward and captures diagonally forward",
    }
}

impl Position {
    /// Says why `mv` is illegal, if it is.
    pub fn check(&self, mv: Move) -> Result<(), MoveError> {
        let legal = self.legal_moves();
        if legal.contains(&mv) {
            return Ok(());
        }
        Err(match mv {
            _ if legal.is_empty() => MoveError::GameOver,
            Move::Place { role, to } => self.refuse_placing(role, to),
            Move::Go { from, to, .. } => self.refuse_going(from, to),
        })
    }

    fn refuse_placing(&self, role: Role, to: Cell) -> MoveError {
        if !self.placing {
            MoveError::PlacingOver
        } else if !self.unplaced(self.turn).any(|unplaced| unplaced == role) {
            MoveError::NotInHand(role)
        } else if !self.turn.back_rank().contains(to) {
            MoveError::OffBackRank(to)
        } else {
            MoveError::Taken(to)
        }
    }

    fn refuse_going(&self, from: Cell, to: Cell) -> MoveError {
        if self.placing {
            return MoveError::StillPlacing;
        }
        let Some(piece) = self.piece_at(from) else { return MoveError::Empty(from) };
        if piece.side != self.turn {
            MoveError::NotYours(self.turn)
        } else if !self.reach(piece, from).contains(to) {
            self.refuse_route(piece, from, to)
        } else if !self.after(Move::Go { from, to, promotion: None }).checkers(self.turn).is_empty()
        {
            MoveError::KingInCheck
        } else if piece.role == Role::Pawn && (!self.turn).back_rank().contains(to) {
            MoveError::MustPromote
        } else {
            MoveError::CannotPromote
        }
    }

    fn refuse_route(&self, piece: Piece, from: Cell, to: Cell) -> MoveError {
        if self.frozen_pawns().contains(from) {
            MoveError::DeadPawn
        } else if self.men(piece.side).contains(to) {
            MoveError::Taken(to)
        } else if piece.role == Role::Pawn {
            self.refuse_pawn_route(piece.side, from, to)
        } else if piece.range(from).contains(to) {
            MoveError::Blocked(piece.role)
        } else {
            MoveError::WrongWay(piece.role)
        }
    }

    fn refuse_pawn_route(&self, side: Side, from: Cell, to: Cell) -> MoveError {
        let ahead = attacks::pawn_step(side, from);
        let two_ahead = ahead.iter().any(|passed| attacks::pawn_step(side, passed).contains(to));
        if attacks::pawn(side, from).contains(to) {
            MoveError::NothingToCapture
        } else if !ahead.contains(to) && !two_ahead {
            MoveError::WrongWay(Role::Pawn)
        } else if two_ahead && !side.pawn_rank().contains(from) {
            MoveError::DoubleStepUsed
        } else if two_ahead && !self.double_steppers.contains(from) {
            MoveError::Limping
        } else if two_ahead && ahead.intersects(self.occupied()) {
            MoveError::Blocked(Role::Pawn)
        } else {
            MoveError::PawnBlocked
        }
    }
}
