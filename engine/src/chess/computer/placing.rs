//! Choosing where the pieces start.

use crate::{
    Level, Rng, SearchResult,
    chess::{Move, Position, Side, mate},
};

/// Easy places anywhere. The other levels place at random too, but only where they can still
/// keep out of a quick mate, however the opponent goes on.
pub(super) fn choose(
    position: &Position,
    level: Level,
    rng: &mut Rng,
) -> Option<SearchResult<Move>> {
    let mut placements = position.legal_moves();
    rng.shuffle(&mut placements);
    let acceptable =
        |&&mv: &&Move| level == Level::Easy || can_stay_safe(&position.after(mv), position.turn());
    let best = placements.iter().find(acceptable).or(placements.first())?;
    Some(SearchResult::chosen_from(placements.len(), *best))
}

fn can_stay_safe(position: &Position, side: Side) -> bool {
    if !position.is_placing() {
        return !mate::is_quickly_mated(position, side);
    }
    let mut placements = position.legal_moves().into_iter();
    let safe = |mv| can_stay_safe(&position.after(mv), side);
    if position.turn() == side { placements.any(safe) } else { placements.all(safe) }
}
