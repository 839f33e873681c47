//! Varying games with moves that no level would choose.

use starboard_engine::{Game, Move, Rng};

/// Plays a random move, in Star Checkers one of `least_gain` or more. Says whether there was one.
pub fn play_at_random(game: &mut Game, least_gain: i32, rng: &mut Rng) -> bool {
    let mut moves = game.position().legal_moves();
    if let Some(position) = game.position().as_checkers() {
        moves.retain(|&mv| matches!(mv, Move::Checkers(mv) if position.gain(mv) >= least_gain));
    }
    rng.pick(&moves).is_some_and(|mv| game.play(mv).is_ok())
}
