//! The fewest moves home, for an army that nobody can hinder any more.
//!
//! A beam search keeps only the most promising arrangements after each move. Ever wider beams look
//! for ever shorter plans. Near the end a beam holds every arrangement that could still beat the
//! plan in hand, and so proves it the shortest.

use super::{evaluation::Evaluation, key::key};
use crate::{
    checkers::{Hole, Holes, Move, Position},
    search::{Budget, Stopped},
};

const NARROWEST: usize = 4;
/// Keeps a search within 30 MB.
const WIDEST: usize = 1 << 16;
/// An army that needs more moves than this is shut out.
const LONGEST: usize = 48;

/// The shortest plan that the player to move finds in about `nodes`, if no other marble moves.
pub(super) fn plan(
    position: &Position,
    evaluation: &Evaluation,
    nodes: u64,
    budget: &mut Budget,
) -> Option<Vec<Move>> {
    let end = budget.nodes().saturating_add(nodes.min(budget.nodes_left()));
    let (mut plan, mut width) = (None::<Vec<Move>>, NARROWEST);
    loop {
        let most_moves = plan.as_ref().map_or(LONGEST, |plan| plan.len() - 1);
        let mut beam = Beam::new(position, evaluation, width);
        let Ok(shorter) = beam.run(most_moves, budget) else { return plan };
        plan = shorter.or(plan);
        let length = plan.as_ref().map_or(LONGEST, Vec::len);
        let affordable = end.saturating_sub(budget.nodes()) / length as u64;
        let wider = affordable.min((4 * width).min(WIDEST) as u64) as usize;
        if beam.floor.is_none() || wider <= width || (plan.is_none() && wider > 256) {
            return plan;
        }
        width = wider;
    }
}

/// One arrangement of the army.
#[derive(Clone, Copy)]
struct Arrangement {
    marbles: Holes,
    key: u64,
    worth: i32,
}

/// A move from one arrangement of the layer before. The most promising link is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    worth: i32,
    parent: u16,
    from: Hole,
    to: Hole,
}

impl Link {
    const fn mv(self) -> Move {
        Move::Marble { from: self.from, to: self.to }
    }
}

struct Beam<'a> {
    start: &'a Position,
    evaluation: &'a Evaluation,
    width: usize,
    /// The links that made each layer.
    trail: Vec<Vec<Link>>,
    /// Keys of arrangements already met. Forgetting one costs only time.
    seen: Vec<u64>,
    /// The worth that a link must exceed to enter the layer. It is `None` for as long as no link
    /// has been dropped, and so for as long as the search is exact.
    floor: Option<i32>,
}

impl<'a> Beam<'a> {
    fn new(start: &'a Position, evaluation: &'a Evaluation, width: usize) -> Self {
        let seen = vec![0; (8 * width).next_power_of_two()];
        Self { start, evaluation, width, trail: Vec::new(), seen, floor: None }
    }

    /// A plan of at most `most_moves`.
    fn run(
        &mut self,
        most_moves: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let seat = self.start.turn();
        let mut layer = vec![Arrangement { marbles: self.start.marbles(seat), key: 1, worth: 0 }];
        for moves_left in (0..most_moves).rev() {
            let mut links = Vec::with_capacity(2 * self.width);
            self.floor = self.floor.map(|_| i32::MIN);
            for (parent, arrangement) in (0..=u16::MAX).zip(&layer) {
                budget.tick()?;
                if let Some(last) = self.expand(parent, arrangement, moves_left, &mut links) {
                    return Ok(Some(self.retrace(last)));
                }
                if links.len() >= 2 * self.width {
                    self.narrow(&mut links);
                }
            }
            self.narrow(&mut links);
            links.sort_unstable_by(|a, b| b.cmp(a));
            links.shrink_to_fit();
            let follow = |link: &Link| {
                let parent = layer[usize::from(link.parent)];
                let marbles = parent.marbles.moved(link.from, link.to);
                Arrangement { marbles, key: parent.key ^ key(seat, link.mv()), worth: link.worth }
            };
            layer = links.iter().map(follow).collect();
            self.trail.push(links);
        }
        Ok(None)
    }

    /// Adds the links from `arrangement` that could still finish with `moves_left` after them,
    /// unless there is one that finishes at once.
    // A browser optimises a function only for its next call, and a whole plan is one call.
    #[inline(never)]
    fn expand(
        &mut self,
        parent: u16,
        arrangement: &Arrangement,
        moves_left: usize,
        links: &mut Vec<Link>,
    ) -> Option<Link> {
        let (position, seat) = (self.start.with_marbles(arrangement.marbles), self.start.turn());
        let point = position.size().far_point(seat);
        let (far_point, empty) = (position.rules().goal(seat), position.arrivals_needed(seat));
        // No move fills more than one hole, and going back is worth trying only for a proof.
        let is_exact = self.floor.is_none();
        let wanted = |from| match empty + usize::from(far_point.contains(from)) {
            unfilled if unfilled <= moves_left && is_exact => Holes::ALL,
            unfilled if unfilled <= moves_left => point.onward(from, false),
            unfilled if unfilled == moves_left + 1 => far_point,
            _ => Holes::EMPTY,
        };
        let (mut last, floor) = (None, self.floor.unwrap_or(i32::MIN));
        self.evaluation.rate_moves(&position, wanted, |from, to, merit| {
            let link = Link { worth: arrangement.worth + merit, parent, from, to };
            if empty == 1 && far_point.contains(to) && !far_point.contains(from) {
                last = Some(link);
            } else if link.worth > floor {
                let key = arrangement.key ^ key(seat, link.mv());
                let slot = key as usize & (self.seen.len() - 1);
                if std::mem::replace(&mut self.seen[slot], key) != key {
                    links.push(link);
                }
            }
        });
        last
    }

    /// Drops all but the best `width` of `links`.
    fn narrow(&mut self, links: &mut Vec<Link>) {
        if links.len() > self.width {
            let (_, best_dropped, _) = links.select_nth_unstable_by(self.width, |a, b| b.cmp(a));
            self.floor = Some(best_dropped.worth);
            links.truncate(self.width);
        }
    }

    fn retrace(&self, last: Link) -> Vec<Move> {
        let (mut link, mut moves) = (last, vec![last.mv()]);
        for links in self.trail.iter().rev() {
            link = links[usize::from(link.parent)];
            moves.push(link.mv());
        }
        moves.reverse();
        moves
    }
}
