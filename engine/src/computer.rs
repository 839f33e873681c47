//! The computer player, for either game.
//!
//! Its choices depend only on the game, its seed and the limits: never on a clock, the platform
//! or an earlier search.

use crate::{Game, Level, Limits, Move, Position, SearchResult, Seat, checkers, chess};

/// The computer considers a draw only after this many moves each, placing aside.
pub const DRAW_OFFERS_AFTER: usize = 20;

/// The move of `level` in the game's last position, or `None` if there is no legal move.
///
/// `interrupted` is asked now and then; once it says yes, the best move so far is returned.
pub fn think(
    game: &Game,
    level: Level,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    chess::computer::mate_bare_king(&chess_history(game), level, game.seed, limits, interrupted)
        .map(|result| result.map(Move::Chess))
        .or_else(|| think_in_character(game, level, limits, interrupted))
}

/// The same without the technique for mating a bare king, which all levels share.
pub(crate) fn think_in_character(
    game: &Game,
    level: Level,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    Some(match game.position() {
        Position::Checkers(_) => {
            let history = history(game, Position::as_checkers);
            checkers::computer::think(&history, level, game.seed, limits, interrupted)?
                .map(Move::Checkers)
        }
        Position::Chess(_) => {
            chess::computer::think(&chess_history(game), level, game.seed, limits, interrupted)?
                .map(Move::Chess)
        }
    })
}

/// The move of `level` at its own budget, as in the game.
pub fn choose(game: &Game, level: Level) -> Option<Move> {
    think(game, level, Limits::default(), &mut || false).map(|result| result.best)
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
