//! Where the marbles are, and whose turn it is.

use super::{
    Hole, Holes, TableSize,
    lattice::{Ladders, Lattices},
};
use crate::{Rng, Seat};

/// How many marbles each player has in the plain game. [`TableSize::marbles`] tells a table's.
pub const MARBLES: usize = 10;
/// The room that lists on the stack keep for an army. No table may deal more.
pub(super) const LARGEST_ARMY: usize = MARBLES;

/// One turn. A move is its two ends; [`Position::path`] gives the holes between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A step, or a chain of hops.
    Marble {
        /// The hole that the marble leaves.
        from: Hole,
        /// The hole where it stops.
        to: Hole,
    },
    /// The turn of a player who cannot move.
    Pass,
}

/// A checked Star Checkers position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    armies: [Holes; Seat::MAX],
    occupied: Holes,
    lattices: Lattices,
    size: TableSize,
    turn: Seat,
    moves_played: u32,
}

/// Why there is no such position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PositionError {
    #[error("a Star Checkers position is the holes and who moves, as in \"1,2,3/119,120,121 1\"")]
    Shape,
    #[error("{0} is not a hole; they run from 1 to 121")]
    NoSuchHole(String),
    #[error("hole {0} is used twice")]
    HoleTwice(Hole),
    #[error("a table seats 1, 2, 3, 4 or 6 players, not {0}")]
    Players(usize),
    #[error("player {player} has {marbles} marbles, but needs one to ten")]
    Marbles { player: usize, marbles: usize },
    #[error("the player to move is {0}, but must be from 1 to {1}")]
    Turn(String, usize),
    #[error("{0} is not a count of moves played")]
    MovesPlayed(String),
}

impl Position {
    /// Every army in its starting point, with Red to move.
    pub fn start(size: TableSize) -> Self {
        let mut position = Self::empty(size, Seat::FIRST, 0);
        for seat in size.seats() {
            position.add(seat, size.start(seat).holes());
        }
        position
    }

    /// Checks a position given as each player's marbles, in turn order.
    pub fn new(armies: &[Holes], turn: Seat, moves_played: u32) -> Result<Self, PositionError> {
        let size = TableSize::new(armies.len()).ok_or(PositionError::Players(armies.len()))?;
        if turn.index() >= size.players() {
            return Err(PositionError::Turn(turn.number().to_string(), size.players()));
        }
        let mut position = Self::empty(size, turn, moves_played);
        for (seat, &army) in size.seats().zip(armies) {
            if !(1..=size.marbles()).contains(&army.len()) {
                return Err(PositionError::Marbles { player: seat.number(), marbles: army.len() });
            }
            if let Some(hole) = (position.occupied & army).first() {
                return Err(PositionError::HoleTwice(hole));
            }
            position.add(seat, army);
        }
        Ok(position)
    }

    fn empty(size: TableSize, turn: Seat, moves_played: u32) -> Self {
        let (armies, occupied, lattices) = Default::default();
        Self { armies, occupied, lattices, size, turn, moves_played }
    }

    fn add(&mut self, seat: Seat, marbles: Holes) {
        self.armies[seat.index()] |= marbles;
        self.occupied |= marbles;
        marbles.iter().for_each(|hole| self.lattices.toggle(hole));
    }

    /// How many play.
    pub const fn size(&self) -> TableSize {
        self.size
    }

    /// Who moves.
    pub const fn turn(&self) -> Seat {
        self.turn
    }

    /// The single moves played so far, passes included.
    pub const fn moves_played(&self) -> u32 {
        self.moves_played
    }

    /// The holes that hold the marbles of `seat`.
    pub const fn marbles(&self, seat: Seat) -> Holes {
        self.armies[seat.index()]
    }

    /// The holes that hold any marble.
    pub const fn occupied(&self) -> Holes {
        self.occupied
    }

    /// The hops that the marbles offer.
    #[inline]
    pub(super) fn ladders(&self) -> Ladders {
        self.lattices.ladders(self.occupied)
    }

    /// A generator whose numbers depend on `seed` and on this position.
    pub(super) fn rng(&self, seed: u64) -> Rng {
        let armies = self.size.seats().map(|seat| self.marbles(seat).0);
        let words = armies.flat_map(|bits| [bits as u64, (bits >> 64) as u64]);
        Rng::for_position(seed, words.chain([self.moves_played.into()]))
    }

    /// How many marbles `seat` has in its far point.
    pub fn marbles_home(&self, seat: Seat) -> usize {
        (self.marbles(seat) & self.size.far_point(seat).holes()).len()
    }

    /// The steps from each marble of `seat` to the tip of its far point, added up.
    pub(crate) fn steps_to_go(&self, seat: Seat) -> u16 {
        let point = self.size.far_point(seat);
        self.marbles(seat).iter().map(|hole| u16::from(point.steps_from(hole))).sum()
    }

    /// How many steps nearer `mv` brings its marble to the tip of the mover's far point.
    pub fn gain(&self, mv: Move) -> i32 {
        let point = self.size.far_point(self.turn);
        match mv {
            Move::Marble { from, to } => {
                i32::from(point.steps_from(from)) - i32::from(point.steps_from(to))
            }
            Move::Pass => 0,
        }
    }

    /// The position after `mv`, which must be legal.
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        Self {
            turn: self.turn.after(1, self.size.players()),
            moves_played: self.moves_played.saturating_add(1),
            ..self.after_own(mv)
        }
    }

    /// The marbles after `mv`, with the same player to move again, for planning ahead.
    #[inline]
    pub(crate) fn after_own(&self, mv: Move) -> Self {
        let mut next = *self;
        if let Move::Marble { from, to } = mv {
            let ends = Holes::of(from) | Holes::of(to);
            next.armies[self.turn.index()].0 ^= ends.0;
            next.occupied.0 ^= ends.0;
            next.lattices.toggle(from);
            next.lattices.toggle(to);
        }
        next
    }

    /// The same position but for the mover's `marbles`, which must keep off the others'.
    pub(super) fn with_marbles(&self, marbles: Holes) -> Self {
        let mut next = *self;
        let changed = Holes(self.marbles(self.turn).0 ^ marbles.0);
        next.armies[self.turn.index()] = marbles;
        next.occupied.0 ^= changed.0;
        changed.iter().for_each(|hole| next.lattices.toggle(hole));
        next
    }

    /// The same marbles with `turn` to move, for planning ahead.
    pub(crate) const fn with_turn(&self, turn: Seat) -> Self {
        Self { turn, ..*self }
    }
}
