//! Proving forced mates by trying everything.

use super::{Move, Position, Side};
use crate::{
    Score, Thought,
    thinking::{Meter, Stopped},
};

/// A setup that allows mate within this many moves is lost before play begins.
const QUICK_MATE: u32 = 2;

/// Whether `side` is mated within two moves, whatever it does.
pub(super) fn is_quickly_mated(position: &Position, side: Side) -> bool {
    let meter = &mut Meter::unlimited();
    if position.turn() == side {
        matches!(cannot_escape(position, QUICK_MATE, meter), Ok(true))
    } else {
        matches!(key_move(position, QUICK_MATE, meter), Ok(Some(_)))
    }
}

/// The quickest mate within `moves` of the mover's own, unless the search is stopped first.
pub(crate) fn shortest(
    position: &Position,
    moves: u32,
    meter: &mut Meter,
) -> Option<Thought<Move>> {
    for moves in 1..=moves {
        if let Some(best) = key_move(position, moves, meter).ok()? {
            let score = Some(Score::Mate(moves as i32));
            return Some(Thought { best, score, depth: 2 * moves - 1, nodes: meter.nodes() });
        }
    }
    None
}

/// A move that forces mate within `moves` of the mover's own.
fn key_move(position: &Position, moves: u32, meter: &mut Meter) -> Result<Option<Move>, Stopped> {
    for mv in position.legal_moves() {
        meter.tick()?;
        if cannot_escape(&position.after(mv), moves - 1, meter)? {
            return Ok(Some(mv));
        }
    }
    Ok(None)
}

/// Whether the side to move is mated now, or within `moves` of the other side's.
fn cannot_escape(position: &Position, moves: u32, meter: &mut Meter) -> Result<bool, Stopped> {
    if moves == 0 {
        return Ok(position.is_mate());
    }
    let defences = position.legal_moves();
    for &defence in &defences {
        if key_move(&position.after(defence), moves, meter)?.is_none() {
            return Ok(false);
        }
    }
    Ok(!defences.is_empty() || position.in_check())
}
