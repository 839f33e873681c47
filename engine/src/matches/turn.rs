//! Who controls each seat, and who the match is waiting for.

use super::{Action, Match, Mode, Refusal};
use crate::{Move, Rung, Seat, Seats, coach::Feedback, protocol::Request};

/// Who chooses a seat's moves now. That need not be who began the game there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Controller {
    /// A person at this table.
    Local,
    /// A person elsewhere.
    Remote,
    /// The computer.
    Computer(Rung),
}

/// Who a match is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mover {
    /// The person in this seat.
    Person(Seat),
    /// The computer in this seat.
    Computer(Seat),
    /// Whoever has this seat, at the far end of a room.
    Elsewhere(Seat),
    /// Nobody has a choice: a pass, an exercise's defence, or the taking back of a wrong try.
    Forced(Action),
    /// It is over, or it takes no moves.
    Nobody,
}

impl Match {
    /// Who chooses the moves of `seat`.
    pub fn controller(&self, seat: Seat) -> Controller {
        let (start, players) = (self.game.start(), self.game.start().players());
        let away = self.awaited().map(|index| start.turn().after(index % players, players));
        match self.game.rung(seat) {
            Some(rung) => Controller::Computer(rung),
            None if away == Some(seat) || !self.is_here(seat) => Controller::Remote,
            None => Controller::Local,
        }
    }

    /// Who is waited for.
    pub fn mover(&self) -> Mover {
        let (position, seat) = (self.game.position(), self.game.position().turn());
        let is_open = self.game.outcome().is_none();
        match &self.mode {
            Mode::Exercise(attempt) => match attempt.feedback {
                Some(Feedback::Wrong(_)) => Mover::Forced(Action::Undo),
                Some(Feedback::OnTrack(Some(mv))) => Mover::Forced(Action::Move(seat, mv)),
                Some(Feedback::Solved) => Mover::Nobody,
                _ if is_open && self.is_stop(self.ply()) => Mover::Person(seat),
                _ => Mover::Nobody,
            },
            mode if !mode.is_play() || !is_open || !self.has_begun() => Mover::Nobody,
            Mode::Joined(_)
                if self.controller(seat) != Controller::Local || position.must_pass() =>
            {
                Mover::Elsewhere(seat)
            }
            _ if position.must_pass() => Mover::Forced(Action::Move(seat, Move::PASS)),
            _ if self.game.player(seat).level.is_some() => Mover::Computer(seat),
            _ => Mover::Person(seat),
        }
    }

    /// The person who moves now or else next, unless nobody will.
    pub fn next_person(&self) -> Option<Seat> {
        let turn = self.game.position().turn();
        let is_playing = |&seat: &Seat| self.is_here(seat) && !self.game.position().sits_out(seat);
        let people = self.game.people().filter(is_playing);
        let next = people.min_by_key(|&seat| (seat < turn, seat));
        next.filter(|_| self.mover() != Mover::Nobody)
    }

    /// Who a resignation from `seats` would be for: the next of them to move, if any may resign.
    pub fn resigner(&self, seats: Seats) -> Option<Seat> {
        let turn = self.game.position().turn();
        let able = seats.iter().filter(|&seat| self.allows(&Action::Resign(seat)));
        able.min_by_key(|&seat| (self.game.position().sits_out(seat), seat < turn, seat))
    }

    /// The action with which one of `seats` takes or turns down an offer that waits for it.
    pub fn answer(&self, seats: Seats, is_yes: bool) -> Option<Action> {
        let forms: [fn(Seat) -> Action; 2] = match is_yes {
            true => [Action::AcceptDraw, Action::GrantTakeback],
            false => [Action::DeclineDraw, Action::DeclineTakeback],
        };
        seats.iter().flat_map(|seat| forms.map(|form| form(seat))).find(|it| self.allows(it))
    }

    /// Why somebody who is not the [`mover`](Self::mover) cannot move.
    pub fn why_no_move(&self) -> Refusal {
        let any_move = Action::Move(self.game.position().turn(), Move::PASS);
        match (self.mover(), self.check(&any_move)) {
            (Mover::Nobody, Err(refusal)) => refusal,
            _ => Refusal::NotYourTurn,
        }
    }

    /// The seats whose people are at this table.
    pub fn local_seats(&self) -> Seats {
        self.game.people().filter(|&seat| self.controller(seat) == Controller::Local).collect()
    }

    fn is_here(&self, seat: Seat) -> bool {
        !matches!(self.mode, Mode::Joined(seats) if !seats.contains(seat))
    }

    /// The seat whose clock runs. None does before the first move, or while a message is awaited.
    pub fn running_clock(&self) -> Option<Seat> {
        self.game.clocks.filter(|_| self.ply() + self.undone.len() > 0)?;
        match self.mover() {
            Mover::Person(seat) if self.controller(seat) == Controller::Remote => None,
            Mover::Person(seat) | Mover::Computer(seat) | Mover::Elsewhere(seat) => Some(seat),
            Mover::Forced(_) | Mover::Nobody => None,
        }
    }

    /// What the computer must be asked before the match can go on, and for which seat.
    pub fn request(&self) -> Option<(Seat, Request)> {
        let seat = match (self.offer(), self.mover()) {
            _ if matches!(self.mode, Mode::Joined(_)) => return None,
            (Some(offerer), _) => offerer.after(1, 2),
            (None, Mover::Computer(seat)) => seat,
            _ => return None,
        };
        let (rung, game) = (self.game.rung(seat)?, self.game.clone());
        let request = match (self.offer(), self.daily) {
            (Some(_), _) => Request::Draw(game, seat),
            (None, Some(_)) => Request::DailyReply(game),
            (None, None) => Request::Move(game, rung),
        };
        Some((seat, request))
    }

    /// Whether a person has a choice after this many moves, so that undo and redo stop there.
    pub(super) fn is_stop(&self, ply: usize) -> bool {
        let position = &self.game.positions()[ply];
        let is_persons = self.game.player(position.turn()).level.is_none();
        ply >= self.first_ply() && is_persons && !position.must_pass()
    }

    pub(super) fn last_stop(&self) -> Option<usize> {
        (0..self.ply()).rev().find(|&ply| self.is_stop(ply))
    }
}
