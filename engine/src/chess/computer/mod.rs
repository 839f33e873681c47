//! The computer's Starchess levels.

mod easy;
mod evaluation;
pub(crate) mod master;
mod ordering;
mod placing;
mod search;
mod tablebase;
mod technique;

use super::{Move, Position, Side, endings};
use crate::{Level, Limits, Rng, Score, SearchResult, search::Budget};
pub(crate) use evaluation::worth;
use search::Style;
use tablebase::Probe;
pub(crate) use technique::mate_bare_king;

const NORMAL: Style = Style { depth: 2, nodes: 20_000, noise: 170 };
const SHARP: Style = Style { depth: 4, nodes: 200_000, noise: 20 };

/// The move of `level` in the last position of `history`, or `None` after mate or stalemate.
pub(crate) fn think(
    history: &[Position],
    level: Level,
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    let position = history.last()?;
    let rng = &mut position.rng(seed);
    let style = match level {
        Level::Master => return master::think(history, seed, limits, interrupted),
        _ if position.is_placing() => return placing::choose(position, level, rng),
        Level::Easy => return easy::choose(position, easy::Eyes::EASY, rng),
        Level::Normal => NORMAL,
        Level::Sharp => SHARP,
    };
    let style = style.within(limits);
    search::best_move(history, style, rng, Budget::new(Some(style.nodes), interrupted))
}

/// The move of a novice with so many percent of Easy's `attention`.
pub(crate) fn as_novice(
    position: &Position,
    attention: u32,
    seed: u64,
) -> Option<SearchResult<Move>> {
    let rng = &mut position.rng(seed);
    match position.is_placing() {
        true => placing::choose(position, Level::Easy, rng),
        false => easy::choose(position, easy::Eyes::of_novice(attention), rng),
    }
}

/// Whether [`every_move`] knows `position`.
pub(crate) fn is_tabulated(position: &Position) -> bool {
    position.is_placing() || endings::covers(position)
}

/// A line for each legal move in the last position of `history`, if tables hold it and the wait for
/// them is not interrupted.
pub(crate) fn every_move(
    history: &[Position],
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<Vec<SearchResult<Move>>> {
    match history.last().filter(|position| is_tabulated(position))? {
        position if position.is_placing() => Some(master::every_placement(position)),
        _ => tablebase::every_move(history, interrupted),
    }
}

/// Whether `side` has the better of the last position of `history`.
pub(crate) fn stands_better(history: &[Position], side: Side) -> bool {
    /// Less than this is no reason to play on.
    const EDGE: i32 = 30;
    let Some(position) = history.last() else { return false };
    let probe = endings::covers(position).then(|| tablebase::probe(history, &mut || false));
    let result = match probe.flatten() {
        Some(Probe::Draw(_)) => None,
        Some(Probe::Mate(result)) => Some(result),
        Some(Probe::Search(_)) | None => search::best_move(
            history,
            Style { noise: 0, ..SHARP },
            &mut Rng::new(0),
            Budget::new(Some(SHARP.nodes), &mut || false),
        ),
    };
    let sign = if position.turn() == side { 1 } else { -1 };
    match result.and_then(|result| result.score) {
        Some(Score::Centipawns(score)) => score * sign > EDGE,
        Some(Score::Mate(moves)) => moves * sign > 0,
        None => false,
    }
}
