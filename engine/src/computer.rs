//! The computer player, for either game.
//!
//! Its choices depend only on the game, its seed and the limits: never on a clock, the platform
//! or an earlier search.

use crate::{
    Game, Level, Limits, Move, Position, Rung, SearchResult, Seat, checkers, chess, ladder::Manner,
};

/// The computer considers a draw only after this many moves each, placing aside.
pub const DRAW_OFFERS_AFTER: usize = 20;

/// On its good turns, a rung above Sharp searches as Master would with so many nodes.
const GLIMPSE_NODES: u64 = 100;

/// The move of `level` in the game's last position, or `None` if there is no legal move.
///
/// `interrupted` is asked now and then; once it says yes, the best move so far is returned.
pub fn think(
    game: &Game,
    level: Level,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    think_with_technique(game, Manner::Level(level), limits, interrupted)
}

/// The same for a rung of the ladder. `limits` can only shorten the search of one below Master.
pub fn think_as(
    game: &Game,
    rung: Rung,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    think_with_technique(game, rung.manner(), limits, interrupted)
}

fn think_with_technique(
    game: &Game,
    manner: Manner,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    chess::computer::mate_bare_king(&chess_history(game), manner, game.seed, limits, interrupted)
        .map(|result| result.map(Move::Chess))
        .or_else(|| think_in_character(game, manner, limits, interrupted))
}

/// The same without the technique for mating a bare king, which all levels share.
pub(crate) fn think_in_character(
    game: &Game,
    manner: Manner,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    let (seed, race) = (game.seed, || history(game, Position::as_checkers));
    match (manner, game.position()) {
        (Manner::Rising(level, percent), position) => {
            let manner = match level {
                // Not the stream that the move is then chosen with.
                _ if !position.rng(seed.rotate_left(1) ^ 1).chance(percent) => Manner::Level(level),
                Level::Easy => Manner::Level(Level::Normal),
                Level::Normal => Manner::Level(Level::Sharp),
                _ => Manner::Hasty(GLIMPSE_NODES),
            };
            think_in_character(game, manner, limits, interrupted)
        }
        (Manner::Hasty(nodes), _) => {
            let nodes = Some(limits.nodes.map_or(nodes, |limit| limit.min(nodes)));
            think_in_character(
                game,
                Manner::Level(Level::Master),
                Limits { nodes, ..limits },
                interrupted,
            )
        }
        (Manner::Level(level), Position::Checkers(_)) => Some(
            checkers::computer::think(&race(), level, seed, limits, interrupted)?
                .map(Move::Checkers),
        ),
        (Manner::Level(level), Position::Chess(_)) => Some(
            chess::computer::think(&chess_history(game), level, seed, limits, interrupted)?
                .map(Move::Chess),
        ),
        (Manner::Novice(attention), Position::Checkers(position)) => {
            Some(checkers::computer::as_novice(position, attention, seed)?.map(Move::Checkers))
        }
        (Manner::Novice(attention), Position::Chess(position)) => {
            Some(chess::computer::as_novice(position, attention, seed)?.map(Move::Chess))
        }
    }
}

/// The move of `level` at its own budget, as in the game.
pub fn choose(game: &Game, level: Level) -> Option<Move> {
    think(game, level, Limits::default(), &mut || false).map(|result| result.best)
}

/// The same for a rung.
pub fn choose_as(game: &Game, rung: Rung) -> Option<Move> {
    think_as(game, rung, Limits::default(), &mut || false).map(|result| result.best)
}

/// Whether a game of Starchess has gone on long enough for the computer to consider a draw.
pub fn considers_draw(game: &Game) -> bool {
    chess_history(game).iter().filter(|position| !position.is_placing()).count()
        > 2 * DRAW_OFFERS_AFTER
}

/// Whether the computer in `seat` would agree to a draw now.
pub fn accepts_draw(game: &Game, seat: Seat) -> bool {
    considers_draw(game)
        && !chess::computer::stands_better(&chess_history(game), chess::Side::at(seat))
}

fn chess_history(game: &Game) -> Vec<chess::Position> {
    history(game, Position::as_chess)
}

/// The positions of `game` so far, if they are of the `kind` asked for.
pub(crate) fn history<P: Copy>(game: &Game, kind: fn(&Position) -> Option<&P>) -> Vec<P> {
    game.positions().iter().filter_map(kind).copied().collect()
}
