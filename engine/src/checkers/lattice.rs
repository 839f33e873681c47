//! What a hop is, on a board laid out for following chains of them.
//!
//! A hop keeps the parity of both of a hole's coordinates, so the holes fall into four lattices
//! that no chain leaves. Each fits a 64-bit word, in which a hop is a shift: all the chains of a
//! marble grow together, one hop at a time.

use std::{
    iter::zip,
    num::NonZero,
    ops::{BitAnd, BitOr, Not, Shl, Shr},
};

use wide::u64x4;

use super::{Hole, Holes, Point};

const LATTICES: usize = 4;
/// The three lines through a hole, as steps in axial coordinates.
const AXES: [(i8, i8); 3] = [(1, 0), (-1, 1), (0, 1)];
const BITS_PER_ROW: i8 = 8;

/// A lattice and a bit of its word.
#[derive(Clone, Copy)]
struct Site {
    lattice: u8,
    bit: u8,
}

impl Site {
    const fn at((column, row): (i8, i8)) -> Self {
        let bit = 32 + (column >> 1) + BITS_PER_ROW * (row >> 1);
        Self { lattice: ((column & 1) + 2 * (row & 1)) as u8, bit: bit as u8 }
    }

    const fn lattice(self) -> usize {
        self.lattice as usize % LATTICES
    }
}

const fn axial(hole: Hole) -> (i8, i8) {
    ((hole.offset() - hole.row()) / 2, hole.row())
}

/// How far a hop along `axis` shifts a bit.
const fn stride(axis: usize) -> i8 {
    AXES[axis].0 + BITS_PER_ROW * AXES[axis].1
}

struct Layout {
    sites: [Site; Hole::COUNT],
    holes: [[Hole; 64]; LATTICES],
    /// By lattice and axis, the holes from which a hop up that axis stays on the board.
    takeoffs: [[u64; 3]; LATTICES],
}

static LAYOUT: Layout = {
    let mut layout = Layout {
        sites: [Site { lattice: 0, bit: 0 }; Hole::COUNT],
        holes: [[Hole::at(0); 64]; LATTICES],
        takeoffs: [[0; 3]; LATTICES],
    };
    let mut entry = 0;
    while entry < Hole::COUNT * Hole::COUNT {
        let (hole, other) = (Hole::at(entry / Hole::COUNT), Hole::at(entry % Hole::COUNT));
        let (from, to) = (axial(hole), axial(other));
        let site = Site::at(from);
        layout.sites[hole.index()] = site;
        layout.holes[site.lattice()][site.bit as usize] = hole;
        let mut axis = 0;
        while axis < AXES.len() {
            if to.0 - from.0 == 2 * AXES[axis].0 && to.1 - from.1 == 2 * AXES[axis].1 {
                layout.takeoffs[site.lattice()][axis] |= 1 << site.bit;
            }
            axis += 1;
        }
        entry += 1;
    }
    layout
};

/// A set of holes, lattice by lattice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Lattices([u64; LATTICES]);

impl Lattices {
    const ALL: Self = Self([u64::MAX; LATTICES]);

    pub(super) const fn of(mut holes: Holes) -> Self {
        let mut lattices = Self([0; LATTICES]);
        while let Some(hole) = holes.pop() {
            lattices.toggle(hole);
        }
        lattices
    }

    /// Fills `hole` if it is empty, and empties it otherwise.
    pub(super) const fn toggle(&mut self, hole: Hole) {
        let site = LAYOUT.sites[hole.index()];
        self.0[site.lattice()] ^= 1 << site.bit;
    }

    /// The set once a marble has moved between two holes.
    #[inline]
    pub(super) fn moved(mut self, from: Hole, to: Hole) -> Self {
        self.toggle(from);
        self.toggle(to);
        self
    }

    /// Finds every marble that can be hopped over.
    #[inline]
    pub(super) fn ladders(&self, marbles: Holes) -> Ladders {
        let mut rungs = LAYOUT.takeoffs;
        for (lattice, rungs) in (0..).zip(&mut rungs) {
            let corner = (lattice & 1, lattice >> 1);
            for (rungs, step) in rungs.iter_mut().zip(AXES) {
                let next = Site::at((corner.0 + step.0, corner.1 + step.1));
                let shift = next.bit.wrapping_sub(Site::at(corner).bit);
                *rungs &= self.0[next.lattice()].rotate_right(shift.into());
            }
        }
        Ladders { rungs, occupied: self.0, marbles }
    }
}

/// A set of holes, ready for sifting both steps and hops.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub(super) holes: Holes,
    lattices: Lattices,
}

impl Region {
    pub(super) const BOARD: Self = Self { holes: Holes::ALL, lattices: Lattices::ALL };

    /// The holes of [`Point::onward`].
    #[inline]
    pub(super) fn onward(point: Point, from: Hole, strictly: bool) -> &'static Self {
        static ROWS: [[Region; 18]; 6] = {
            let (mut rows, mut entry) = ([[Region::BOARD; 18]; 6], 0);
            while entry < 18 * 6 {
                let holes = Point::ALL[entry % 6].rows(entry / 6);
                rows[entry % 6][entry / 6] = Region { holes, lattices: Lattices::of(holes) };
                entry += 1;
            }
            rows
        };
        &ROWS[point.index()][point.rows_onward(from, strictly)]
    }
}

