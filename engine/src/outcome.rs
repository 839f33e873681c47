//! How a game ended.

use crate::{Seat, Seats};

/// Who won a finished game, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// One seat for a win; every seat that shares the result for a draw. A side is named by its
    /// [captain](crate::Rules::captain).
    pub winners: Seats,
    /// What ended the game.
    pub reason: Reason,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The winner has finished the race.
    PointFilled,
    /// The move limit was reached, and the winners have most marbles home.
    MoveLimit,
    /// The move limit was reached with a marble of the loser still in its starting point.
    Squatting,
    /// The loser's king cannot escape.
    Checkmate,
    /// The side to move has no move and is not in check.
    Stalemate,
    /// The same position stood for the third time.
    Repetition,
    /// Fifty moves each went by without a capture or a pawn move.
    FiftyMoves,
    /// Only the kings are left, with at most frozen pawns.
    BareKings,
    /// The loser gave up, or every person left a larger table.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// The loser's time ran out.
    Time,
}

impl Outcome {
    /// A win for `seat` alone.
    pub const fn win(seat: Seat, reason: Reason) -> Self {
        Self { winners: Seats::of(seat), reason }
    }

    /// A draw between two players.
    pub fn draw(reason: Reason) -> Self {
        Self { winners: Seat::all(2).collect(), reason }
    }

    /// The winner, unless the result is shared.
    pub fn winner(self) -> Option<Seat> {
        self.winners.sole()
    }
}
