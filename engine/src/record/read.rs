//! From text to a game.

use super::{
    Cause, MAX_BYTES, RecordError, result,
    tags::Tags,
    tokens::{self, Word},
};
use crate::{Game, Kind, Move, MoveError, Outcome, Reason, text::excerpt};

/// Reads a record, checking every move.
pub fn read(text: &str) -> Result<Game, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge.at(1));
    }
    let (tags, words) = tokens::split(text)?;
    if tags.is_empty() && words.is_empty() {
        return Err(Cause::Empty.at(1));
    }
    let mut tags = Tags::new(tags)?;
    let mut game = tags.game(words.first().is_some_and(|word| word.text.contains('@')))?;

    let end = words.iter().position(|word| result::is_result(&word.text)).unwrap_or(words.len());
    for word in &words[..end] {
        play(&mut game, &word.text).map_err(|error| {
            let round = game.round_of(game.moves().len());
            Cause::Move { round, text: excerpt(&word.text), error }.at(word.line)
        })?;
    }
    if let Some(extra) = words.get(end + 1) {
        return Err(Cause::SecondGame.at(extra.line));
    }

    let termination = tags.take_known("Termination", result::parse_termination);
    let tagged = tags.take("Result").map(|tag| Word { line: tag.line, text: tag.value });
    for word in words.get(end).into_iter().chain(&tagged) {
        settle(&mut game, &word.text, termination).map_err(|cause| cause.at(word.line))?;
    }
    game.tags = tags.into_kept();
    Ok(game)
}

/// Plays a move, and before it any forced passes that the record leaves out.
fn play(game: &mut Game, text: &str) -> Result<(), MoveError> {
    while game.position().must_pass() && game.position().parse_move(text).is_err() {
        game.play(Move::PASS)?;
    }
    game.play_text(text)
}

/// Checks a stated result against the board, or ends an unfinished game with it.
fn settle(game: &mut Game, text: &str, termination: Option<Reason>) -> Result<(), Cause> {
    let players = game.start().players();
    let Some(winners) = result::parse(text, players)? else { return Ok(()) };
    let given = result::shares(winners, players);
    if let Some(outcome) = game.outcome() {
        let actual = result::shares(outcome.winners, players);
        return if given == actual { Ok(()) } else { Err(Cause::WrongResult { given, actual }) };
    }
    let is_draw = winners.sole().is_none() && players == 2;
    let reason =
        termination.unwrap_or(if is_draw { Reason::Agreement } else { Reason::Resignation });
    match reason {
        Reason::Agreement if is_draw => Ok(game.agree_draw()?),
        Reason::Agreement => Err(Cause::WrongTermination(given)),
        Reason::Resignation if is_draw && game.kind() == Kind::Chess => {
            Err(Cause::WrongTermination(given))
        }
        _ => Ok(game.declare(Outcome { winners, reason })?),
    }
}
