//! What only a game in a room has: free seats, takebacks by consent, and players who go away.

use super::{Action, Match, Mode, Mover, Refusal, apply::require};
use crate::{Clocks, Game, Seat, Seats};

/// What is unsettled between the players of a match. No record holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pending {
    /// The seats that nobody has taken yet.
    pub vacant: Seats,
    /// The seats that the computer is keeping for people who may return.
    pub absent: Seats,
    /// Who has offered a draw in this position.
    pub draw: Option<Seat>,
    /// Who has asked for a takeback in this position.
    pub takeback: Option<Seat>,
    /// Who has still to agree to that.
    pub undecided: Seats,
    /// Who has been turned down in this position, and so may not ask again.
    pub declined: Seats,
}

impl Pending {
    pub(super) fn withdraw(&mut self) {
        (self.draw, self.takeback, self.undecided) = (None, None, Seats::default());
    }
}

/// Why a game cannot be played in a room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum RoomError {
    #[error("the game is over")]
    Over,
    #[error("the computer has every seat, and a room needs one for a person")]
    NoPerson,
}

impl Match {
    /// `game` in a new room, with its people's seats free and its clocks full.
    pub fn host(mut game: Game) -> Result<Self, RoomError> {
        game.reseat();
        game.set_notes(Default::default());
        game.keep_hints_on(Seats::default());
        game.set_tag(crate::daily::TAG, None);
        game.clocks = game.clocks.map(|clocks| Clocks::new(clocks.control()));
        let vacant: Seats = game.people().collect();
        vacant.iter().for_each(|seat| game.player_mut(seat).name = None);
        match game.outcome() {
            Some(_) => Err(RoomError::Over),
            None if vacant.is_empty() => Err(RoomError::NoPerson),
            None => Ok(Self::new(game, Mode::Hosted)
                .with_pending(Pending { vacant, ..Pending::default() })),
        }
    }

    /// The same, with this much unsettled.
    #[must_use]
    pub fn with_pending(self, pending: Pending) -> Self {
        Self { pending, ..self }
    }

    /// What is unsettled.
    pub const fn pending(&self) -> Pending {
        self.pending
    }

    /// Whether every seat is taken.
    pub const fn has_begun(&self) -> bool {
        self.pending.vacant.is_empty()
    }

    /// Who a takeback asked for from `seats` would be for: whichever of them chose a move last.
    pub fn last_to_choose(&self, seats: Seats) -> Option<Seat> {
        self.last_choice(seats).map(|ply| self.game.positions()[ply].turn())
    }

    fn last_choice(&self, seats: Seats) -> Option<usize> {
        let is_theirs = |ply: usize| seats.contains(self.game.positions()[ply].turn());
        (0..self.ply()).rev().find(|&ply| self.is_stop(ply) && is_theirs(ply))
    }

    pub(super) fn check_offer(&self, seat: Seat) -> Result<(), Refusal> {
        require(self.pending.draw.or(self.pending.takeback).is_none(), Refusal::OfferStands)?;
        require(!self.pending.declined.contains(seat), Refusal::Declined)
    }

    pub(super) fn decline(&mut self) {
        // At one screen, people can tell each other to stop asking.
        if let Some(seat) =
            self.pending.draw.or(self.pending.takeback).filter(|_| self.mode.is_room())
        {
            self.pending.declined = self.pending.declined.with(seat);
        }
        self.pending.withdraw();
    }

    pub(super) fn check_in_room(&self, action: &Action) -> Result<(), Refusal> {
        let Pending { vacant, absent, undecided, .. } = self.pending;
        match *action {
            Action::Sit(seat, _) => require(vacant.contains(seat), Refusal::SeatTaken),
            Action::Stand(seat) => {
                require(!self.has_begun(), Refusal::Begun)?;
                let is_seated = self.game.people().any(|it| it == seat) && !vacant.contains(seat);
                require(is_seated, Refusal::NoPerson)
            }
            Action::AskTakeback(seat) => {
                self.clocks_at(self.last_choice(Seats::of(seat)).ok_or(Refusal::NothingToUndo)?)?;
                self.check_offer(seat)
            }
            Action::GrantTakeback(seat) => {
                require(undecided.contains(seat), Refusal::NoOffer)?;
                self.takeback_ply().and_then(|ply| self.clocks_at(ply)).map(drop)
            }
            Action::DeclineTakeback(seat) => require(undecided.contains(seat), Refusal::NoOffer),
            Action::Abandon(seat) => {
                let is_awaited =
                    [Mover::Person(seat), Mover::Elsewhere(seat)].contains(&self.mover());
                require(is_awaited && self.game.player(seat).level.is_none(), Refusal::NotAway)?;
                require(self.game.start().players() > 1, Refusal::Alone)
            }
            Action::Return(seat) => require(absent.contains(seat), Refusal::NotAway),
            _ => Err(Refusal::InRoom),
        }
    }

    pub(super) fn apply_in_room(&mut self, action: Action) -> Result<(), Refusal> {
        let pending = &mut self.pending;
        match action {
            Action::Sit(seat, name) => {
                (pending.vacant, self.game.player_mut(seat).name) =
                    (pending.vacant.without(seat), name);
            }
            Action::Stand(seat) => {
                (pending.vacant, self.game.player_mut(seat).name) =
                    (pending.vacant.with(seat), None);
            }
            Action::AskTakeback(seat) => {
                let others = self.game.people().filter(|&it| it != seat && self.game.is_racing(it));
                (pending.takeback, pending.undecided) = (Some(seat), others.collect());
            }
            Action::GrantTakeback(seat) => pending.undecided = pending.undecided.without(seat),
            Action::Abandon(seat) if self.game.start().players() == 2 => self.game.forfeit(seat)?,
            Action::Abandon(seat) => {
                self.game.hand_over(seat);
                pending.absent = pending.absent.with(seat);
                pending.withdraw();
            }
            Action::Return(seat) => {
                self.game.hand_back(seat);
                pending.absent = pending.absent.without(seat);
                pending.withdraw();
            }
            _ => {}
        }
        if self.pending.takeback.is_some() && self.pending.undecided.is_empty() {
            let ply = self.takeback_ply()?;
            self.game.clocks = self.clocks_at(ply)?;
            self.game.truncate(ply);
        }
        Ok(())
    }

    fn takeback_ply(&self) -> Result<usize, Refusal> {
        let asker = self.pending.takeback.ok_or(Refusal::NoOffer)?;
        self.last_choice(Seats::of(asker)).ok_or(Refusal::NothingToUndo)
    }
}
