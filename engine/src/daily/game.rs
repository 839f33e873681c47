//! A day's game: its start, its replies and its score.

use jiff::civil::Date;

use super::{
    DailyError,
    opening::{self, OPENING_MOVES},
    opponent,
};
use crate::{
    Game, Level, Move, Position, Seat,
    checkers::TableSize,
    text::{excerpt, is_dash},
};

pub(crate) const TAG: &str = "Daily";

/// Reads a date written as `YYYY-MM-DD`.
pub fn parse_date(text: &str) -> Result<Date, DailyError> {
    let plain = text.trim().replace(is_dash, "-");
    let has_form = plain.split('-').map(str::len).eq([4, 2, 2]);
    plain.parse().ok().filter(|_| has_form).ok_or_else(|| DailyError::Date(excerpt(text)))
}

/// The game of `date` after its opening moves, with Red to move.
pub fn game(date: Date) -> Game {
    let mut game = Game::new(Position::checkers(TableSize::Two));
    for mv in opening::of(date) {
        let played = game.play(Move::Checkers(mv));
        debug_assert!(played.is_ok(), "the armies are too far apart to meet in the opening");
    }
    // To a reader that knows nothing of the daily opponent, the level names its nearest match.
    game.player_mut(Seat::SECOND).level = Some(Level::Sharp);
    game.player_mut(Seat::SECOND).name = Some(TAG.into());
    game.tags.push((TAG.into(), date.to_string()));
    game
}

/// The date whose Daily Opening `game` is, if it is one.
pub fn date_of(game: &Game) -> Option<Date> {
    let date = parse_date(game.tag(TAG)?).ok()?;
    let opening = opening::of(date).map(Move::Checkers);
    let is_daily = *game.start() == Position::checkers(TableSize::Two)
        && game.moves().starts_with(&opening)
        && game.people().eq([Seat::FIRST]);
    is_daily.then_some(date)
}

/// The game of `date` with Red's `moves`, which Red has given up unless they finish it.
pub fn finished(
    date: Date,
    moves: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Game, DailyError> {
    let mut game = replay(date, moves)?;
    // This fails only for a game that has ended already.
    _ = game.resign(Seat::FIRST);
    Ok(game)
}

/// The daily opponent's move. It plays two-player Star Checkers only.
pub fn reply(position: &Position) -> Option<Move> {
    let race = position.as_checkers().filter(|race| race.size() == TableSize::Two)?;
    opponent::reply(race).map(Move::Checkers)
}

/// The game of `date` with each of Red's `moves`, and the daily opponent's reply to it.
pub fn replay(
    date: Date,
    moves: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Game, DailyError> {
    let mut game = game(date);
    for text in moves {
        let (round, text) = (game.round_of(game.moves().len()), text.as_ref());
        let refuse = |error| DailyError::Move { round, text: excerpt(text), error };
        game.play_text(text).map_err(refuse)?;
        if let (None, Some(mv)) = (game.outcome(), reply(game.position())) {
            game.play(mv).map_err(refuse)?;
        }
    }
    Ok(game)
}

/// The moves that Red has chosen in a daily game.
pub fn red_moves(game: &Game) -> impl Iterator<Item = Move> {
    game.moves().iter().copied().skip(OPENING_MOVES).step_by(2)
}

/// How many moves Red took to win a daily game, the opening's two included.
pub fn score(game: &Game) -> Option<u32> {
    let winner = game.position().as_checkers()?.outcome()?.winner()?;
    (winner == Seat::FIRST).then(|| game.moves().len().div_ceil(2) as u32)
}
