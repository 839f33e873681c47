//! The computer's Star Checkers levels.
//!
//! All take a win when there is one, and choose only among the moves that [`walls`] leave open.
//! While one of those gains, a level below Master chooses by its own character; when none does, it
//! takes the shortest way to the next gain. So none of them stalls.

mod easy;
pub(crate) mod master;
mod normal;
mod regroup;
mod sharp;
mod walls;

use super::{Move, Position};
use crate::{Level, Limits, Rng, SearchResult};
use walls::Walls;

/// The move of `level` in the last position of `history`, or `None` after a win.
pub(crate) fn think(
    history: &[Position],
    level: Level,
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    let by_character = match level {
        Level::Easy => easy::choose,
        Level::Normal => {
            |position: &Position, moves: &[Move], _: &mut Rng| normal::choose(position, moves)
        }
        Level::Sharp => sharp::choose,
        Level::Master => return master::think(history, seed, limits, interrupted),
    };
    let position = history.last()?;
    let mut rng = position.rng(seed);
    let mut moves = position.legal_moves();
    // A seed must give the same game however the moves come to be generated.
    moves.sort_unstable();
    // Shuffling first lets every level break its ties by taking the last of the best.
    rng.shuffle(&mut moves);
    let (legal, open) = (moves.len(), Walls::facing(position).open_moves(position));
    moves.retain(|mv| open.contains(mv));
    let wins = |&mv: &Move| position.after(mv).winner() == Some(position.turn());
    let best = match moves.iter().copied().find(wins) {
        Some(win) => win,
        None if moves.iter().all(|&mv| position.gain(mv) <= 0) => {
            regroup::choose(position, &moves)?
        }
        None => by_character(position, &moves, &mut rng)?,
    };
    Some(SearchResult::chosen_from(legal, best))
}
