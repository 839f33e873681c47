//! Placing the pieces by minimax over a table of every setup's worth.

use std::sync::LazyLock;

use crate::{
    Dice, Thought,
    chess::{Move, Position, Role, Setup, Side},
    search::{Candidate, Entry, Lines, Table, Tree, Window, deepen, value::WIN},
    thinking::Stopped,
    tuning,
};

const RANKS: usize = 120;
/// Placements within this many hundredths of a pawn of the best may be chosen.
const LATITUDE: u32 = 15;

/// A side's pieces from west to east.
type Rank = [Role; 5];

/// By White's rank and then Black's, White's lead in tenths of a pawn.
static LEADS: LazyLock<Vec<[i16; RANKS]>> = LazyLock::new(|| {
    let mut leads = vec![[0; RANKS]; RANKS];
    for (ranks, lead) in listed().zip(tuning::read(include_str!("setups.txt"))) {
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

/// The placement that keeps the best setup against any answer. The search is always finished, since
/// it is short and half of it could walk into a mate.
pub(super) fn place(position: &Position, dice: &mut Dice) -> Option<Thought<Move>> {
    let mut placements = position.legal_moves();
    dice.shuffle(&mut placements);
    let candidates =
        placements.iter().map(|&mv| Candidate { mv, liking: dice.below(LATITUDE) as i32 });
    let mut placing =
        Placing { root: *position, table: Table::new(1 << 17), lines: Lines::new(), nodes: 0 };
    deepen(&mut placing, candidates.collect(), Some(1))
}

struct Placing {
    root: Position,
    table: Table,
    lines: Lines<Move>,
    nodes: u64,
}

impl Placing {
    fn search(&mut self, position: &Position, ply: usize, window: Window) -> i32 {
        self.nodes += 1;
        self.lines.clear(ply);
        if !position.is_placing() {
            let [white, black] = Side::BOTH.map(|side| {
                let mut cells = side.back_rank();
                number(
                    Role::PLACED
                        .map(|role| cells.pop().map_or(role, |cell| position.role_at(cell))),
                )
            });
            return 10 * i32::from(LEADS[white][black]);
        }
        let (key, mut placements) = (position.key(), position.legal_moves());
        if let Some(entry) = self.table.get(key, ply) {
            if !window.is_open() && entry.settles(0, window) {
                return entry.value;
            }
            let best_before = usize::from(entry.mv) % placements.len();
            placements.swap(0, best_before);
        }
        let mut best = Entry { mv: 0, value: -WIN, depth: 0, window };
        let mut chosen = None;
        for (nth, &mv) in placements.iter().enumerate() {
            let window = Window { alpha: window.alpha.max(best.value), ..window };
            let value = self.try_placement(position, mv, nth, ply, window);
            best.value = best.value.max(value);
            if value > window.alpha {
                chosen = Some(mv);
                self.lines.extend(ply, mv);
            }
            if value >= window.beta {
                break;
            }
        }
        best.mv =
            position.legal_moves().iter().position(|&mv| Some(mv) == chosen).unwrap_or(0) as u16;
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
        let search = |_, window| {
            Ok::<_, std::convert::Infallible>(self.search(&position.after(mv), ply + 1, window))
        };
        let Ok(value) = crate::search::scout(0, (rank > 0).then_some(0), window, search);
        value
    }
}

impl Tree for Placing {
    type Move = Move;

    const PER_HUNDREDTH: i32 = 1;

    fn try_move(&mut self, mv: Move, rank: usize, _: i32, window: Window) -> Result<i32, Stopped> {
        Ok(self.try_placement(&{ self.root }, mv, rank, 0, window))
    }

    fn replies(&self) -> &[Move] {
        self.lines.from(1)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
