//! Legal moves, the paths that they take, and why other moves are refused.

use arrayvec::ArrayVec;

use super::{
    Hole, Holes, LARGEST_ARMY, Move, Position,
    lattice::{Ladders, Region},
    long_hops,
};
use crate::{HouseRule, Objection};

/// A marble has six steps, and its hops keep to a quarter of the board: 37 holes at most.
pub(super) const MOST_MOVES: usize = LARGEST_ARMY * (6 + 36);

/// The moves of one position, kept on the stack.
pub type MoveList = ArrayVec<Move, MOST_MOVES>;

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MoveError {
    #[error("a move names the holes that it joins, as in 4-15")]
    Unreadable,
    #[error("there is no hole {0}; they run from 1 to 121")]
    NoSuchHole(String),
    #[error("the game is over")]
    GameOver,
    #[error("hole {0} is empty")]
    Empty(Hole),
    #[error("the marble on {0} belongs to another player")]
    NotYours(Hole),
    #[error("a marble must end in another hole than it began")]
    GoesNowhere,
    #[error("hole {0} is taken")]
    Taken(Hole),
    #[error("no step or chain of hops leads from {0} to {1}")]
    Unreachable(Hole, Hole),
    #[error("a chain is made of hops, and {0}-{1} is not one")]
    BrokenChain(Hole, Hole),
    #[error("a player who can move may not pass")]
    MustMove,
}

/// Where the marbles of one player can go, worked out once for them all.
pub(super) struct Reach {
    ladders: Ladders,
    occupied: Holes,
    has_long_hops: bool,
    barred: Holes,
}

impl Reach {
    /// Where the marble on `from` can stop.
    // In a browser a call saves every register, so the searches' innermost steps are all inlined.
    #[inline(always)]
    pub(super) fn destinations(&self, from: Hole) -> Holes {
        self.crossings(from) - self.barred
    }

    /// Calls `visit` with each such hole in `region`, in no set order.
    #[inline(always)]
    pub(super) fn visit(&self, from: Hole, region: &Region, visit: impl FnMut(Hole)) {
        match self.has_long_hops || !self.barred.is_empty() {
            true => (self.destinations(from) & region.holes).iter().for_each(visit),
            false => self.ladders.visit_destinations(from, region, visit),
        }
    }

    /// Where it could, if it might rest anywhere.
    #[inline(always)]
    fn crossings(&self, from: Hole) -> Holes {
        match self.has_long_hops {
            true => (from.neighbours() - self.occupied) | long_hops::landings(from, self.occupied),
            false => self.ladders.destinations(from),
        }
    }

    /// The holes that one hop reaches from `hole`, in a chain that began on `start`.
    pub(super) fn hops(&self, start: Hole, hole: Hole) -> Holes {
        match self.has_long_hops {
            true => long_hops::hops(hole, self.occupied - Holes::of(start)) - Holes::of(start),
            false => self.ladders.hops(hole),
        }
    }
}

impl Position {
    /// The reach of the player to move.
    #[inline]
    pub(super) fn reach(&self) -> Reach {
        Reach {
            ladders: self.ladders(),
            occupied: self.occupied(),
            has_long_hops: self.rules().has(HouseRule::LongHops),
            barred: self.rules().barred(self.turn()),
        }
    }

    /// Where a marble on `from` can stop.
    pub fn destinations(&self, from: Hole) -> Holes {
        let owner = self.size().seats().find(|&seat| self.marbles(seat).contains(from));
        self.with_turn(owner.unwrap_or(self.turn())).reach().destinations(from)
    }

    /// The holes that the mover's marble on `from` can reach, but may not rest in.
    pub fn barred_stops(&self, from: Hole) -> Holes {
        let reach = self.reach();
        reach.crossings(from) & reach.barred
    }

    /// Every legal move, in no set order: only a pass for a player who cannot move or has finished,
    /// and none after a win.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.add_legal_moves(&mut moves);
        moves
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        if self.winner().is_none() {
            self.visit_moves(|from, to| moves.push(Move::Marble { from, to }));
            if moves.is_empty() {
                moves.push(Move::Pass);
            }
        }
    }

    /// Calls `visit` with the two ends of every step and chain of the player to move.
    #[inline]
    fn visit_moves(&self, mut visit: impl FnMut(Hole, Hole)) {
        if self.sits_out(self.turn()) {
            return;
        }
        let reach = self.reach();
        for from in self.marbles(self.turn()).iter() {
            if self.rules().is_variant() {
                reach.destinations(from).iter().for_each(|to| visit(from, to));
            } else {
                reach.ladders.visit_destinations(from, &Region::BOARD, |to| visit(from, to));
            }
        }
    }

    /// The holes that `mv` touches, both ends included, by the way with the fewest hops.
    ///
    /// It is empty for a pass, and for a move that no step or chain makes.
    pub fn path(&self, mv: Move) -> Vec<Hole> {
        let Move::Marble { from, to } = mv else { return Vec::new() };
        if !self.destinations(from).contains(to) {
            return Vec::new();
        }
        if from.neighbours().contains(to) {
            return vec![from, to];
        }
        let reach = self.reach();
        let hops = |hole| reach.hops(from, hole);
        // Spreading out from the far end lets the path be read off from the near one.
        let mut rings = vec![Holes::of(to)];
        let (mut ring, mut seen) = (Holes::of(to), Holes::of(to));
        while !hops(from).intersects(ring) {
            ring = ring.iter().fold(Holes::EMPTY, |all, hole| all | hops(hole)) - seen;
            seen |= ring;
            rings.push(ring);
        }
        let mut path = vec![from];
        for &ring in rings.iter().rev() {
            path.extend((hops(path[path.len() - 1]) & ring).first());
        }
        path
    }

    /// Says why `mv` is illegal, if it is.
    pub fn check(&self, mv: Move) -> Result<(), MoveError> {
        if self.winner().is_some() {
            return Err(MoveError::GameOver);
        }
        let Move::Marble { from, to } = mv else {
            let stuck = self.legal_moves().contains(&Move::Pass);
            return if stuck { Ok(()) } else { Err(MoveError::MustMove) };
        };
        if self.sits_out(self.turn()) {
            Err(MoveError::GameOver)
        } else if !self.occupied().contains(from) {
            Err(MoveError::Empty(from))
        } else if !self.marbles(self.turn()).contains(from) {
            Err(MoveError::NotYours(from))
        } else if from == to {
            Err(MoveError::GoesNowhere)
        } else if self.occupied().contains(to) {
            Err(MoveError::Taken(to))
        } else if !self.destinations(from).contains(to) {
            Err(MoveError::Unreachable(from, to))
        } else {
            Ok(())
        }
    }

    /// `error` for a person, with the house rule behind it if there is one.
    pub(crate) fn explain(&self, error: MoveError) -> Objection {
        match error {
            MoveError::Unreachable(from, to) if self.rules().barred(self.turn()).contains(to) => {
                Objection::NoResting { from, to }
            }
            error => Objection::Illegal(error.into()),
        }
    }
}
