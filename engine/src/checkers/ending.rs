//! Winning by a filled point, and the move limit.

use super::{Move, Point, Position, TableSize};
use crate::{Outcome, Reason, Seat, Seats};

/// The game ends when every player has had this many moves.
pub const MOVE_LIMIT: u32 = 200;
/// The move from which a table should show how many are left.
pub const COUNTDOWN_FROM: u32 = 150;

impl Position {
    /// Whether the far point of `seat` is full, with at least one of its own marbles.
    pub(super) fn has_filled_point(&self, seat: Seat) -> bool {
        let far_point = self.size().far_point(seat).holes();
        (far_point - self.occupied()).is_empty() && far_point.intersects(self.marbles(seat))
    }

    /// Who has won by a filled point. If several have, it is whoever just moved, or else the
    /// next in turn.
    pub fn winner(&self) -> Option<Seat> {
        // Nearly always no point is full, which is quicker to see than whose each point is.
        if Point::ALL.iter().all(|point| !(point.holes() - self.occupied()).is_empty()) {
            return None;
        }
        let players = self.size().players();
        (0..players)
            .map(|later| self.turn().after(players - 1 + later, players))
            .find(|&seat| self.has_filled_point(seat))
    }

    /// Whether `mv` fills the far point of another player, who then wins.
    pub(super) fn hands_over_the_win(&self, mv: Move) -> bool {
        self.after(mv).winner().is_some_and(|winner| winner != self.turn())
    }

    /// The number of the round being played, from 1.
    pub const fn round(&self) -> u32 {
        (self.moves_played() / self.size().players() as u32).saturating_add(1)
    }

    /// The rounds left before the limit, counting this one, once they are worth showing.
    pub fn countdown(&self) -> Option<u32> {
        (self.round() >= COUNTDOWN_FROM).then(|| (MOVE_LIMIT + 1).saturating_sub(self.round()))
    }

    /// The players with most marbles home.
    pub fn leaders(&self) -> Seats {
        let most = self.size().seats().map(|seat| self.marbles_home(seat)).max();
        self.size().seats().filter(|&seat| Some(self.marbles_home(seat)) == most).collect()
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(seat) = self.winner() {
            return Some(Outcome::win(seat, Reason::PointFilled));
        }
        (self.round() > MOVE_LIMIT).then(|| self.outcome_at_limit())
    }

    fn outcome_at_limit(&self) -> Outcome {
        let has_left =
            |&seat: &Seat| !self.marbles(seat).intersects(self.size().start(seat).holes());
        let departed: Seats = self.size().seats().filter(has_left).collect();
        match departed.sole() {
            Some(seat) if self.size() == TableSize::Two => Outcome::win(seat, Reason::Squatting),
            _ => Outcome { winners: self.leaders(), reason: Reason::MoveLimit },
        }
    }
}
