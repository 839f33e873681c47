//! Easy plays like a beginner: it takes what it can and minds its own men, but on each turn
//! forgets about some of the enemy's, and never looks beyond their reply.

use super::{
    evaluation::evaluate,
    ordering::{material_gain, mover_worth},
};
use crate::{
    Rng, SearchResult,
    chess::{Cells, Move, Position},
};

const OVERLOOK_PERCENT: u32 = 15;
const MATE: i32 = 10_000;
const NOISE: u32 = 60;

pub(super) fn choose(position: &Position, rng: &mut Rng) -> Option<SearchResult<Move>> {
    let moves = position.legal_moves();
    let enemies = position.men(!position.turn()).iter();
    let watched: Cells = enemies.filter(|_| !rng.chance(OVERLOOK_PERCENT)).collect();
    let mate = moves.iter().copied().find(|&mv| position.after(mv).is_mate());
    let best = mate.or_else(|| {
        (moves.iter().copied())
            .max_by_key(|&mv| appeal(&position.after(mv), watched) + rng.below(NOISE) as i32)
    })?;
    Some(SearchResult::chosen_from(moves.len(), best))
}

/// How `position` looks to the side that has just moved, if only `watched` men can reply.
fn appeal(position: &Position, watched: Cells) -> i32 {
    let replies = position.legal_moves();
    if replies.is_empty() {
        return 0;
    }
    let loss = |&reply: &Move| match reply {
        Move::Go { from, .. } if watched.contains(from) && position.after(reply).is_mate() => MATE,
        Move::Go { from, to, .. } if watched.contains(from) => {
            let without_mover = position.occupied() - Cells::of(from);
            let defended = !position.attackers(!position.turn(), to, without_mover).is_empty();
            material_gain(position, reply) - if defended { mover_worth(position, reply) } else { 0 }
        }
        _ => 0,
    };
    -evaluate(position) - replies.iter().map(loss).fold(0, i32::max)
}
