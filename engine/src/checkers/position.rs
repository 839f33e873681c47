//! Where the marbles are, and whose turn it is.

use super::{
    Hole, Holes, TableSize,
    finishers::Finishers,
    lattice::{Ladders, Lattices},
};
use crate::{HouseRule, Kind, Rng, Rules, Seat};

/// How many marbles each player has in the plain game. [`Rules::marbles`] tells another's.
pub const MARBLES: usize = 10;
/// The room that lists on the stack keep for an army. No table may deal more.
pub(super) const LARGEST_ARMY: usize = 15;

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
    rules: Rules,
    turn: Seat,
    moves_played: u32,
    pub(super) finishers: Finishers,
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
    #[error(
        "player {player} has {marbles} marbles, but needs one to ten, or to fifteen under that house rule"
    )]
    Marbles { player: usize, marbles: usize },
    #[error("the player to move is {0}, but must be from 1 to {1}")]
    Turn(String, usize),
    #[error("{0} is not a count of moves played")]
    MovesPlayed(String),
}

impl Position {
    /// Every army in its starting point, with Red to move.
    pub fn start(size: TableSize) -> Self {
        Self::deal(Rules::new(Kind::Checkers).at(size), |_| MARBLES)
    }

    /// The start under those of `rules` that fit. With a head start, each seat has as many whole
    /// rows from its tip as `marbles` allows it.
    pub(crate) fn deal(rules: Rules, marbles: impl Fn(Seat) -> usize) -> Self {
        let rules = rules.fitting();
        let mut position = Self::empty(rules, Seat::FIRST, 0);
        for seat in rules.size.seats() {
            let short = (2..4).map(|rows| rules.size.start(seat).rows(rows));
            let mut short = short.filter(|_| rules.has(HouseRule::HeadStart));
            position
                .add(seat, short.find(|it| it.len() >= marbles(seat)).unwrap_or(rules.base(seat)));
        }
        position
    }

    /// Checks a position given as each player's marbles, in turn order.
    pub fn new(armies: &[Holes], turn: Seat, moves_played: u32) -> Result<Self, PositionError> {
        Self::set_out(Rules::new(Kind::Checkers), armies, turn, moves_played)
    }

    /// The same under those of `rules` that fit the table. Nobody is yet noted as having finished.
    pub(crate) fn set_out(
        rules: Rules,
        armies: &[Holes],
        turn: Seat,
        moves_played: u32,
    ) -> Result<Self, PositionError> {
        let size = TableSize::new(armies.len()).ok_or(PositionError::Players(armies.len()))?;
        let rules = rules.at(size).fitting();
        if turn.index() >= size.players() {
            return Err(PositionError::Turn(turn.number().to_string(), size.players()));
        }
        let mut position = Self::empty(rules, turn, moves_played);
        for (seat, &army) in size.seats().zip(armies) {
            if !(1..=rules.marbles()).contains(&army.len()) {
                return Err(PositionError::Marbles { player: seat.number(), marbles: army.len() });
            }
            if let Some(hole) = (position.occupied & army).first() {
                return Err(PositionError::HoleTwice(hole));
            }
            position.add(seat, army);
        }
        Ok(position)
    }

    fn empty(rules: Rules, turn: Seat, moves_played: u32) -> Self {
        let (armies, occupied, lattices, finishers) = Default::default();
        Self { armies, occupied, lattices, rules, turn, moves_played, finishers }
    }

    fn add(&mut self, seat: Seat, marbles: Holes) {
        self.armies[seat.index()] |= marbles;
        self.occupied |= marbles;
        marbles.iter().for_each(|hole| self.lattices.toggle(hole));
    }

    /// How many play.
    pub const fn size(&self) -> TableSize {
        self.rules.size
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.rules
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

    /// The short hops that the marbles offer.
    #[inline]
    pub(super) fn ladders(&self) -> Ladders {
        self.lattices.ladders(self.occupied)
    }

    /// The same after a move, without the cost of a whole position.
    #[inline]
    pub(super) fn ladders_after(&self, from: Hole, to: Hole) -> Ladders {
        self.lattices.moved(from, to).ladders(self.occupied.moved(from, to))
    }

    /// A generator whose numbers depend on `seed` and on this position.
    pub(crate) fn rng(&self, seed: u64) -> Rng {
        let armies = self.size().seats().map(|seat| self.marbles(seat).0);
        let words = armies.flat_map(|bits| [bits as u64, (bits >> 64) as u64]);
        Rng::for_position(seed, words.chain([self.moves_played.into()]))
    }

    /// How many marbles `seat` has in its far point.
    pub fn marbles_home(&self, seat: Seat) -> usize {
        (self.marbles(seat) & self.rules.goal(seat)).len()
    }

    /// The marbles of `seat` that are not home.
    #[inline]
    pub(crate) fn stragglers(&self, seat: Seat) -> Holes {
        self.marbles(seat) - self.rules.goal(seat)
    }

    /// The steps from each marble of `seat` to the tip of its far point, added up.
    pub(crate) fn steps_to_go(&self, seat: Seat) -> u16 {
        let point = self.size().far_point(seat);
        self.marbles(seat).iter().map(|hole| u16::from(point.steps_from(hole))).sum()
    }

    /// How many steps nearer `mv` brings its marble to the tip of the mover's far point.
    pub fn gain(&self, mv: Move) -> i32 {
        let point = self.size().far_point(self.turn);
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
        let next = Self {
            turn: self.turn.after(1, self.size().players()),
            moves_played: self.moves_played.saturating_add(1),
            ..self.after_own(mv)
        };
        if self.rules.plays_on() { next.with_finishers([]) } else { next }
    }

    /// The marbles after `mv`, with the same player to move again, for planning ahead.
    #[inline(always)]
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

    /// The same marbles under other rules, which must fit them.
    pub(crate) fn under(&self, rules: Rules) -> Self {
        Self { rules, ..*self }.with_finishers([])
    }

    /// The same marbles with `turn` to move, for planning ahead.
    pub(crate) const fn with_turn(&self, turn: Seat) -> Self {
        Self { turn, ..*self }
    }
}
