//! Alpha-beta search with iterative deepening and quiescence.

use super::{evaluation::evaluate, ordering};
use crate::{
    Limits, Rng, SearchResult,
    chess::{Move, Position},
    search::{Budget, Stopped},
    search::{
        Candidate,
        value::{self, WIN, is_decisive},
    },
};

/// No line is followed further than this many single moves.
const MAX_PLY: i32 = 64;

/// How hard and how precisely a level searches.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) depth: u32,
    pub(super) nodes: u64,
    /// Each move at the root gets a random bias of up to this many hundredths of a pawn.
    pub(super) noise: u32,
}

impl Style {
    pub(super) fn within(self, limits: Limits) -> Self {
        Self {
            depth: limits.depth.map_or(self.depth, |depth| depth.clamp(1, self.depth)),
            nodes: limits.nodes.map_or(self.nodes, |nodes| nodes.min(self.nodes)),
            ..self
        }
    }
}

/// The best move in the last position of `history`, by the deepest search that was completed.
pub(super) fn best_move(
    history: &[Position],
    style: Style,
    rng: &mut Rng,
    budget: Budget,
) -> Option<SearchResult<Move>> {
    let root = history.last()?;
    let mut moves = root.legal_moves();
    rng.shuffle(&mut moves);
    ordering::sort(root, &mut moves);
    let mut candidates: Vec<_> =
        moves.iter().map(|&mv| Candidate { mv, bias: rng.below(style.noise) as i32 }).collect();
    let mut result = SearchResult { depth: 0, ..SearchResult::chosen_from(0, *moves.first()?) };
    let mut search = Search { line: history.to_vec(), budget };
    for depth in 1..=style.depth {
        let Ok((index, score)) = search.compare(root, &candidates, depth) else { break };
        candidates[..=index].rotate_right(1);
        result = SearchResult {
            best: candidates[0].mv,
            score: Some(value::report(score, 1)),
            depth,
            ..result
        };
        if is_decisive(score) {
            break;
        }
    }
    Some(SearchResult { nodes: search.budget.nodes(), ..result })
}

struct Search<'a> {
    /// The game so far and then the line being searched, for finding repetitions.
    line: Vec<Position>,
    budget: Budget<'a>,
}

impl Search<'_> {
    /// The index of the best of the root's candidates, and its true score.
    fn compare(
        &mut self,
        root: &Position,
        candidates: &[Candidate<Move>],
        depth: u32,
    ) -> Result<(usize, i32), Stopped> {
        let (mut best, mut to_beat) = ((0, -WIN), -WIN);
        for (index, &Candidate { mv, bias }) in candidates.iter().enumerate() {
            // The bias must not make a slow mate look better than a quick one.
            let shift = |score: i32, by: i32| if is_decisive(score) { score } else { score + by };
            let alpha = shift(to_beat, -bias);
            let score = -self.negamax(&root.after(mv), depth - 1, 1, -WIN, -alpha)?;
            if score > alpha {
                (best, to_beat) = ((index, score), shift(score, bias));
            }
        }
        Ok(best)
    }

    /// The position's worth to the side to move. At depth 0 only captures, promotions and ways
    /// out of check are followed, until the position is quiet.
    fn negamax(
        &mut self,
        position: &Position,
        depth: u32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.budget.tick()?;
        let mut moves = position.legal_moves();
        let in_check = position.in_check();
        if moves.is_empty() {
            return Ok(if in_check { ply - WIN } else { 0 });
        }
        if position.standing_draw().is_some() || position.repetitions(self.line.iter()) > 0 {
            return Ok(0);
        }
        let mut best = -WIN;
        if (depth == 0 && !in_check) || ply >= MAX_PLY {
            best = evaluate(position);
            if best >= beta || ply >= MAX_PLY {
                return Ok(best);
            }
            moves.retain(|&mut mv| ordering::material_gain(position, mv) > 0);
        }
        ordering::sort(position, &mut moves);
        self.line.push(*position);
        for mv in moves {
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
            let next = position.after(mv);
            best =
                best.max(-self.negamax(&next, depth.saturating_sub(1), ply + 1, -beta, -alpha)?);
        }
        self.line.pop();
        Ok(best)
    }
}
