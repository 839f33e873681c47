//! The one way that a match changes.

use super::{Action, Match, Mode, Mover, Refusal};
use crate::{Clocks, EndingError, Kind, MoveError, Seat, Seats};

impl Match {
    /// Says why `action` would be refused, if it would.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        self.mode.permit(action)?;
        if let Action::Annotate(line, annotation) = action {
            return Ok(self.line().annotate(line, annotation.clone())?);
        }
        let mover = self.mover();
        if matches!(action, Action::Sketch(_)) || mover == Mover::Forced(action.clone()) {
            return Ok(());
        }
        require(self.game.outcome().is_none(), MoveError::GameOver)?;
        let is_seating = matches!(action, Action::Sit(..) | Action::Stand(_));
        require(self.has_begun() || is_seating, Refusal::NotBegun)?;
        let is_on_move = |seat| mover == Mover::Person(seat) || mover == Mover::Computer(seat);
        let is_person = |seat| self.game.people().any(|person| person == seat);
        match *action {
            Action::Move(seat, mv) => {
                require(is_on_move(seat), Refusal::NotYourTurn)?;
                Ok(self.game.position().play(mv).map(drop)?)
            }
            Action::Undo => {
                require(self.mode.is_play(), Refusal::Exercise)?;
                self.clocks_at(self.last_stop().ok_or(Refusal::NothingToUndo)?).map(drop)
            }
            Action::Redo => require(!self.undone.is_empty(), Refusal::NothingToRedo),
            Action::Resign(seat) => {
                require(self.game.start().players() > 1, Refusal::Alone)?;
                require(is_person(seat), Refusal::NoPerson)?;
                require(self.game.is_racing(seat), Refusal::Finished)
            }
            Action::OfferDraw(seat) => {
                require(self.game.kind() == Kind::Chess, EndingError::NoDrawOffers)?;
                // A game in a room may take days, so nobody has to wait for their turn.
                let may_offer =
                    mover == Mover::Person(seat) || (self.mode.is_room() && is_person(seat));
                require(may_offer, Refusal::NotYourTurn)?;
                self.check_offer(seat)
            }
            Action::AcceptDraw(seat) | Action::DeclineDraw(seat) => {
                require(self.offer().map(|it| it.after(1, 2)) == Some(seat), Refusal::NoOffer)
            }
            Action::CallOff => require(self.game.can_be_called_off(), EndingError::PeopleLeft),
            Action::Send => require(
                self.game.people().count() > 1 && self.game.sole_person().is_none(),
                Refusal::Alone,
            ),
            Action::Elapse(_) => require(self.running_clock().is_some(), Refusal::NoClock),
            Action::Consult | Action::Sketch(_) => Ok(()),
            _ => self.check_in_room(action),
        }
    }

    /// Whether `action` would be carried out.
    pub fn allows(&self, action: &Action) -> bool {
        self.check(action).is_ok()
    }

    /// Carries out `action`, or says why not and changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.check(&action)?;
        let (ply, turn) = (self.ply(), self.game.position().turn());
        match action {
            Action::Move(_, mv) => {
                self.game.play(mv)?;
                self.undone.clear();
            }
            Action::Undo => {
                let ply = self.last_stop().ok_or(Refusal::NothingToUndo)?;
                self.game.clocks = self.clocks_at(ply)?;
                self.take_back(ply);
                self.game.note_aid();
            }
            Action::Consult => self.game.note_aid(),
            Action::Redo => self.redo()?,
            // In a room, partners with one name may yet be two people.
            Action::Resign(seat) if self.mode.is_room() && self.game.start().players() > 2 => {
                self.game.hand_over(seat);
                self.pending.withdraw();
            }
            Action::Resign(seat) => {
                self.game.resign(seat)?;
                self.undone.clear();
            }
            Action::OfferDraw(seat) => self.pending.draw = Some(seat),
            Action::AcceptDraw(_) => self.game.agree_draw()?,
            Action::DeclineDraw(_) | Action::DeclineTakeback(_) => self.decline(),
            Action::CallOff => self.game.call_off()?,
            Action::Send => self.awaited = self.awaited.max(Some(ply)),
            Action::Elapse(time) => {
                // In a room only the referee sees a flag fall.
                if self.game.spend(turn, time) && !matches!(self.mode, Mode::Joined(_)) {
                    self.game.flag()?;
                }
            }
            Action::Sketch(sketch) => self.mode = Mode::Editor(sketch),
            Action::Annotate(line, annotation) => {
                let mut whole = self.line();
                whole.annotate(&line, annotation)?;
                self.game.set_notes(whole.notes().clone());
            }
            action => self.apply_in_room(action)?,
        }
        self.follow_up(ply, turn);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), MoveError> {
        while let Some(mv) = self.undone.pop() {
            self.game.play_on(mv)?;
            if self.is_stop(self.ply()) {
                break;
            }
        }
        Ok(())
    }

    /// What follows from an action that was taken at `ply`, with `turn` to move.
    fn follow_up(&mut self, ply: usize, turn: Seat) {
        let (has_moved_on, is_over) = (self.ply() > ply, self.game.outcome().is_some());
        if is_over {
            self.undone.clear();
        }
        if is_over || self.ply() != ply {
            self.pending.withdraw();
            self.pending.declined = Seats::default();
        }
        if let Mode::Exercise(attempt) = &mut self.mode {
            let is_try = has_moved_on && turn == self.game.start().turn();
            attempt.feedback = is_try.then(|| attempt.puzzle.feedback(&self.game));
        }
    }

    /// The clocks without the increments of the moves from `ply` on.
    pub(super) fn clocks_at(&self, ply: usize) -> Result<Option<Clocks>, Refusal> {
        let Some(clocks) = self.game.clocks else { return Ok(None) };
        let movers = self.game.positions()[ply..self.ply()].iter().map(|it| it.turn());
        let clocks = movers.fold(clocks, Clocks::without_increment);
        let has_time = self.game.start().seats().all(|seat| !clocks.left(seat).is_zero());
        require(has_time, Refusal::NoTimeToUndo).map(|()| Some(clocks))
    }
}

pub(super) fn require(is_so: bool, otherwise: impl Into<Refusal>) -> Result<(), Refusal> {
    if is_so { Ok(()) } else { Err(otherwise.into()) }
}
