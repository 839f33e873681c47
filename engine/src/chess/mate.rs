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
            let mut sequel = Vec::new();
            // The mate stands even if there is no time to spell it out.
            _ = spell_out(&position.after(best), moves - 1, &mut sequel, meter);
            return Some(Thought {
                best,
                sequel,
                score,
                depth: 2 * moves - 1,
                nodes: meter.nodes(),
            });
        }
    }
    None
}

/// Adds to `line` the longest defence against a mate that takes exactly `moves` more, and the mate.
fn spell_out(
    position: &Position,
    moves: u32,
    line: &mut Vec<Move>,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    for defence in position.legal_moves() {
        let next = position.after(defence);
        if (moves <= 1 || key_move(&next, moves - 1, meter)?.is_none())
            && let Some(key) = key_move(&next, moves, meter)?
        {
            line.extend([defence, key]);
            return spell_out(&next.after(key), moves - 1, line, meter);
        }
    }
    Ok(())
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