/// A number for each hole, lattice by lattice.
#[derive(Clone, Copy)]
pub(super) struct Heights([[i32; 64]; LATTICES]);

impl Heights {
    pub(super) const LEVEL: Self = Self([[0; 64]; LATTICES]);

    #[inline]
    pub(super) const fn of(&self, hole: Hole) -> i32 {
        let site = LAYOUT.sites[hole.index()];
        self.0[site.lattice()][site.bit as usize % 64]
    }

    pub(super) const fn set(&mut self, hole: Hole, height: i32) {
        let site = LAYOUT.sites[hole.index()];
        self.0[site.lattice()][site.bit as usize] = height;
    }
}

/// The hops that one position offers.
pub(super) struct Ladders {
    /// By lattice and axis, the holes that a marble joins to the next one up that axis.
    rungs: [[u64; 3]; LATTICES],
    occupied: [u64; LATTICES],
    marbles: Holes,
}

impl Ladders {
    /// Where a marble on `from` can stop, after a step or a chain of hops.
    #[inline(always)]
    pub(super) fn destinations(&self, from: Hole) -> Holes {
        (from.neighbours() - self.marbles) | self.landings(from, &Lattices::ALL).collect()
    }

    /// Calls `visit` with each such hole in `region`. This is quicker, since it gathers no set.
    #[inline(always)]
    pub(super) fn visit_destinations(
        &self,
        from: Hole,
        region: &Region,
        mut visit: impl FnMut(Hole),
    ) {
        ((from.neighbours() - self.marbles) & region.holes).iter().for_each(&mut visit);
        self.landings(from, &region.lattices).for_each(visit);
    }

    /// The holes that one hop reaches from `from`.
    pub(super) fn hops(&self, from: Hole) -> Holes {
        let site = LAYOUT.sites[from.index()];
        let behind = across(self.rungs[site.lattice()], 1 << site.bit);
        holes_of(site.lattice(), behind & !self.occupied[site.lattice()]).collect()
    }

    /// The most by which one chain of hops lowers a marble of `army`, or else zero.
    #[inline]
    pub(super) fn longest_fall(&self, army: &Lattices, heights: &Heights) -> i32 {
        // One marble of each lattice goes at once.
        let rungs = [0, 1, 2].map(|axis| u64x4::from(self.rungs.map(|rungs| rungs[axis])));
        let (empty, none) = (!u64x4::from(self.occupied), u64x4::splat(0));
        // A hop goes both ways, so this finds every marble that has one.
        let mut waiting = u64x4::from(army.0) & across(rungs, empty);
        let mut longest = 0;
        while waiting != none {
            let starts = waiting & (none - waiting);
            waiting ^= starts;
            let reached = chains(rungs, empty, starts, none);
            for (heights, (start, reached)) in
                zip(&heights.0, zip(starts.to_array(), reached.to_array()))
            {
                let height = heights[start.trailing_zeros() as usize % 64];
                longest = bits_of(reached).fold(longest, |it, to| it.max(height - heights[to]));
            }
        }
        longest
    }

    /// The holes `among` these where a chain of hops from `from` can stop.
    #[inline]
    fn landings(&self, from: Hole, among: &Lattices) -> impl Iterator<Item = Hole> + use<> {
        let site = LAYOUT.sites[from.index()];
        let lattice = site.lattice();
        holes_of(
            lattice,
            chains(self.rungs[lattice], !self.occupied[lattice], 1 << site.bit, 0)
                & among.0[lattice],
        )
    }
}

/// The word of one lattice, or those of all four side by side.
trait Word:
    Copy
    + PartialEq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Word for u64 {}
impl Word for u64x4 {}

/// Where the chains from the bits of `from` can stop.
///
/// A chain can never hop over its own first hole, so leaving that hole marked as occupied only
/// keeps the chain from ending there.
#[inline(always)]
fn chains<W: Word>(rungs: [W; 3], empty: W, from: W, none: W) -> W {
    let (mut reached, mut newest) = (none, across(rungs, from) & empty);
    while newest != none {
        reached = reached | newest;
        newest = across(rungs, newest) & empty & !reached;
    }
    reached
}

/// The holes that lie just behind a marble from any bit of `from`.
#[inline(always)]
fn across<W: Word>(rungs: [W; 3], from: W) -> W {
    let along = |axis: usize| {
        let stride = stride(axis) as u32;
        (from & rungs[axis]) << stride | (from >> stride) & rungs[axis]
    };
    along(0) | along(1) | along(2)
}

#[inline]
fn holes_of(lattice: usize, bits: u64) -> impl Iterator<Item = Hole> {
    let holes = &LAYOUT.holes[lattice];
    bits_of(bits).map(|bit| holes[bit])
}

#[inline]
fn bits_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = NonZero::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(bit as usize)
    })
}

impl Hole {
    /// The holes that one hop reaches from here, with marbles on `occupied`.
    pub fn hops(self, occupied: Holes) -> Holes {
        Lattices::of(occupied).ladders(occupied).hops(self)
    }
}
