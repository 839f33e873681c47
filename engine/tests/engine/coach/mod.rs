//! Hints, review and puzzles.

mod puzzles;
mod reasons;
mod review;

use starboard_engine::chess::{Move, Position};

/// Whether `mv` mates within `moves`, by plain recursion that shares nothing with the engine's.
fn mates_within(position: &Position, mv: Move, moves: u32) -> bool {
    let next = position.after(mv);
    let defences = next.legal_moves();
    if defences.is_empty() {
        return next.in_check();
    }
    let loses = |&defence: &Move| {
        let position = next.after(defence);
        position.legal_moves().iter().any(|&mv| mates_within(&position, mv, moves - 1))
    };
    moves > 1 && defences.iter().all(loses)
}
