//! Trying the likeliest moves first, so that the search can skip the rest.

use std::cmp::Reverse;

use super::evaluation::worth;
use crate::chess::{Move, MoveList, Position};

/// The material that `mv` wins at once, by capture and promotion.
pub(super) fn material_gain(position: &Position, mv: Move) -> i32 {
    let Move::Go { to, promotion, .. } = mv else { return 0 };
    position.piece_at(to).map_or(0, |victim| worth(victim.role)) + promotion.map_or(0, worth)
}

/// The worth of the man that makes `mv`.
pub(super) fn mover_worth(position: &Position, mv: Move) -> i32 {
    let Move::Go { from, .. } = mv else { return 0 };
    position.piece_at(from).map_or(0, |piece| worth(piece.role))
}

/// Puts the richest captures by the cheapest men first.
pub(super) fn sort(position: &Position, moves: &mut MoveList) {
    // A stable sort has only one result, so node counts are the same on every platform.
    moves.sort_by_key(|&mv| match material_gain(position, mv) {
        0 => Reverse(0),
        material_gain => Reverse(16 * material_gain - mover_worth(position, mv)),
    });
}
