//! The terms of the Star Checkers evaluations: one weight for each pair of holes.
//!
//! A pair of *friends* is two marbles of one army, and a marble paired with itself stands for its
//! hole. Between them they express distance, the centre, stragglers and ladders. A pair of
//! *rivals* is one marble of each of two armies. Holes are named as their owner sees the board,
//! racing upwards, and mirror images share a weight.

use std::sync::LazyLock;

use crate::{
    Seat,
    checkers::{Hole, Point, Position, TableSize},
    weights::Term,
};

/// The worth of being one move ahead.
pub(crate) const MOVE: i32 = 400;

/// The hole that Red would call it, for an army that starts from each point.
static VIEWS: LazyLock<[[Hole; Hole::COUNT]; 6]> = LazyLock::new(|| {
    let mut views = [std::array::from_fn(Hole::at); 6];
    for point in 1..6 {
        views[point] = views[point - 1].map(|hole| {
            let (row, offset) = (hole.row(), hole.offset());
            hole_at((row + offset) / 2, (offset - 3 * row) / 2)
        });
    }
    views
});

/// Every pair that has a weight of its own, in the order of the files.
static PAIRS: LazyLock<Vec<Pair>> = LazyLock::new(|| {
    let pairs = Hole::all().flat_map(|a| Hole::all().map(move |b| (a, b)));
    pairs.filter(|&(a, b)| unmirrored(a, b) == (a, b) && (a, b) <= unmirrored(b, a)).collect()
});

static MIRRORED: LazyLock<[Hole; Hole::COUNT]> =
    LazyLock::new(|| std::array::from_fn(Hole::at).map(|hole| hole_at(hole.row(), -hole.offset())));

type Pair = (Hole, Hole);

/// What each hole is called by `seat`, who sees the board racing upwards.
#[inline]
pub(super) fn view(position: &Position, seat: Seat) -> &'static [Hole; Hole::COUNT] {
    &VIEWS[position.size().start(seat).index()]
}

fn hole_at(row: i8, offset: i8) -> Hole {
    let found = Hole::all().find(|hole| (hole.row(), hole.offset()) == (row, offset));
    found.expect("the star is symmetric")
}

fn unmirrored(a: Hole, b: Hole) -> Pair {
    (a, b).min((MIRRORED[a.index()], MIRRORED[b.index()]))
}

fn number(a: Hole, b: Hole) -> usize {
    PAIRS.partition_point(|&pair| pair < unmirrored(a, b).min(unmirrored(b, a)))
}

/// The weight that is added whatever the marbles: in a duel, the worth of having the move.
pub(super) const CONSTANT: usize = 0;

/// Which weight belongs to friends on `a` and `b`.
pub(super) fn friends(a: Hole, b: Hole) -> usize {
    1 + number(a, b)
}

/// Which weight belongs to a marble on `own` and a rival on `theirs`, and its sign: what is good
/// for one side is as bad for the other.
pub(super) fn rivals(own: Hole, theirs: Hole) -> (usize, i16) {
    let sign = unmirrored(theirs, own).cmp(&unmirrored(own, theirs)) as i16;
    (1 + PAIRS.len() + number(own, theirs), sign)
}

/// The terms for one army, and then for two if `with_rivals`.
pub(crate) fn terms(with_rivals: bool) -> Vec<Term> {
    let constant = Term { label: "constant", prior: 0, families: Vec::new() };
    let rivals = PAIRS.iter().filter(|_| with_rivals).map(rivals_term);
    [constant].into_iter().chain(PAIRS.iter().map(friends_term)).chain(rivals).collect()
}

fn friends_term(&(a, b): &Pair) -> Term {
    let label = "friends";
    if a == b {
        // An army covers about five steps a move, and fewer along the edges.
        let steps = i32::from(a.distance(Point::ALL[3].tip())) - 2;
        let prior = -(steps * MOVE / 4 + i32::from(a.offset().abs()) * MOVE / 25);
        let families = vec![[0, a.row(), 0], [1, a.offset().abs(), 0]];
        return Term { label, prior: prior as i16, families };
    }
    let shape = [2, b.row() - a.row(), (b.offset() - a.offset()).abs()];
    // Marbles far apart cannot help each other.
    let spread = i32::from(b.row() - a.row());
    Term {
        label,
        prior: -(spread * spread * MOVE / 800) as i16,
        families: vec![shape, [3, a.row(), b.row()], [4, b.row() - a.row(), 0]],
    }
}

fn rivals_term(&(a, b): &Pair) -> Term {
    // The rival sees the board upside down, so sums are the distances between the two.
    let shape = [0, a.row() + b.row(), (a.offset() + b.offset()).abs()];
    let families = if a.row() < b.row() { vec![shape, [1, a.row(), b.row()]] } else { Vec::new() };
    Term { label: "rivals", prior: 0, families }
}

/// The weights that the evaluation of `position` for `seat` adds up, for the tuner.
pub(crate) fn features(position: &Position, seat: Seat) -> Vec<(u16, f32)> {
    let army = |seat| -> Vec<Hole> {
        let view = view(position, seat);
        position.marbles(seat).iter().map(|hole| view[hole.index()]).collect()
    };
    let own = army(seat);
    let is_duel = position.size() == TableSize::Two;
    let theirs = if is_duel { army(seat.after(1, 2)) } else { Vec::new() };
    let mut features = vec![(CONSTANT, if is_duel && seat != position.turn() { -1 } else { 1 })];
    for (army, sign) in [(&own, 1), (&theirs, -1)] {
        for (nth, &a) in army.iter().enumerate() {
            features.extend(army[nth..].iter().map(|&b| (friends(a, b), sign)));
        }
    }
    features.extend(own.iter().flat_map(|&a| theirs.iter().map(move |&b| rivals(a, b))));
    features.into_iter().map(|(weight, times)| (weight as u16, times.into())).collect()
}

/// The inputs of the duel's network: each hole for a friend, and then for a rival.
pub(crate) const INPUTS: usize = 2 * Hole::COUNT;

/// The index of `hole` as `seat` sees the board of a duel.
#[inline]
pub(super) fn seen_in_duel(seat: Seat, hole: Hole) -> usize {
    if seat == Seat::FIRST { hole.index() } else { Hole::COUNT - 1 - hole.index() }
}

/// The input of a marble of `owner` on `hole`, in its owner's view and in the other's.
#[inline]
pub(super) fn inputs_of(owner: Seat, hole: Hole) -> [usize; 2] {
    let seen = seen_in_duel(owner, hole);
    [seen, Hole::COUNT + seen]
}

/// The inputs that are on in the mover's view of a duel, and in the other's.
pub(crate) fn inputs(position: &Position) -> [Vec<usize>; 2] {
    let army = |seat, view: usize| {
        position.marbles(seat).iter().map(move |hole| inputs_of(seat, hole)[view])
    };
    let view = |seat: Seat| army(seat, 0).chain(army(seat.after(1, 2), 1)).collect();
    [position.turn(), position.turn().after(1, 2)].map(view)
}

/// The input that is `input` in a mirror.
pub(crate) fn mirrored_input(input: usize) -> usize {
    input - input % Hole::COUNT + MIRRORED[input % Hole::COUNT].index()
}
