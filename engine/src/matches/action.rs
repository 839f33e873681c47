//! What can be done in a match, and why it may not be.

use std::time::Duration;

use crate::{EndingError, Move, MoveError, Seat, lineup::Sketch};

/// Something done in a match. Whoever passes it on vouches that it comes from its seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// This seat makes this move.
    Move(Seat, Move),
    /// Goes back to a person's last turn. The increments go back too, and spent time stays spent.
    Undo,
    /// Makes the undone moves again, up to a person's next turn.
    Redo,
    /// This person gives up.
    Resign(Seat),
    /// This person offers a draw, which lapses with the next move.
    OfferDraw(Seat),
    /// This seat takes the draw that it is offered.
    AcceptDraw(Seat),
    /// This seat turns it down.
    DeclineDraw(Seat),
    /// Ends a race that no person is left in.
    CallOff,
    /// The game has been sent to the player to move, so their clock does not run here.
    Send,
    /// This much time has passed on the clock that runs.
    Elapse(Duration),
    /// The editor's men are now these.
    Sketch(Box<Sketch>),
}

/// Why an [`Action`] changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Ending(#[from] EndingError),
    #[error("start a game first")]
    NoGame,
    #[error("this is a replay")]
    Replay,
    #[error("the first try has no way back, and no help")]
    FirstTry,
    #[error("an exercise takes only moves")]
    Exercise,
    #[error("men are set out only in the editor, on its own table")]
    NotEditing,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("no person plays from that seat")]
    NoPerson,
    #[error("there is nobody else at the table")]
    Alone,
    #[error("that player has finished")]
    Finished,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("a clock has too little time left to give its increment back")]
    NoTimeToUndo,
    #[error("no draw is on offer")]
    NoOffer,
    #[error("a draw is on offer already")]
    OfferStands,
    #[error("no clock is running")]
    NoClock,
}
