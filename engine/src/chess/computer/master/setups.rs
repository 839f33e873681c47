//! Placing the pieces by minimax over a table of every setup's worth.

use std::{convert::Infallible, sync::LazyLock};

use crate::{
    Rng, Score, SearchResult,
    chess::{Move, Position, Role, Setup, Side},
    search::Stopped,
    search::{
        Candidate, Entry, PvTable, TranspositionTable, Tree, Window, deepen, scout, value::WIN,
    },
    weights,
};

const RANKS: usize = 120;
/// Placements within this many hundredths of a pawn of the best may be chosen.
const LATITUDE: u32 = 15;

/// A side's pieces from west to east.
type Rank = [Role; 5];

/// By White's rank and then Black's, White's lead in tenths of a pawn.
static LEADS: LazyLock<Vec<[i16; RANKS]>> = LazyLock::new(|| {
    let mut leads = vec![[0; RANKS]; RANKS];
    for (ranks, lead) in listed().zip(weights::read(include_str!("setups.txt"))) {
        for [white, black] in [ranks, ranks.map(mirrored)] {
            leads[number(white)][number(black)] = lead;
        }
    }
    leads
});

/// The setups that Master's table gives a lead for, in its order. The rest are their mirror images.
pub fn listed_setups() -> impl Iterator<Item = Setup> {
    listed().map(Setup)
}

fn listed() -> impl Iterator<Item = [Rank; 2]> {
    let whites = (0..RANKS).map(rank).filter(|&white| number(white) < number(mirrored(white)));
    whites.flat_map(|white| (0..RANKS).map(move |black| [white, rank(black)]))
}

fn mirrored(mut rank: Rank) -> Rank {
    rank.reverse();
    rank
}

/// The place of `rank` in dictionary order.
fn number(rank: Rank) -> usize {
    (0..rank.len()).fold(0, |number, nth| {
        let lesser = rank[nth..].iter().filter(|&&later| (later as u8) < rank[nth] as u8);
        number * (rank.len() - nth) + lesser.count()
    })
}

/// The rank with that [`number`].
fn rank(mut number: usize) -> Rank {
    let (mut rank, mut run) = (Role::PLACED, RANKS);
    for nth in 0..rank.len() {
        run /= rank.len() - nth;
        rank[nth..=nth + number / run].rotate_right(1);
        number %= run;
    }
    rank
}

/// White's lead in hundredths of a pawn, once every piece is placed.
fn lead(position: &Position) -> i32 {
    let [white, black] = Side::BOTH.map(|side| {
        let mut rank = Role::PLACED;
        for (role, cell) in rank.iter_mut().zip(side.back_rank().iter()) {
            *role = position.role_at(cell);
        }
        number(rank)
    });
    10 * i32::from(LEADS[white][black])
}

/// A placement, for the hash table.
fn code(mv: Move) -> u16 {
    let Move::Place { role, to } = mv else { return 0 };
    u16::from_be_bytes([role as u8, to.number()])
}

/// The placement that keeps the best setup against any answer. The search is always finished, since
/// it is short and half of it could walk into a mate.
pub(super) fn place(position: &Position, rng: &mut Rng) -> Option<SearchResult<Move>> {
    let mut placements = position.legal_moves();
    rng.shuffle(&mut placements);
    let candidates =
        placements.iter().map(|&mv| Candidate { mv, bias: rng.below(LATITUDE) as i32 });
    deepen(&mut Placing::new(position), candidates.collect(), Some(1))
}

/// Every placement with its exact worth, and the best placing after it.
pub(super) fn weigh_each(position: &Position) -> Vec<SearchResult<Move>> {
    let mut placing = Placing::new(position);
    let weigh = |best| {
        let lead = placing.try_placement(position, best, 0, 0, Window::FULL);
        let (sequel, nodes) = (placing.replies().to_vec(), std::mem::take(&mut placing.nodes));
        let (score, depth) = (Some(Score::Centipawns(lead)), sequel.len() as u32 + 1);
        SearchResult { best, sequel, score, depth, nodes }
    };
    position.legal_moves().into_iter().map(weigh).collect()
}

struct Placing {
    root: Position,
    table: TranspositionTable,
    pv: PvTable<Move>,
    nodes: u64,
}

impl Placing {
    fn new(root: &Position) -> Self {
        Self { root: *root, table: TranspositionTable::new(1 << 17), pv: PvTable::new(), nodes: 0 }
    }

    fn search(&mut self, position: &Position, ply: usize, window: Window) -> i32 {
        self.nodes += 1;
        self.pv.clear(ply);
        if !position.is_placing() {
            return lead(position);
        }
        let (key, mut placements) = (position.key(), position.legal_moves());
        if let Some(entry) = self.table.get(key, ply) {
            if !window.is_open() && entry.settles(0, window) {
                return entry.value;
            }
            placements.sort_by_key(|&mv| code(mv) != entry.mv);
        }
        let mut best = Entry { mv: 0, value: -WIN, depth: 0, window };
        for (nth, &mv) in placements.iter().enumerate() {
            let window = Window { alpha: window.alpha.max(best.value), ..window };
            let value = self.try_placement(position, mv, nth, ply, window);
            best.value = best.value.max(value);
            if value > window.alpha {
                best.mv = code(mv);
                self.pv.extend(ply, mv);
            }
            if value >= window.beta {
                break;
            }
        }
        self.table.put(key, ply, best);
        best.value
    }

    fn try_placement(
        &mut self,
        position: &Position,
        mv: Move,
        rank: usize,
        ply: usize,
        window: Window,
    ) -> i32 {
        let search =
            |_, window| Ok::<_, Infallible>(self.search(&position.after(mv), ply + 1, window));
        let Ok(value) = scout(0, (rank > 0).then_some(0), window, search);
        value
    }
}

impl Tree for Placing {
    type Move = Move;

    const PER_HUNDREDTH: i32 = 1;

    fn try_move(&mut self, mv: Move, rank: usize, _: i32, window: Window) -> Result<i32, Stopped> {
        let root = self.root;
        Ok(self.try_placement(&root, mv, rank, 0, window))
    }

    fn replies(&self) -> &[Move] {
        self.pv.from(1)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
