//! Best-reply search, for as long as the armies can still meet.
//!
//! After each of the hero's moves only one rival moves: the one with the reply that does the hero
//! most harm. So the hero sees several of its own moves ahead at a table of any size, and against
//! one opponent this is plain principal-variation search.

use super::{
    evaluation::Evaluation,
    node::{Node, Step, Steps},
    pairs::MOVE,
};
use crate::{
    Seat,
    checkers::Move,
    search::{Budget, Stopped},
    search::{
        Entry, MAX_PLY, PvTable, TranspositionTable, Tree, Window, scout, take_greatest,
        value::{MOST, WIN, is_decisive, loss},
    },
};

pub(super) struct BestReplySearch<'a, 'b> {
    root: Node,
    evaluation: &'a Evaluation,
    /// The worth of having the move.
    tempo: i32,
    table: TranspositionTable,
    pv: PvTable<Step>,
    budget: Budget<'b>,
}

impl<'a, 'b> BestReplySearch<'a, 'b> {
    pub(super) fn new(
        root: Node,
        evaluation: &'a Evaluation,
        tempo: i32,
        budget: Budget<'b>,
    ) -> Self {
        let table = TranspositionTable::new(budget.nodes_left());
        Self { root, evaluation, tempo, table, pv: PvTable::new(), budget }
    }

    /// The value of `node` for the side to move.
    fn search(
        &mut self,
        node: &Node,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        self.pv.clear(ply);
        if depth <= 0 || ply >= MAX_PLY {
            return Ok(node.lead() + self.tempo);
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
        node.add_steps(self.evaluation, depth == 1, &mut steps);
        if let Some(win) = sift_endings(node, &mut steps) {
            self.pv.clear(ply + 1);
            self.pv.extend(ply, win);
            return Ok(-loss(ply + 1));
        }

        let hint = known.map_or(0, |entry| entry.mv);
        let mut favourite = (steps.iter().position(|step| step.code() == hint))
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
            let hope = node.lead() + step.merit() - self.tempo + surprise(depth);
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
        let next = node.after(step);
        let reduction = (rank > 0).then(|| reduction(depth, rank));
        scout(depth - 1, reduction, window, |depth, window| {
            self.search(&next, depth, ply + 1, window)
        })
    }
}

impl Tree for BestReplySearch<'_, '_> {
    type Move = Step;

    const PER_HUNDREDTH: i32 = MOVE / 100;

    fn try_move(
        &mut self,
        step: Step,
        rank: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        let root = self.root;
        self.pv.clear(1);
        match root.wins_by(step) {
            Some(wins) => Ok(if wins { WIN - 1 } else { loss(1) }),
            None => self.try_step(&root, step, rank, depth, 0, window),
        }
    }

    fn replies(&self) -> &[Step] {
        self.pv.from(1)
    }

    fn nodes(&self) -> u64 {
        self.budget.nodes()
    }
}

/// Finds a step that wins at once, and drops those that lose at once.
fn sift_endings(node: &Node, steps: &mut Steps) -> Option<Step> {
    let last_holes = node.last_holes();
    if last_holes.is_empty() {
        return None;
    }
    let verdict = |step: Step| match step.mv() {
        Move::Marble { to, .. } if last_holes.contains(to) => node.wins_by(step),
        _ => None,
    };
    steps.retain(|&mut step| verdict(step) != Some(false));
    if steps.is_empty() {
        steps.push(Step::pass(Seat::FIRST));
    }
    steps.iter().copied().find(|&step| verdict(step) == Some(true))
}

/// How many moves are tried with `depth` to go.
fn breadth(depth: i32) -> usize {
    4 + depth as usize
}

/// The most by which a search to `depth` is expected to better a move's evaluation.
fn surprise(depth: i32) -> i32 {
    (depth - 1) * MOVE * 3 / 10
}

/// How much less deeply a move is searched at first, for coming late in the order.
fn reduction(depth: i32, rank: usize) -> i32 {
    let lateness = depth.ilog2() * (rank + 1).ilog2();
    (lateness as i32 / 2).min(depth - 2).max(0)
}
