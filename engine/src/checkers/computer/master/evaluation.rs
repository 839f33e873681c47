//! How far ahead an army looks without searching, and what each move does to that.

use super::pairs::{self, VIEWS};
use crate::{
    HouseRule, Seat,
    checkers::{Hole, Holes, LARGEST_ARMY, MARBLES, Position, TableSize},
};

/// Rows are a power of two long, so that a masked index needs no other check.
const ROW: usize = 128;
/// Fills the places of an army that is short of marbles. Its weights are all zero.
const NO_MARBLE: u8 = ROW as u8 - 1;

type Matrix = Vec<[i16; ROW]>;

/// The weights for each kind of play.
pub(crate) struct Evaluations {
    /// Against one opponent.
    pub(super) duel: Evaluation,
    /// For one army among several.
    pub(super) crowd: Evaluation,
    /// For one army on its own.
    pub(super) race: Evaluation,
}

impl Evaluations {
    /// Takes the weights for a duel, a crowd and a race.
    pub(crate) fn new(weights: [Vec<i16>; 3]) -> Self {
        let [duel, crowd, race] = weights.map(|weights| Evaluation::new(&weights));
        Self { duel, crowd, race }
    }
}

/// One set of [`pairs`] weights, spread out for quick reading.
pub(super) struct Evaluation {
    friends: Matrix,
    rivals: Matrix,
    pub(super) constant: i32,
}

impl Evaluation {
    pub(super) fn new(weights: &[i16]) -> Self {
        let weight = |index: usize| weights.get(index).copied().unwrap_or(0);
        let (mut friends, mut rivals) = (vec![[0; ROW]; ROW], vec![[0; ROW]; ROW]);
        for (a, b) in Hole::all().flat_map(|a| Hole::all().map(move |b| (a, b))) {
            let (index, sign) = pairs::rivals(a, b);
            friends[a.index()][b.index()] = weight(pairs::friends(a, b));
            rivals[a.index()][b.index()] = weight(index).saturating_mul(sign);
        }
        Self { friends, rivals, constant: weight(pairs::CONSTANT).into() }
    }

    /// The worth of the army of `seat`, taken alone.
    pub(super) fn army(&self, position: &Position, seat: Seat) -> i32 {
        let army = army::<LARGEST_ARMY>(position, seat);
        let with_later = |nth: usize| total(&self.friends[usize::from(army[nth])], &army[nth..]);
        (0..LARGEST_ARMY).map(with_later).sum()
    }

    /// What `seat` has from the way that it and a lone opponent stand to each other.
    pub(super) fn encounter(&self, position: &Position, seat: Seat) -> i32 {
        let Some(theirs) = opponent::<LARGEST_ARMY>(position, seat) else { return 0 };
        army::<LARGEST_ARMY>(position, seat)
            .iter()
            .map(|&own| total(&self.rivals[usize::from(own)], &theirs))
            .sum()
    }

    /// Calls `visit` with both ends of each move of the player to move that ends in a hole that is
    /// `wanted` for its marble, and with what that player gains by it.
    #[inline]
    pub(super) fn rate_moves(
        &self,
        position: &Position,
        wanted: impl Fn(Hole) -> Holes,
        visit: impl FnMut(Hole, Hole, i32),
    ) {
        // Sums of a fixed length are unrolled, and the plain game should not pay for the longest.
        match position.rules().has(HouseRule::Fifteen) {
            true => self.rate_moves_of::<LARGEST_ARMY>(position, wanted, visit),
            false => self.rate_moves_of::<MARBLES>(position, wanted, visit),
        }
    }

    #[inline]
    fn rate_moves_of<const N: usize>(
        &self,
        position: &Position,
        wanted: impl Fn(Hole) -> Holes,
        mut visit: impl FnMut(Hole, Hole, i32),
    ) {
        let seat = position.turn();
        let view = &VIEWS[position.size().start(seat).index()];
        let (own, theirs) = (army::<N>(position, seat), opponent::<N>(position, seat));
        let pull = |hole: usize| {
            let rivalry = theirs.as_ref().map_or(0, |theirs| total(&self.rivals[hole], theirs));
            total(&self.friends[hole], &own) + rivalry
        };
        let reach = position.reach();
        for from in position.marbles(seat).iter() {
            let targets = reach.destinations(from) & wanted(from);
            if targets.is_empty() {
                continue;
            }
            let left = view[from.index()].index();
            let lost = pull(left);
            for to in targets.iter() {
                let entered = view[to.index()].index();
                // The marble is no longer its own neighbour in the hole that it left.
                let row = &self.friends[entered];
                let itself = i32::from(row[entered % ROW]) - i32::from(row[left % ROW]);
                visit(from, to, pull(entered) + itself - lost);
            }
        }
    }
}

#[inline]
fn total(row: &[i16; ROW], marbles: &[u8]) -> i32 {
    marbles.iter().map(|&hole| i32::from(row[usize::from(hole) % ROW])).sum()
}

/// The marbles of `seat` as their owner sees the board.
#[inline]
fn army<const N: usize>(position: &Position, seat: Seat) -> [u8; N] {
    let view = &VIEWS[position.size().start(seat).index()];
    let mut marbles = position.marbles(seat);
    std::array::from_fn(|_| {
        marbles.pop().map_or(NO_MARBLE, |hole| view[hole.index()].index() as u8)
    })
}

fn opponent<const N: usize>(position: &Position, seat: Seat) -> Option<[u8; N]> {
    (position.size() == TableSize::Two).then(|| army(position, seat.after(1, 2)))
}
