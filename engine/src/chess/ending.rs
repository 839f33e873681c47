//! Mate and the draws.

use super::{Position, Role, Side};
use crate::{Outcome, Reason, rng::scramble};

/// Fifty moves each.
const QUIET_MOVE_LIMIT: u32 = 100;

impl Position {
    /// Whether the side to move is checkmated.
    pub fn is_mate(&self) -> bool {
        self.in_check() && self.legal_moves().is_empty()
    }

    /// How the game has ended, if it has, given the positions that came `earlier`, oldest first.
    pub fn outcome<'a>(
        &self,
        earlier: impl DoubleEndedIterator<Item = &'a Self>,
    ) -> Option<Outcome> {
        if self.legal_moves().is_empty() {
            return Some(if self.in_check() {
                Outcome::win((!self.turn).seat(), Reason::Checkmate)
            } else {
                Outcome::draw(Reason::Stalemate)
            });
        }
        let repeated = || (self.repetitions(earlier) >= 2).then_some(Reason::Repetition);
        self.standing_draw().or_else(repeated).map(Outcome::draw)
    }

    /// Whether `side` has nothing that could ever give check.
    pub(super) fn has_bare_king(&self, side: Side) -> bool {
        let others = self.men(side) - self.all(Role::King) - self.frozen_pawns();
        others.is_empty() && !self.is_placing()
    }

    /// The draw that holds whatever came before, unless the position is mate.
    pub(super) fn standing_draw(&self) -> Option<Reason> {
        if self.occupied() == self.all(Role::King) | self.frozen_pawns() {
            Some(Reason::BareKings)
        } else {
            (self.clock >= QUIET_MOVE_LIMIT).then_some(Reason::FiftyMoves)
        }
    }

    /// A hash of all that makes two positions of one game a repetition.
    pub(super) fn key(&self) -> u64 {
        let sets = self.roles.into_iter().chain([self.sides[0], self.double_steppers]);
        let mixed = (0..).zip(sets).map(|(nth, cells)| cells.0.wrapping_mul(scramble(nth) | 1));
        scramble(mixed.fold(self.turn as u64, u64::wrapping_add))
    }

    /// How often this position stood among those that came `earlier`, oldest first.
    pub(super) fn repetitions<'a>(
        &self,
        earlier: impl DoubleEndedIterator<Item = &'a Self>,
    ) -> usize {
        (earlier.rev().take(self.clock as usize))
            .filter(|other| {
                other.sides == self.sides && Self { clock: self.clock, ..**other } == *self
            })
            .count()
    }
}
