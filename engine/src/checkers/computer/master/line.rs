//! Turning what a search foresaw into moves that can be played in turn.

use super::evaluation::Evaluation;
use crate::{
    Seat,
    checkers::{Holes, Move, Position},
};

/// The legal line after `best` that follows `foreseen`, in which rivals may skip turns.
///
/// A rival plays its next foreseen move if it can, and otherwise the one that looks best. The line
/// ends with the game, with what was foreseen, or when the hero's own plan has been crossed.
pub(super) fn sequel(
    root: &Position,
    best: Move,
    foreseen: impl IntoIterator<Item = (Seat, Move)>,
    evaluation: &Evaluation,
) -> Vec<Move> {
    let mut foreseen: Vec<_> = foreseen.into_iter().collect();
    let (mut position, mut line) = (root.after(best), Vec::new());
    while !foreseen.is_empty() && position.winner().is_none() {
        let next = foreseen.iter().position(|&(seat, _)| seat == position.turn());
        let mv = match next.map(|index| foreseen.remove(index).1) {
            Some(mv) if position.check(mv).is_ok() => mv,
            _ if position.turn() == root.turn() => break,
            _ => greedy(&position, evaluation),
        };
        line.push(mv);
        position = position.after(mv);
    }
    line
}

fn greedy(position: &Position, evaluation: &Evaluation) -> Move {
    if position.sits_out(position.turn()) {
        return Move::Pass;
    }
    let mut best = (i32::MIN, Move::Pass);
    evaluation.rate_moves(
        position,
        |_| Holes::ALL,
        |from, to, merit| {
            best = best.max((merit, Move::Marble { from, to }));
        },
    );
    best.1
}
