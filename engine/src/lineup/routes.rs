//! Moves as journeys between spots.

use super::Spot;
use crate::{
    Move, MoveError, Objection, Position,
    checkers::{self, Hole},
    chess::{self, Role},
};

/// A move, and the way that its man takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The move itself.
    pub mv: Move,
    /// Where the man starts.
    pub from: Spot,
    /// Where it touches down on the way, in order.
    pub stops: Vec<Spot>,
    /// Where it ends.
    pub to: Spot,
    /// Whether it goes over other men rather than along the board.
    pub leaps: bool,
    /// What tells this move from others with the same ends.
    pub promotion: Option<Role>,
}

impl Route {
    /// Every spot that the man touches, both ends included.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        [self.from].into_iter().chain(self.stops.iter().copied()).chain([self.to])
    }

    /// The two ends of each step or hop, in order.
    pub fn legs(&self) -> impl Iterator<Item = (Spot, Spot)> {
        self.spots().zip(self.spots().skip(1))
    }

    /// The marbles that it hops over, in order.
    pub fn pivots(&self) -> impl Iterator<Item = Spot> {
        self.legs().filter_map(|leg| {
            let (Spot::Hole(from), Spot::Hole(to)) = leg else { return None };
            let middle = (from.row() + to.row(), from.offset() + to.offset());
            Hole::all().find(|hole| (2 * hole.row(), 2 * hole.offset()) == middle).map(Spot::Hole)
        })
    }
}

impl Position {
    /// The route of the legal move `mv`. A pass has none.
    pub fn route(&self, mv: Move) -> Option<Route> {
        let direct =
            |from, to, leaps| Route { mv, from, stops: Vec::new(), to, leaps, promotion: None };
        match (self, mv) {
            (Self::Checkers(position), Move::Checkers(mv)) => {
                let path = position.path(mv);
                let &[from, ref stops @ .., to] = path.as_slice() else { return None };
                let leaps = !from.neighbours().contains(to);
                let stops = stops.iter().copied().map(Spot::Hole).collect();
                Some(Route { stops, ..direct(Spot::Hole(from), Spot::Hole(to), leaps) })
            }
            (Self::Chess(_), Move::Chess(chess::Move::Place { role, to })) => {
                Some(direct(Spot::Hand(self.turn(), role), Spot::Cell(to), true))
            }
            (Self::Chess(position), Move::Chess(chess::Move::Go { from, to, promotion })) => {
                let leaps = position.piece_at(from)?.role == Role::Knight;
                Some(Route { promotion, ..direct(Spot::Cell(from), Spot::Cell(to), leaps) })
            }
            _ => None,
        }
    }

    /// The route of every legal move.
    pub fn routes(&self) -> Vec<Route> {
        self.legal_moves().into_iter().filter_map(|mv| self.route(mv)).collect()
    }

    /// Why no move leads from `from` to `to`, if those are spots between which one could.
    pub fn refusal(&self, from: Spot, to: Spot) -> Option<MoveError> {
        let mv = match (from, to) {
            (Spot::Hole(from), Spot::Hole(to)) => {
                Move::Checkers(checkers::Move::Marble { from, to })
            }
            (Spot::Cell(from), Spot::Cell(to)) => {
                Move::Chess(chess::Move::Go { from, to, promotion: None })
            }
            (Spot::Hand(_, role), Spot::Cell(to)) => Move::Chess(chess::Move::Place { role, to }),
            _ => return None,
        };
        self.play(mv).err()
    }

    /// The same [`refusal`](Self::refusal), with the house rule behind it if there is one.
    pub fn objection(&self, from: Spot, to: Spot) -> Option<Objection> {
        Some(match (self, self.refusal(from, to)?) {
            (Self::Checkers(race), MoveError::Checkers(error)) => race.explain(error),
            (_, error) => error.into(),
        })
    }

    /// Why the man on `spot` cannot be moved at all, if there is one and it cannot.
    pub fn refusal_to_lift(&self, spot: Spot) -> Option<MoveError> {
        if self.routes().iter().any(|route| route.from == spot) {
            return None;
        }
        // A move to nowhere meets every objection that does not depend on the destination.
        match self.refusal(spot, spot)? {
            MoveError::Checkers(checkers::MoveError::Empty(_))
            | MoveError::Chess(chess::MoveError::Empty(_)) => None,
            MoveError::Checkers(checkers::MoveError::GoesNowhere)
            | MoveError::Chess(chess::MoveError::Taken(_)) => Some(if self.checks().is_empty() {
                MoveError::Stuck
            } else {
                MoveError::NoHelpInCheck
            }),
            objection => Some(objection),
        }
    }

    /// Where the man on `spot` could go, but for a house rule against resting there.
    pub fn barred_stops(&self, spot: Spot) -> Vec<Spot> {
        let (Self::Checkers(race), Spot::Hole(from)) = (self, spot) else { return Vec::new() };
        race.barred_stops(from).iter().map(Spot::Hole).collect()
    }

    /// The king that is in check, with each man that attacks it.
    pub fn checks(&self) -> Vec<(Spot, Spot)> {
        let Some(position) = self.as_chess() else { return Vec::new() };
        let Some(king) = position.king(position.turn()) else { return Vec::new() };
        let attackers = position.checkers(position.turn()).iter();
        attackers.map(|attacker| (Spot::Cell(king), Spot::Cell(attacker))).collect()
    }
}
