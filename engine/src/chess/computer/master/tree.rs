//! Principal-variation search.

use arrayvec::ArrayVec;

use super::{
    evaluation::{Evaluation, EvaluationCache},
    exchange,
    ordering::{Ordering, ScoredMove, ScoredMoves},
    pruning,
};
use crate::{
    chess::{Cells, Move, Position},
    search::{Budget, Stopped},
    search::{
        Entry, MAX_PLY, PvTable, TranspositionTable, Tree, Window, scout, take_greatest,
        value::{is_decisive, loss},
    },
};

pub(super) struct Search<'a, 'b> {
    root: Position,
    /// The keys of the game so far and then of the line being searched, for finding repetitions.
    path: Vec<u64>,
    pub(super) evaluation: EvaluationCache<'a>,
    table: TranspositionTable,
    pub(super) ordering: Ordering,
    pv: PvTable<Move>,
    pub(super) budget: Budget<'b>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// A search of `root`, which is the last position of `history`.
    pub(super) fn new(
        root: Position,
        history: &[Position],
        evaluation: &'a Evaluation,
        budget: Budget<'b>,
    ) -> Self {
        Self {
            root,
            path: history.iter().map(Position::key).collect(),
            evaluation: EvaluationCache::new(evaluation, budget.nodes_left()),
            table: TranspositionTable::new(budget.nodes_left()),
            ordering: Ordering::new(),
            pv: PvTable::new(),
            budget,
        }
    }

    /// The value of `position` for the side to move.
    fn search(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        self.pv.clear(ply);
        let key = position.key();
        if self.is_drawn(position, key) {
            self.budget.tick()?;
            return Ok(0);
        }
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(position, ply, window);
        }
        self.budget.tick()?;
        // No mate from here can be quicker than one that is already known.
        let window =
            Window { alpha: window.alpha.max(loss(ply)), beta: window.beta.min(-loss(ply)) };
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }
        let known = self.table.get(key, ply);
        if let Some(entry) = known
            && !window.is_open()
            && entry.settles(depth, window)
        {
            return Ok(entry.value);
        }
        let hint = known.map_or(0, |entry| entry.mv);
        // A position that no earlier pass found a move in is unlikely to matter.
        let depth = depth - i32::from(hint == 0 && depth >= 4);
        let standing =
            (!window.is_open() && !position.in_check()).then(|| self.evaluation.of(position, key));
        self.path.push(key);
        let best = match self.cut_short(position, standing, depth, ply, window.beta)? {
            Some(value) => value,
            None => {
                let untried = Entry { mv: hint, value: loss(ply), depth, window };
                let best = self.try_all(position, standing, ply, untried)?;
                self.table.put(key, ply, best);
                best.value
            }
        };
        self.path.pop();
        Ok(best)
    }

    /// One repetition counts as a draw: whoever could do better would have the first time.
    fn is_drawn(&self, position: &Position, key: u64) -> bool {
        let reversible = self.path.iter().rev().take(position.clock() as usize);
        reversible.skip(1).step_by(2).any(|&earlier| earlier == key)
            || (position.standing_draw().is_some() && !position.is_mate())
    }

    /// A value of at least `beta`, if the side to move is so far ahead that its moves need no trying.
    fn cut_short(
        &mut self,
        position: &Position,
        standing: Option<i32>,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> Result<Option<i32>, Stopped> {
        let Some(standing) = standing.filter(|_| !is_decisive(beta)) else { return Ok(None) };
        // With so few pieces, having to move is often what loses.
        let officers = position.officers(position.turn()).len();
        if pruning::is_safely_ahead(standing - beta, depth) && officers > 0 {
            return Ok(Some((standing + beta) / 2));
        }
        let Some(depth) =
            pruning::depth_after_pass(standing - beta, depth).filter(|_| officers > 1)
        else {
            return Ok(None);
        };
        // Nothing before a pass can be repeated after it.
        let passed = Position { turn: !position.turn(), clock: 0, ..*position };
        let value = -self.search(&passed, depth, ply + 1, Window::above(-beta))?;
        Ok((value >= beta).then_some(if is_decisive(value) { beta } else { value }))
    }

    /// Improves on `best` with each move in turn. Moves may be pruned only given a `standing`.
    fn try_all(
        &mut self,
        position: &Position,
        standing: Option<i32>,
        ply: usize,
        mut best: Entry,
    ) -> Result<Entry, Stopped> {
        let Entry { depth, window, .. } = best;
        let (mut choices, mut failed) = (ScoredMoves::new(), ArrayVec::<ScoredMove, 32>::new());
        self.ordering.add_moves(position, Cells::ALL, best.mv, ply, &mut choices);
        if choices.is_empty() && !position.in_check() {
            best.value = 0;
        }
        for (rank, choice) in std::iter::from_fn(|| take_greatest(&mut choices)).enumerate() {
            let alpha = window.alpha.max(best.value);
            let (next, is_quiet) = (position.after(choice.mv()), choice.is_quiet(position));
            let gives_check = next.in_check();
            let gives_away = || exchange::loses(position, choice.ends().0, choice.ends().1);
            if let Some(standing) = standing
                && is_quiet
                && !gives_check
                && !is_decisive(best.value)
                && (pruning::is_futile(alpha - standing, depth, rank)
                    || (depth <= pruning::BLUNDER_DEPTH && gives_away()))
            {
                continue;
            }
            let reduction = (rank > 0).then(|| match gives_check {
                true => 0,
                false => pruning::reduction(choice, depth, rank, window.is_open()),
            });
            let depth_left = depth - 1 + i32::from(gives_check && !gives_away());
            self.ordering.enter(&next, ply + 1, choice.mv());
            let value =
                scout(depth_left, reduction, Window { alpha, ..window }, |depth, window| {
                    self.search(&next, depth, ply + 1, window)
                })?;
            best.value = best.value.max(value);
            if value > alpha {
                best.mv = choice.code();
                self.pv.extend(ply, choice.mv());
            }
            if value >= window.beta {
                if is_quiet {
                    self.ordering.learn(position, ply, depth, choice, &failed);
                }
                break;
            }
            if is_quiet {
                _ = failed.try_push(choice);
            }
        }
        Ok(best)
    }
}

impl Tree for Search<'_, '_> {
    type Move = Move;

    const PER_HUNDREDTH: i32 = 1;

    fn try_move(
        &mut self,
        mv: Move,
        rank: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        let next = self.root.after(mv);
        let is_late = rank >= 3 && depth >= 4 && next.clock() > 0 && !next.in_check();
        self.ordering.enter(&next, 1, mv);
        let reduction = (rank > 0).then_some(is_late.into());
        scout(depth - 1, reduction, window, |depth, window| self.search(&next, depth, 1, window))
    }

    fn replies(&self) -> &[Move] {
        self.pv.from(1)
    }

    fn nodes(&self) -> u64 {
        self.budget.nodes()
    }
}
