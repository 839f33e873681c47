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

/// By hole, as one player sees it: the weights of one more marble there, alone and with all the others.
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
    /// The pulls on an empty board.
    alone: Box<Pulls>,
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
        let alone = Box::new(std::array::from_fn(|hole| friends[hole][hole]));
        Self { friends, rivals, alone, constant: weight(pairs::CONSTANT).into() }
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
        let mut pulls = *self.alone;
        for own in army(position, seat) {
            zip(&mut pulls, &self.friends[own]).for_each(|(it, &by)| *it = it.wrapping_add(by));
        }
        // What a pair of rivals gives to one, it takes from the other.
        for theirs in opponent(position, seat) {
            zip(&mut pulls, &self.rivals[theirs]).for_each(|(it, &by)| *it = it.wrapping_sub(by));
        }
        pulls
    }

    /// Keeps up both players' pulls when a marble has `left` one hole and `entered` another.
    // Inlined, all the rows would be loaded first, and a browser has not the registers for them.
    #[inline(never)]
    pub(super) fn follow(&self, [others, movers]: &mut [Pulls; 2], left: usize, entered: usize) {
        let shift = |pulls: &mut Pulls, matrix: &Matrix, plus: usize, minus: usize| {
            for (it, (&plus, &minus)) in zip(pulls, zip(&matrix[plus % ROW], &matrix[minus % ROW]))
            {
                *it = it.wrapping_add(plus).wrapping_sub(minus);
            }
        };
        shift(others, &self.rivals, left, entered);
        shift(movers, &self.friends, entered, left);
    }

    /// What the owner of `pulls` gains when a marble has `left` one hole, by the hole that it enters.
    #[inline]
    pub(super) fn merits(&self, pulls: &Pulls, left: usize) -> impl Fn(usize) -> i32 {
        // A marble that has been lifted pulls no more.
        let lifted = &self.friends[left % ROW];
        let worth = move |hole: usize| i32::from(pulls[hole % ROW]) - i32::from(lifted[hole % ROW]);
        let before = worth(left);
        move |entered| worth(entered) - before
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
            let merit = self.merits(&pulls, view[from.index()].index());
            for to in (reach.destinations(from) & wanted(from)).iter() {
                visit(from, to, merit(view[to.index()].index()));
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

#[cfg(test)]
mod tests {
    use super::{
        super::{SHIPPED, Step},
        *,
    };
    use crate::checkers::LARGEST_ARMY;

    #[test]
    fn no_armies_give_a_move_more_merit_than_a_step_holds() {
        let holes = || 0..Hole::COUNT;
        for weights in [&SHIPPED.duel.pairs, &SHIPPED.crowd, &SHIPPED.race] {
            for (from, to) in holes().flat_map(|from| (0..from).map(move |to| (from, to))) {
                let gap = |row: &Pulls| i32::from(row[to].abs_diff(row[from]));
                let widest = |matrix: &Matrix| {
                    let others = holes().filter(|&hole| hole != from && hole != to);
                    let mut gaps: Vec<_> = others.map(|hole| gap(&matrix[hole])).collect();
                    gaps.sort_unstable();
                    gaps.iter().rev().take(LARGEST_ARMY).sum::<i32>()
                };
                let most = gap(&weights.alone) + widest(&weights.friends) + widest(&weights.rivals);
                assert!(most <= Step::MOST_MERIT, "{from} to {to}: {most}");
            }
        }
    }
}
