//! From text to a game.

use super::{
    Cause, MAX_BYTES, RecordError, result,
    tags::Tags,
    tokens::{self, Section, Word},
};
use crate::{
    Game, Kind, Move, MoveError, Outcome, Reason,
    text::{excerpt, is_digits},
};

/// Reads a record of one game, checking every move.
pub fn read(text: &str) -> Result<Game, RecordError> {
    read_section(only_section(text)?)
}

pub(super) fn only_section(text: &str) -> Result<Section, RecordError> {
    let mut sections = split(text)?;
    match sections.get(1) {
        Some(second) => Err(Cause::SecondGame.at(second.line)),
        None => Ok(sections.swap_remove(0)),
    }
}

/// Reads a record of one game or more.
pub fn read_all(text: &str) -> Result<Vec<Game>, RecordError> {
    split(text)?.into_iter().map(read_section).collect()
}

/// There is always at least one section.
fn split(text: &str) -> Result<Vec<Section>, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge.at(1));
    }
    let mut sections = tokens::split(text)?;
    sections.retain(|section| !section.tags.is_empty() || !section.words.is_empty());
    if sections.is_empty() { Err(Cause::Empty.at(1)) } else { Ok(sections) }
}

fn read_section(Section { tags, mut words, .. }: Section) -> Result<Game, RecordError> {
    let mut tags = Tags::new(tags)?;
    let first_move = words.iter().find(|word| !is_digits(&word.text));
    let mut game = tags.game(first_move.is_some_and(|word| word.text.contains('@')))?;

    let stated = words.pop_if(|word| result::is_result(&word.text));
    for word in &words {
        let round = game.round_of(game.moves().len());
        // A move number may have lost its dot.
        if word.text.parse() != Ok(round) {
            play(&mut game, &word.text).map_err(|error| {
                Cause::Move { round, text: excerpt(&word.text), error }.at(word.line)
            })?;
        }
    }
    if game.kind() == Kind::Chess {
        game.clocks = tags.clocks();
    }

    let termination = tags.take_known("Termination", result::parse_termination);
    let tagged = tags.take("Result").map(|tag| Word { line: tag.line, text: tag.value });
    for word in stated.iter().chain(&tagged) {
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
