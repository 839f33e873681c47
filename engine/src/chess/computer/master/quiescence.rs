//! Following captures, promotions and ways out of check beyond the horizon, until all is quiet.

use super::{exchange, ordering::ScoredMoves, pruning::HOPELESS_CAPTURE, tree::Search};
use crate::{
    chess::{Cells, Position},
    search::Stopped,
    search::{
        MAX_PLY, Window, take_greatest,
        value::{is_decisive, loss},
    },
};

impl Search<'_, '_> {
    /// The value of `position` for the side to move, which may stand still unless it is in check.
    pub(super) fn quiesce(
        &mut self,
        position: &Position,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        self.budget.tick()?;
        let must_move = position.in_check() && ply < MAX_PLY;
        let standing =
            if must_move { loss(ply) } else { self.evaluation.of(position, position.key()) };
        if standing >= window.beta || ply >= MAX_PLY {
            return Ok(standing);
        }
        let wanted = if must_move { Cells::ALL } else { position.men(!position.turn()) };
        let (mut choices, mut best) = (ScoredMoves::new(), standing);
        self.ordering.add_moves(position, wanted, 0, ply, &mut choices);
        while let Some(choice) = take_greatest(&mut choices) {
            if !choice.is_promising() && !is_decisive(best) {
                break;
            }
            let alpha = window.alpha.max(best);
            let hope = standing + exchange::prize(position, choice.ends().1) + HOPELESS_CAPTURE;
            if !must_move && hope <= alpha && choice.promotion().is_none() {
                best = best.max(hope);
                continue;
            }
            let next = position.after(choice.mv());
            best = best.max(match next.standing_draw() {
                Some(_) if next.clock() == 0 => 0,
                _ => -self.quiesce(&next, ply + 1, -Window { alpha, ..window })?,
            });
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }
}
