//! Who controls each seat, and who the match is waiting for.

use super::{Action, Match, Mode};
use crate::{Level, Move, Seat, coach::Feedback, protocol::Request};

/// Who chooses a seat's moves now. That need not be who began the game there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Controller {
    /// A person at this table.
    Local,
    /// A person elsewhere.
    Remote,
    /// The computer.
    Computer(Level),
}

/// Who a match is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mover {
    /// The person in this seat.
    Person(Seat),
    /// The computer in this seat.
    Computer(Seat),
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
        match self.game.player(seat).level {
            Some(level) => Controller::Computer(level),
            None if away == Some(seat) => Controller::Remote,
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
            mode if !mode.is_play() || !is_open => Mover::Nobody,
            _ if position.must_pass() => Mover::Forced(Action::Move(seat, Move::PASS)),
            _ if self.game.player(seat).level.is_some() => Mover::Computer(seat),
            _ => Mover::Person(seat),
        }
    }

    /// The person who moves now or else next, unless nobody will.
    pub fn next_person(&self) -> Option<Seat> {
        let turn = self.game.position().turn();
        let people = self.game.people().filter(|&seat| !self.game.position().sits_out(seat));
        let next = people.min_by_key(|&seat| (seat < turn, seat));
        next.filter(|_| self.mover() != Mover::Nobody)
    }

    /// The seat whose clock runs. None does before the first move, or for a person elsewhere.
    pub fn running_clock(&self) -> Option<Seat> {
        self.game.clocks.filter(|_| self.ply() + self.undone.len() > 0)?;
        let (Mover::Person(seat) | Mover::Computer(seat)) = self.mover() else { return None };
        (self.controller(seat) != Controller::Remote).then_some(seat)
    }

    /// What the computer must be asked before the match can go on, and for which seat.
    pub fn request(&self) -> Option<(Seat, Request)> {
        let seat = match (self.offer, self.mover()) {
            (Some(offerer), _) => offerer.after(1, 2),
            (None, Mover::Computer(seat)) => seat,
            _ => return None,
        };
        let (level, game) = (self.game.player(seat).level?, self.game.clone());
        let request = match (self.offer, self.daily) {
            (Some(_), _) => Request::Draw(game, seat),
            (None, Some(_)) => Request::DailyReply(game),
            (None, None) => Request::Move(game, level),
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
