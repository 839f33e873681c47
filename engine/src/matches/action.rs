//! What can be done in a match, and why it may not be.

use std::time::Duration;

use crate::{
    EndingError, Move, MoveError, Seat, Seats,
    lineup::Sketch,
    notes::{Annotation, NoteError},
};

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
    /// A person has been shown what the computer would do, so the game no longer measures them.
    Consult,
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
    /// In study, the notes on the last move of this line change.
    Annotate(Vec<Move>, Annotation),
    /// In a room, a person takes this free seat, under this name.
    Sit(Seat, Option<String>),
    /// In a room, this person frees their seat before play begins.
    Stand(Seat),
    /// In a room, this person asks to have their last move back, until the next move.
    AskTakeback(Seat),
    /// This person agrees to that. It is done once all the others have.
    GrantTakeback(Seat),
    /// This person does not.
    DeclineTakeback(Seat),
    /// In a room, the person to move has gone. Between two they lose; at a larger table the
    /// computer keeps their seat for them.
    Abandon(Seat),
    /// They have come back for it.
    Return(Seat),
}

impl Action {
    /// Whether somebody in a room who holds `seats` may ask for it.
    pub fn is_open_to(&self, seats: Seats) -> bool {
        match *self {
            Self::Move(seat, _)
            | Self::Resign(seat)
            | Self::OfferDraw(seat)
            | Self::AcceptDraw(seat)
            | Self::DeclineDraw(seat)
            | Self::Stand(seat)
            | Self::AskTakeback(seat)
            | Self::GrantTakeback(seat)
            | Self::DeclineTakeback(seat)
            | Self::Return(seat) => seats.contains(seat),
            Self::Abandon(seat) => !seats.is_empty() && !seats.contains(seat),
            Self::CallOff => !seats.is_empty(),
            Self::Sit(..) => true,
            Self::Undo
            | Self::Redo
            | Self::Consult
            | Self::Send
            | Self::Elapse(_)
            | Self::Sketch(_)
            | Self::Annotate(..) => false,
        }
    }

    pub(super) const fn needs_a_room(&self) -> bool {
        matches!(
            self,
            Self::Sit(..)
                | Self::Stand(_)
                | Self::AskTakeback(_)
                | Self::GrantTakeback(_)
                | Self::DeclineTakeback(_)
                | Self::Abandon(_)
                | Self::Return(_)
        )
    }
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
    #[error(transparent)]
    Note(#[from] NoteError),
    #[error("notes are made on the study board")]
    NotStudying,
    #[error("start a game first")]
    NoGame,
    #[error("on the study board the game itself does not change")]
    Study,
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
    #[error("nothing is on offer")]
    NoOffer,
    #[error("an offer is still to be answered")]
    OfferStands,
    #[error("no clock is running")]
    NoClock,
    #[error("that is done only in a room")]
    NoRoom,
    #[error("in a room a move is taken back only by consent, and there is no help until the end")]
    InRoom,
    #[error("that seat is not yours")]
    NotYourSeat,
    #[error("that seat is taken")]
    SeatTaken,
    #[error("play begins when every seat is taken")]
    NotBegun,
    #[error("play has begun")]
    Begun,
    #[error("you have been turned down in this position already")]
    Declined,
    #[error("that player is not away")]
    NotAway,
}
