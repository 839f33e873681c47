//! The computer's Star Checkers levels.
//!
//! All take a win when there is one, and choose only among the moves that [`walls`] and
//! [`teamwork`] leave open.
//! While one of those gains, a level below Master chooses by its own character; when none does, it
//! takes the shortest way to the next gain. So none of them stalls.

mod easy;
pub(crate) mod master;
mod normal;
mod novice;
mod regroup;
mod sharp;
mod teamwork;
mod walls;

use super::{Move, MoveList, Position};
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
    let position = history.last()?;
    match level {
        Level::Easy => by_character(position, seed, easy::choose),
        Level::Normal => {
            by_character(position, seed, |position, moves, _| normal::choose(position, moves))
        }
        Level::Sharp => by_character(position, seed, sharp::choose),
        Level::Master => master::think(history, seed, limits, interrupted),
    }
}

/// The move of a novice with so many percent of `attention`.
pub(crate) fn as_novice(
    position: &Position,
    attention: u32,
    seed: u64,
) -> Option<SearchResult<Move>> {
    by_character(position, seed, |position, moves, rng| {
        novice::choose(position, moves, attention, rng)
    })
}

fn by_character(
    position: &Position,
    seed: u64,
    choose: impl FnOnce(&Position, &[Move], &mut Rng) -> Option<Move>,
) -> Option<SearchResult<Move>> {
    let mut rng = position.rng(seed);
    let mut moves = position.legal_moves();
    // A seed must give the same game however the moves come to be generated.
    moves.sort_unstable();
    // Shuffling first lets every level break its ties by taking the last of the best.
    rng.shuffle(&mut moves);
    let (legal, open) = (moves.len(), open_moves(position));
    moves.retain(|mv| open.contains(mv));
    teamwork::put_helpful_last(position, &mut moves);
    let best = match moves.iter().copied().find(|&mv| position.finishes(mv)) {
        _ if moves[..] == [Move::Pass] => Move::Pass,
        Some(win) => win,
        None if moves.iter().all(|&mv| position.gain(mv) <= 0) => {
            regroup::choose(position, &moves)?
        }
        None => choose(position, &moves, &mut rng)?,
    };
    Some(SearchResult::chosen_from(legal, best))
}

/// The legal moves that any level may choose among.
fn open_moves(position: &Position) -> MoveList {
    let mut moves = Walls::facing(position).open_moves(position);
    if position.rules().plays_on() {
        teamwork::keep_points_open(position, &mut moves);
    }
    moves
}
