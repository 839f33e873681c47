//! Easy plays like a beginner: it takes what it can and minds its own men, but on each turn
//! forgets about some of the enemy's, and never looks beyond their reply. A novice forgets more of
//! them, knights most of all, and some of its own men too.

use super::{
    evaluation::evaluate,
    ordering::{material_gain, mover_worth},
};
use crate::{
    Rng, SearchResult,
    chess::{Cell, Cells, Move, Position, Role},
};

const MATE: i32 = 10_000;
const NOISE: u32 = 60;

/// The percentage of turns on which a man is forgotten.
#[derive(Clone, Copy)]
pub(super) struct Eyes {
    enemy: u32,
    enemy_knight: u32,
    own: u32,
}

impl Eyes {
    pub(super) const EASY: Self = Self { enemy: 15, enemy_knight: 15, own: 0 };

    pub(super) const fn of_novice(attention: u32) -> Self {
        let lapses = 100 - attention;
        let enemy = Self::EASY.enemy + lapses * 3 / 4;
        Self { enemy, enemy_knight: enemy + lapses / 2, own: lapses * 2 / 3 }
    }
}

pub(super) fn choose(position: &Position, eyes: Eyes, rng: &mut Rng) -> Option<SearchResult<Move>> {
    let moves = position.legal_moves();
    let lapses = |cell: Cell| {
        if position.role_at(cell) == Role::Knight { eyes.enemy_knight } else { eyes.enemy }
    };
    let watched: Cells =
        position.men(!position.turn()).iter().filter(|&cell| !rng.chance(lapses(cell))).collect();
    let own = position.men(position.turn()).iter();
    let forgotten: Cells = own.filter(|_| eyes.own > 0 && rng.chance(eyes.own)).collect();
    let is_in_mind = |mv| matches!(mv, Move::Go { from, .. } if !forgotten.contains(from));
    let mate = moves.iter().copied().find(|&mv| position.after(mv).is_mate());
    let best = mate.or_else(|| {
        (moves.iter().copied()).max_by_key(|&mv| {
            (is_in_mind(mv), appeal(&position.after(mv), watched) + rng.below(NOISE) as i32)
        })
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
