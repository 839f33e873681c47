//! How far ahead an army looks without searching, and what each move does to that.

use std::iter::zip;

use super::{
    node::Duel,
    pairs::{self, view},
};
use crate::{
    Seat,
    checkers::{Hole, Holes, Position, TableSize},
    network::Network,
};

/// Rows are a power of two long, so that a masked index needs no other check.
const ROW: usize = 128;

type Matrix = Box<[[i16; ROW]; ROW]>;

/// By hole, as one player sees it: the weights of a marble there with all the others.
pub(super) type Pulls = [i16; ROW];

/// The weights for each kind of play.
pub(crate) struct Evaluations {
    /// Against one opponent.
    pub(super) duel: Duel,
    /// For one army among several.
    pub(super) crowd: Evaluation,
    /// For one army on its own.
    pub(super) race: Evaluation,
}

impl Evaluations {
    /// Takes the weights of the pairs for a duel, a crowd and a race, and those of the duel's network.
    pub(crate) fn new(pairs: [Vec<i16>; 3], network: &[i16]) -> Self {
        let [pairs, crowd, race] = pairs.map(|weights| Evaluation::new(&weights));
        Self { duel: Duel { pairs, network: Network::new(network, pairs::INPUTS) }, crowd, race }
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
        let (mut friends, mut rivals) = (Box::new([[0; ROW]; ROW]), Box::new([[0; ROW]; ROW]));
        for (a, b) in Hole::all().flat_map(|a| Hole::all().map(move |b| (a, b))) {
            let (index, sign) = pairs::rivals(a, b);
            friends[a.index()][b.index()] = weight(pairs::friends(a, b));
            rivals[a.index()][b.index()] = weight(index).saturating_mul(sign);
        }
        Self { friends, rivals, constant: weight(pairs::CONSTANT).into() }
    }

    /// The worth of the army of `seat`, taken alone.
    pub(super) fn army(&self, position: &Position, seat: Seat) -> i32 {
        let marbles = || army(position, seat);
        marbles().enumerate().map(|(nth, own)| total(&self.friends[own], marbles().skip(nth))).sum()
    }

    /// How far the player to move is ahead of the mean of the others. Having the move is half of one.
    pub(super) fn lead_in_crowd(&self, position: &Position) -> i32 {
        let others = position.size().seats().filter(|&seat| seat != position.turn());
        let theirs: i32 = others.map(|seat| self.army(position, seat)).sum();
        let mean = theirs / (position.size().players() as i32 - 1).max(1);
        self.army(position, position.turn()) - mean + pairs::MOVE / 2
    }

    /// What `seat` has from the way that it and a lone opponent stand to each other.
    pub(super) fn encounter(&self, position: &Position, seat: Seat) -> i32 {
        army(position, seat).map(|own| total(&self.rivals[own], opponent(position, seat))).sum()
    }

    /// Adding whole rows is quicker than picking out the few holes that a turn asks about.
    pub(super) fn pulls(&self, position: &Position, seat: Seat) -> Pulls {
        let mut pulls: Pulls = [0; ROW];
        for own in army(position, seat) {
            zip(&mut pulls, &self.friends[own]).for_each(|(it, &by)| *it = it.wrapping_add(by));
        }
        // What a pair of rivals gives to one, it takes from the other.
        for theirs in opponent(position, seat) {
            zip(&mut pulls, &self.rivals[theirs]).for_each(|(it, &by)| *it = it.wrapping_sub(by));
        }
        pulls
    }

    /// Both players' `pulls`, the next mover's first, once a marble has `left` one hole and `entered` another.
    #[inline]
    pub(super) fn pulls_after(
        &self,
        [own, theirs]: &[Pulls; 2],
        left: usize,
        entered: usize,
    ) -> [Pulls; 2] {
        let shifted = |pulls: &Pulls, matrix: &Matrix, plus: usize, minus: usize| {
            let (plus, minus) = (&matrix[plus % ROW], &matrix[minus % ROW]);
            std::array::from_fn(|hole| {
                pulls[hole].wrapping_add(plus[hole]).wrapping_sub(minus[hole])
            })
        };
        [shifted(theirs, &self.rivals, left, entered), shifted(own, &self.friends, entered, left)]
    }

    /// What the owner of `pulls` gains when a marble has `left` one hole and `entered` another.
    #[inline]
    pub(super) fn merit(&self, pulls: &Pulls, left: usize, entered: usize) -> i32 {
        let gain = |row: &[i16; ROW]| i32::from(row[entered % ROW]) - i32::from(row[left % ROW]);
        // A marble counts its new hole, and is no longer its own neighbour in the one that it left.
        gain(pulls) + gain(&self.friends[entered % ROW])
    }

    /// Calls `visit` with both ends of each move of the player to move that ends in a hole that is
    /// `wanted` for its marble, and with what that player gains by it.
    #[inline]
    pub(super) fn rate_moves(
        &self,
        position: &Position,
        wanted: impl Fn(Hole) -> Holes,
        mut visit: impl FnMut(Hole, Hole, i32),
    ) {
        let (seat, reach) = (position.turn(), position.reach());
        let (view, pulls) = (view(position, seat), self.pulls(position, seat));
        for from in position.marbles(seat).iter() {
            let left = view[from.index()].index();
            for to in (reach.destinations(from) & wanted(from)).iter() {
                visit(from, to, self.merit(&pulls, left, view[to.index()].index()));
            }
        }
    }
}

fn total(row: &[i16; ROW], marbles: impl Iterator<Item = usize>) -> i32 {
    marbles.map(|hole| i32::from(row[hole])).sum()
}

/// The marbles of `seat` as their owner sees the board.
#[inline]
fn army(position: &Position, seat: Seat) -> impl Iterator<Item = usize> {
    let view = view(position, seat);
    position.marbles(seat).iter().map(|hole| view[hole.index()].index())
}

/// Those of a lone opponent, and otherwise none.
#[inline]
fn opponent(position: &Position, seat: Seat) -> impl Iterator<Item = usize> {
    (position.size() == TableSize::Two)
        .then(|| army(position, seat.after(1, 2)))
        .into_iter()
        .flatten()
}
