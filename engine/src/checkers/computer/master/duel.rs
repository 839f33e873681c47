//! Principal-variation search between two players, for as long as their armies can still meet.

use super::{
    node::{Duel, Node},
    pairs::MOVE,
    step::{Step, Steps},
};
use crate::search::{
    Budget, Entry, MAX_PLY, PvTable, Stopped, TranspositionTable, Tree, Window, scout,
    take_greatest,
    value::{MOST, WIN, is_decisive, loss},
};

pub(super) struct Search<'a, 'b> {
    root: &'a Node,
    duel: &'a Duel,
    table: TranspositionTable,
    pv: PvTable<Step>,
    budget: Budget<'b>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(root: &'a Node, duel: &'a Duel, budget: Budget<'b>) -> Self {
        let table = TranspositionTable::new(budget.nodes_left());
        Self { root, duel, table, pv: PvTable::new(), budget }
    }

    /// The value of `node` for the player to move.
    fn search(
        &mut self,
        node: &Node,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        self.pv.clear(ply);
        let standing = || node.estimate.value(self.duel);
        if depth <= 0 || ply >= MAX_PLY {
            return Ok(standing());
        }
        self.budget.tick()?;
        let known = self.table.get(node.key, ply);
        if let Some(entry) = known
            && !window.is_open()
            && entry.settles(depth, window)
        {
            return Ok(entry.value);
        }
        let mut steps = Steps::new();
        node.add_steps(self.duel, depth == 1, &mut steps);
        if let Some(win) = node.sift_endings(&mut steps) {
            self.pv.clear(ply + 1);
            self.pv.extend(ply, win);
            return Ok(-loss(ply + 1));
        }

        // The pairs expect a move to gain twice the worth of having it.
        let unmoved = standing() - 2 * self.duel.pairs.constant;
        let hint = known.map_or(0, |entry| entry.mv);
        let mut favourite = (known.and_then(|_| steps.iter().position(|it| it.code() == hint)))
            .and_then(|index| steps.swap_pop(index));
        let mut best = Entry { mv: hint, value: loss(ply + 1), depth, window };
        let in_order =
            std::iter::from_fn(|| favourite.take().or_else(|| take_greatest(&mut steps)));
        for (rank, step) in in_order.enumerate() {
            // A loss is believed only when every move has been tried.
            if rank >= breadth(depth) && best.value >= -MOST {
                break;
            }
            let alpha = window.alpha.max(best.value);
            let hope = unmoved + step.merit() + surprise(depth);
            if rank > 0 && hope <= alpha && !is_decisive(alpha) {
                best.value = best.value.max(hope);
                break;
            }
            let value = self.try_step(node, step, rank, depth, ply, Window { alpha, ..window })?;
            best.value = best.value.max(value);
            if value > alpha {
                best.mv = step.code();
                self.pv.extend(ply, step);
            }
            if value >= window.beta {
                break;
            }
        }
        self.table.put(node.key, ply, best);
        Ok(best.value)
    }

    /// The value of `step`, which comes after `rank` others.
    fn try_step(
        &mut self,
        node: &Node,
        step: Step,
        rank: usize,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        if depth <= 1 {
            self.pv.clear(ply + 1);
            return Ok(-node.estimate.after(step, self.duel).value(self.duel));
        }
        let next = node.after(step, self.duel);
        let reduction = (rank > 0).then(|| reduction(depth, rank));
        scout(depth - 1, reduction, window, |depth, window| {
            self.search(&next, depth, ply + 1, window)
        })
    }
}

impl Tree for Search<'_, '_> {
    type Move = Step;

    const PER_HUNDREDTH: i32 = MOVE / 100;

    fn try_move(
        &mut self,
        step: Step,
        rank: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        self.pv.clear(1);
        match self.root.wins_by(step) {
            Some(wins) => Ok(if wins { WIN - 1 } else { loss(1) }),
            None => self.try_step(self.root, step, rank, depth, 0, window),
        }
    }

    fn replies(&self) -> &[Step] {
        self.pv.from(1)
    }

    fn nodes(&self) -> u64 {
        self.budget.nodes()
    }
}

/// How many moves are tried with `depth` to go.
fn breadth(depth: i32) -> usize {
    4 + depth as usize
}

/// The most by which a search to `depth` is expected to better a move's evaluation.
fn surprise(depth: i32) -> i32 {
    (depth - 1) * 3 * MOVE / 10
}

/// How much less deeply a move is searched at first, for coming late in the order.
fn reduction(depth: i32, rank: usize) -> i32 {
    let lateness = depth.ilog2() * (rank + 1).ilog2();
    (lateness as i32 / 2).min(depth - 2).max(0)
}
