//! Proving what a move wins, by trying everything and counting the men.

use std::cmp::Reverse;

use super::{Cells, Move, Position, Role, Side, computer::worth, endings};

/// More than all the men are worth.
pub(crate) const MATE: i32 = 10_000;
/// The single moves that are all tried after the one in question. Captures are then played out.
const HORIZON: u32 = 3;

/// The mover's lead in men, in hundredths of a pawn.
pub(crate) fn lead(position: &Position) -> i32 {
    let sign = |side| if side == position.turn() { 1 } else { -1 };
    position.placement().map(|(_, piece)| sign(piece.side) * worth(piece.role)).sum()
}

/// The best move and the [`lead`] that it is sure of, if every other is sure of `margin` less.
pub(crate) fn only_move(position: &Position, margin: i32) -> Option<(Move, i32)> {
    let (mut best, mut second) = (None::<(Move, i32)>, -MATE);
    for mv in in_order(position) {
        let floor = best.map_or(-MATE, |(_, value)| second.max(value - margin));
        let value = -minimax(&position.after(mv), HORIZON, -MATE, -floor);
        let beaten = match best {
            Some((_, most)) if most >= value => value,
            _ => best.replace((mv, value)).map_or(-MATE, |(_, value)| value),
        };
        second = second.max(beaten);
    }
    best.filter(|&(_, value)| value - second >= margin)
}

fn minimax(position: &Position, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    let (moves, is_in_check) = (in_order(position), position.in_check());
    if moves.is_empty() || position.standing_draw().is_some() {
        return if moves.is_empty() && is_in_check { -MATE } else { 0 };
    }
    let may_rest = depth == 0 && !is_in_check;
    if may_rest {
        alpha = alpha.max(lead(position));
    }
    for mv in moves {
        if alpha >= beta || (may_rest && prize(position, mv) == 0) {
            break;
        }
        alpha = alpha.max(-minimax(&position.after(mv), depth.saturating_sub(1), -beta, -alpha));
    }
    alpha
}

fn in_order(position: &Position) -> super::MoveList {
    let mut moves = position.legal_moves();
    moves.sort_by_key(|&mv| Reverse(prize(position, mv)));
    moves
}

/// The man that `mv` takes, if it takes one.
pub(crate) fn victim(position: &Position, mv: Move) -> Option<Role> {
    let Move::Go { to, .. } = mv else { return None };
    position.piece_at(to).map(|piece| piece.role)
}

/// What `mv` adds to the mover's lead.
pub(crate) fn prize(position: &Position, mv: Move) -> i32 {
    let Move::Go { promotion, .. } = mv else { return 0 };
    victim(position, mv).map_or(0, worth)
        + promotion.map_or(0, |role| worth(role) - worth(Role::Pawn))
}

/// The men of `side` that shield their king from a rook, bishop or queen.
pub(crate) fn pinned(position: &Position, side: Side) -> Cells {
    let Some(king) = position.king(side) else { return Cells::EMPTY };
    let attackers = |occupied| position.attackers(!side, king, occupied);
    let all = position.occupied();
    position
        .men(side)
        .iter()
        .filter(|&it| attackers(all - Cells::of(it)) != attackers(all))
        .collect()
}

/// In a solved ending, the one move that does not lose, if it draws.
pub(crate) fn only_draw(position: &Position) -> Option<Move> {
    let graded =
        endings::covers(position).then(|| endings::grade_moves(position, &mut || false))??;
    let mut holding = graded.into_iter().filter(|(_, verdict)| verdict.value() >= 0);
    let (key, verdict) = holding.next()?;
    (verdict.value() == 0 && holding.next().is_none()).then_some(key)
}
