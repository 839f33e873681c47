//! Proving forced mates by trying everything.

use super::{Move, Position, Side, endings};
use crate::{
    Score, SearchResult,
    search::{Budget, Stopped},
};

/// A setup that allows mate within this many moves is lost before play begins.
const QUICK_MATE: u32 = 2;
/// Mates up to this long are proved sooner than an ending's tables are built.
const SHORT_MATE: u32 = 4;

/// Whether `side` is mated within two moves, whatever it does.
pub(super) fn is_quickly_mated(position: &Position, side: Side) -> bool {
    let budget = &mut Budget::unlimited();
    if position.turn() == side {
        matches!(cannot_escape(position, QUICK_MATE, budget), Ok(true))
    } else {
        matches!(key_move(position, QUICK_MATE, budget), Ok(Some(_)))
    }
}

/// The fewest moves, up to `most`, in which the side to move forces mate, and the first of them.
pub(crate) fn quickest(position: &Position, most: u32, budget: &mut Budget) -> Option<(u32, Move)> {
    for moves in 1..=most {
        if let Some(key) = key_move(position, moves, budget).ok()? {
            return Some((moves, key));
        }
    }
    None
}

/// The [`quickest`] mate with its whole line, unless the search is stopped first.
pub(crate) fn shortest(
    position: &Position,
    most: u32,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    let (moves, mut line, nodes) = if most > SHORT_MATE && endings::covers(position) {
        let line = endings::line_to_mate(position, interrupted)?;
        let moves = line.len().div_ceil(2) as u32;
        (line.len() % 2 == 1 && moves <= most).then_some((moves, line, 0))?
    } else {
        let budget = &mut Budget::new(None, interrupted);
        let (moves, key) = quickest(position, most, budget)?;
        let mut line = vec![key];
        // The mate stands even if there is no time to spell it out.
        _ = spell_out(&position.after(key), moves - 1, &mut line, budget);
        (moves, line, budget.nodes())
    };
    let (best, score) = (line.remove(0), Some(Score::Mate(moves as i32)));
    Some(SearchResult { best, sequel: line, score, depth: 2 * moves - 1, nodes })
}

/// Whether `mv` forces mate within `moves`, itself included.
pub(crate) fn is_forced_by(position: &Position, mv: Move, moves: u32) -> bool {
    let is_lost = |more| cannot_escape(&position.after(mv), more, &mut Budget::unlimited());
    matches!(moves.checked_sub(1).map(is_lost), Some(Ok(true)))
}

/// The defence that puts mate off longest, and how many moves it then takes if at most `most`.
pub(crate) fn best_defence(position: &Position, most: u32) -> Option<(Move, Option<u32>)> {
    let budget = &mut Budget::unlimited();
    if let Some(escape) = defences_that_outlast(position, most, budget).flatten().next() {
        return Some((escape, None));
    }
    (0..most).rev().find_map(|moves| {
        // Ties go by the move's text, so that puzzles do not depend on the order of generation.
        let longest = defences_that_outlast(position, moves, budget).flatten();
        Some((longest.max_by_key(Move::to_string)?, Some(moves + 1)))
    })
}

/// Adds to `line` the longest defence against a mate that takes exactly `moves` more, and the mate.
fn spell_out(
    position: &Position,
    moves: u32,
    line: &mut Vec<Move>,
    budget: &mut Budget,
) -> Result<(), Stopped> {
    let longest = defences_that_outlast(position, moves.saturating_sub(1), budget).next();
    if let Some(defence) = longest.transpose()?
        && let Some(key) = key_move(&position.after(defence), moves, budget)?
    {
        line.extend([defence, key]);
        spell_out(&position.after(defence).after(key), moves - 1, line, budget)?;
    }
    Ok(())
}

/// The moves after which the other side cannot force mate within `moves`, found one by one.
fn defences_that_outlast(
    position: &Position,
    moves: u32,
    budget: &mut Budget,
) -> impl Iterator<Item = Result<Move, Stopped>> {
    position.legal_moves().into_iter().filter_map(move |defence| {
        let key = key_move(&position.after(defence), moves, budget);
        key.map(|key| key.is_none().then_some(defence)).transpose()
    })
}

/// A move that forces mate within `moves` of the mover's own.
fn key_move(position: &Position, moves: u32, budget: &mut Budget) -> Result<Option<Move>, Stopped> {
    if moves == 0 || position.has_bare_king(position.turn()) {
        return Ok(None);
    }
    for mv in position.legal_moves() {
        budget.tick()?;
        if cannot_escape(&position.after(mv), moves - 1, budget)? {
            return Ok(Some(mv));
        }
    }
    Ok(None)
}

/// Whether the side to move is mated now, or within `moves` of the other side's.
fn cannot_escape(position: &Position, moves: u32, budget: &mut Budget) -> Result<bool, Stopped> {
    if moves == 0 {
        return Ok(position.is_mate());
    }
    let defences = position.legal_moves();
    for &defence in &defences {
        if key_move(&position.after(defence), moves, budget)?.is_none() {
            return Ok(false);
        }
    }
    Ok(!defences.is_empty() || position.in_check())
}
