//! Exact answers about the next few moves.

use crate::{checkers, chess, thinking::Meter};

/// The fewest moves, up to `most`, in which the side to move forces mate, and its first.
pub(super) fn mate(position: &chess::Position, most: u32) -> Option<(u32, chess::Move)> {
    let thought = chess::mate::shortest(position, most, &mut Meter::unlimited())?;
    Some((thought.depth.div_ceil(2), thought.best))
}

/// The defence that puts mate off longest, and how many moves it then takes if at most `most`.
pub(super) fn best_defence(
    position: &chess::Position,
    most: u32,
) -> Option<(chess::Move, Option<u32>)> {
    let mut best: Option<(chess::Move, u32)> = None;
    for defence in position.legal_moves() {
        let Some((moves, _)) = mate(&position.after(defence), most) else {
            return Some((defence, None));
        };
        // Ties go by the move's text, so that they do not depend on the order of generation.
        let rank = |(mv, moves): (chess::Move, u32)| (moves, mv.to_string());
        best = best.filter(|&best| rank(best) > rank((defence, moves))).or(Some((defence, moves)));
    }
    best.map(|(defence, moves)| (defence, Some(moves)))
}

/// Whether `mv` forces mate within `moves`, itself included.
pub(super) fn forces_mate(position: &chess::Position, mv: chess::Move, moves: u32) -> bool {
    let next = position.after(mv);
    next.is_mate() || (moves > 1 && matches!(best_defence(&next, moves - 1), Some((_, Some(_)))))
}

/// A shortest way, of at most `most` moves, for the mover to win while nobody else moves.
pub(super) fn finish(race: &checkers::Position, most: u32) -> Option<Vec<checkers::Move>> {
    let mut line = (1..=most).find_map(|moves| finish_backwards(race, moves))?;
    line.reverse();
    Some(line)
}

fn finish_backwards(race: &checkers::Position, moves: u32) -> Option<Vec<checkers::Move>> {
    let seat = race.turn();
    let empty = race.size().far_point(seat).holes() - race.occupied();
    if empty.len() > moves as usize {
        return None;
    }
    race.legal_moves().into_iter().find_map(|mv| {
        let mut line = match moves {
            1 => (race.after(mv).winner() == Some(seat)).then(Vec::new),
            _ => finish_backwards(&race.after_own(mv), moves - 1),
        }?;
        line.push(mv);
        Some(line)
    })
}
