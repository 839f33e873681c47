//! How near a lost try came.

use std::{collections::HashSet, sync::LazyLock};

use super::score;
use crate::{
    Game, Seat,
    checkers::{Hole, Holes, Point},
};

/// The armies that are kept from move to move: the search's whole budget.
const WIDTH: usize = 24;
/// For each of those, how many are judged by the move that they prepare.
const PREPARED: usize = 4;
/// No margin is greater.
const FURTHEST: u32 = 99;

/// How a try ended. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Finish {
    /// A win in so many moves.
    Won(u32),
    /// A loss that was played out, with its margin: the moves that Red still needed.
    Short(u32),
    /// A resignation.
    GaveUp,
}

impl Finish {
    /// That of a daily game, once it is over.
    pub fn of(game: &Game) -> Option<Self> {
        let race = game.position().as_checkers().filter(|_| game.outcome().is_some())?;
        let (red, goal) = (race.marbles(Seat::FIRST), race.size().far_point(Seat::FIRST));
        Some(match score(game) {
            Some(moves) => Self::Won(moves),
            None if game.was_declared_over() => Self::GaveUp,
            None => {
                // Where Blue has walled a marble in or sits in the goal, it is thought away.
                let mut walls = [race.marbles(Seat::SECOND), Holes::EMPTY].into_iter();
                Self::Short(
                    walls.find_map(|blue| moves_home(red, blue, goal)).unwrap_or(FURTHEST).max(1),
                )
            }
        })
    }

    /// The moves of a win.
    pub const fn score(self) -> Option<u32> {
        if let Self::Won(moves) = self { Some(moves) } else { None }
    }

    /// The margin of a loss.
    pub const fn margin(self) -> Option<u32> {
        if let Self::Short(moves) = self { Some(moves) } else { None }
    }
}

/// The fewest moves that a beam search finds for `red` to fill `goal`, while `blue` stands still.
fn moves_home(red: Holes, blue: Holes, goal: Point) -> Option<u32> {
    let is_shut_in = |hole: Hole| !walk(hole, blue).intersects(goal.holes());
    if blue.intersects(goal.holes()) || red.iter().any(is_shut_in) {
        return None;
    }
    let (mut beam, mut seen) = (vec![red], HashSet::from([red]));
    (0..FURTHEST).find(|_| {
        let is_home = beam.contains(&goal.holes());
        let next = beam.iter().flat_map(|&army| onward(army, blue, goal));
        let mut next: Vec<_> = next.collect();
        // Ties go by the order of the holes, which the sort keeps.
        next.sort_by_cached_key(|&army| work_left(army, goal));
        beam = next.into_iter().filter(|&army| seen.insert(army)).take(PREPARED * WIDTH).collect();
        beam.sort_by_cached_key(|&army| {
            let later = onward(army, blue, goal)
                .map(|it| burden(it, goal))
                .min()
                .unwrap_or(0)
                .min(burden(army, goal));
            work_left(army, goal) + 3 * later
        });
        beam.truncate(WIDTH);
        is_home
    })
}

/// The armies that one move makes, unless it loses more than a step.
fn onward(army: Holes, blue: Holes, goal: Point) -> impl Iterator<Item = Holes> {
    army.iter().flat_map(move |from| {
        let rest = army - Holes::of(from);
        let occupied = rest | blue;
        let chains = spread(from, |hole| hops(hole, occupied));
        let stops = (chains | from.neighbours()) - occupied - Holes::of(from);
        let is_sensible = move |to: &Hole| to.distance(goal.tip()) <= from.distance(goal.tip()) + 1;
        stops.iter().filter(is_sensible).map(move |to| rest | Holes::of(to))
    })
}

/// Where a marble could ever get to with no help but `blue`.
fn walk(from: Hole, blue: Holes) -> Holes {
    spread(from, |hole| (hole.neighbours() - blue) | hops(hole, blue))
}

fn hops(from: Hole, occupied: Holes) -> Holes {
    /// For each hole, every neighbour and what lies behind it.
    static JUMPS: LazyLock<Vec<Vec<(Hole, Holes)>>> = LazyLock::new(|| {
        let jumps = |from: Hole| {
            from.neighbours().iter().map(|over| (over, from.hops(Holes::of(over)))).collect()
        };
        Hole::all().map(jumps).collect()
    });
    let open = JUMPS[from.index()].iter().filter(|&&(over, _)| occupied.contains(over));
    open.fold(Holes::EMPTY, |all, &(_, behind)| all | behind) - occupied
}

fn spread(from: Hole, next: impl Fn(Hole) -> Holes) -> Holes {
    let (mut reached, mut newest) = (Holes::of(from), Holes::of(from));
    while let Some(hole) = newest.pop() {
        newest |= next(hole) - reached;
        reached |= newest;
    }
    reached
}

/// Stragglers weigh more.
fn burden(army: Holes, goal: Point) -> u32 {
    army.iter()
        .map(|hole| u32::from(hole.distance(goal.tip())))
        .map(|steps| steps * (30 + steps))
        .sum()
}

/// So do marbles far from the holes that are left to fill.
fn work_left(army: Holes, goal: Point) -> u32 {
    let (outside, empty) = (army - goal.holes(), goal.holes() - army);
    let detours = outside.iter().filter_map(|hole| empty.iter().map(|it| hole.distance(it)).min());
    burden(army, goal) + 3 * detours.map(u32::from).sum::<u32>() + 10 * outside.len() as u32
}
