//! Who may do what at the table.

use starboard_engine::{Level, Seat, daily};

use super::{ActiveMatch, Purpose};

/// Who the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Person(Seat),
    Computer(Seat, Level),
    /// The player has no move, and the table passes for them.
    ForcedPass,
    Nobody,
}

impl ActiveMatch {
    pub(crate) fn allows_hints(&self) -> bool {
        matches!(self.mover(), Mover::Person(_)) && !self.is_counted()
    }

    /// Whether earlier moves may be gone back to, which a try that counts forbids while it lasts.
    pub(crate) fn may_look_back(&self) -> bool {
        !self.is_counted() || self.is_replay()
    }

    fn takes_moves(&self) -> bool {
        let is_open = self.is_in_play() || self.purpose == Purpose::Exercise { is_held: false };
        is_open && !self.is_replay() && self.outcome().is_none()
    }

    /// The seat whose clock runs. None does before the first move, or while an earlier one is shown.
    pub(crate) fn running_clock(&self) -> Option<Seat> {
        let has_begun = self.game.clocks.is_some() && !self.game.moves().is_empty();
        match self.mover() {
            Mover::Person(seat) | Mover::Computer(seat, _) if has_begun => Some(seat),
            _ => None,
        }
        .filter(|_| self.is_at_end())
    }

    pub(crate) fn mover(&self) -> Mover {
        let seat = self.position().turn();
        match self.game.player(seat).level {
            _ if !self.takes_moves() => Mover::Nobody,
            _ if self.is_persons_turn(self.viewed) => Mover::Person(seat),
            _ if !self.is_at_end() || self.is_exercise() => Mover::Nobody,
            Some(level) if !self.position().must_pass() => Mover::Computer(seat, level),
            _ => Mover::ForcedPass,
        }
    }

    /// The person who moves now, or else the one who moves next.
    pub(crate) fn next_person(&self) -> Option<Seat> {
        let turn = self.position().turn();
        self.game.people().min_by_key(|&seat| (seat < turn, seat)).filter(|_| self.takes_moves())
    }

    fn is_persons_turn(&self, count: usize) -> bool {
        let position = &self.game.positions()[count];
        self.game.player(position.turn()).level.is_none() && !position.must_pass()
    }

    /// Undo and redo stop where a person is to move; with no person, at every move.
    fn is_stop(&self, count: usize) -> bool {
        self.is_persons_turn(count) || self.game.people().next().is_none()
    }

    pub(crate) fn undo_target(&self) -> Option<usize> {
        let first = if self.daily.is_some() { daily::OPENING_MOVES } else { 0 };
        (first..self.viewed).rev().find(|&count| self.is_stop(count) && self.may_look_back())
    }

    pub(crate) fn redo_target(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.viewed + 1..=end).find(|&count| count == end || self.is_stop(count))
    }
}
