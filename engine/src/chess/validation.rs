//! The checks that turn a description into a position.

use super::{Cell, Cells, DeadPawns, Piece, Position, Role, Side, position::MEN_AT_THE_START};

/// An unchecked description of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The men, in any order.
    pub men: Vec<(Cell, Piece)>,
    /// The pawns that may go two cells at once.
    pub double_steppers: Cells,
    /// Who moves.
    pub turn: Side,
    /// The single moves since the last capture or pawn move.
    pub clock: u32,
    /// Whether the players are still placing their pieces.
    pub placing: bool,
    /// The rule for dead pawns.
    pub dead_pawns: DeadPawns,
}

/// Why there is no such position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PositionError {
    #[error("a Starchess position is the men and who moves, as in \"K4,P5+,k10 w\"")]
    Shape,
    #[error("{0} is not a man: that is one of the letters KQRBNP and a cell from 1 to 37")]
    Man(String),
    #[error("the side to move is w or b, not {0}")]
    Turn(String),
    #[error("{0} is neither a fifty-move clock nor the word placing")]
    Clock(String),
    #[error("cell {0} is used twice")]
    CellTwice(Cell),
    #[error("{0} has {1} kings, but needs exactly one")]
    Kings(Side, usize),
    #[error("the pawn on {0} stands on its promotion rank")]
    UnpromotedPawn(Cell),
    #[error("the man on {0} is marked +, but only a pawn on a starting cell may double-step")]
    DoubleStep(Cell),
    #[error("{0} is in check, but it is not {0}'s move")]
    WaitingSideInCheck(Side),
    #[error("while placing, all ten pawns stand on their starting cells, marked +")]
    PlacingPawns,
    #[error("while placing, pieces stand on their own back rank, and the one on {0} does not")]
    PlacingOffRank(Cell),
    #[error("while placing, {0} has only one {1}")]
    PlacingTwice(Side, Role),
    #[error("placing goes by turns, White first, so it cannot be {0}'s turn")]
    PlacingTurn(Side),
    #[error("every piece is on the board, so placing is over")]
    PlacingOver,
}

impl TryFrom<&Draft> for Position {
    type Error = PositionError;

    fn try_from(draft: &Draft) -> Result<Self, Self::Error> {
        let &Draft { double_steppers, turn, clock, placing, dead_pawns, .. } = draft;
        let (sides, roles) = Default::default();
        let mut position = Self { sides, roles, double_steppers, turn, clock, placing, dead_pawns };
        for &(cell, piece) in &draft.men {
            if position.occupied().contains(cell) {
                return Err(PositionError::CellTwice(cell));
            }
            position.put(cell, piece);
        }
        position.validate_pawns()?;
        if placing { position.validate_placing() } else { position.validate_kings() }?;
        Ok(position)
    }
}

impl Position {
    fn validate_pawns(&self) -> Result<(), PositionError> {
        let mut unmoved = Cells::EMPTY;
        for side in Side::BOTH {
            let pawns = self.pieces(side, Role::Pawn);
            reject(pawns & (!side).back_rank(), PositionError::UnpromotedPawn)?;
            unmoved |= pawns & side.pawn_rank();
        }
        reject(self.double_steppers - unmoved, PositionError::DoubleStep)
    }

    fn validate_kings(&self) -> Result<(), PositionError> {
        for side in Side::BOTH {
            let kings = self.pieces(side, Role::King).len();
            if kings != 1 {
                return Err(PositionError::Kings(side, kings));
            }
        }
        if !self.checkers(!self.turn).is_empty() {
            return Err(PositionError::WaitingSideInCheck(!self.turn));
        }
        Ok(())
    }

    fn validate_placing(&self) -> Result<(), PositionError> {
        let pawns = Self::start(self.dead_pawns).occupied();
        if self.all(Role::Pawn) != pawns || self.double_steppers != pawns {
            return Err(PositionError::PlacingPawns);
        }
        for side in Side::BOTH {
            reject(self.men(side) - pawns - side.back_rank(), PositionError::PlacingOffRank)?;
            if let Some(&role) =
                Role::PLACED.iter().find(|&&role| self.pieces(side, role).len() > 1)
            {
                return Err(PositionError::PlacingTwice(side, role));
            }
        }
        let white_lead = usize::from(self.turn == Side::Black);
        if self.men(Side::White).len() != self.men(Side::Black).len() + white_lead {
            Err(PositionError::PlacingTurn(self.turn))
        } else if self.occupied().len() == MEN_AT_THE_START {
            Err(PositionError::PlacingOver)
        } else {
            Ok(())
        }
    }
}

fn reject(offenders: Cells, error: fn(Cell) -> PositionError) -> Result<(), PositionError> {
    offenders.first().map_or(Ok(()), |cell| Err(error(cell)))
}
