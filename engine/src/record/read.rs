//! From text to games.

use super::{
    Cause, Fault, ReadError, RecordError, asides, foreign, moves, result,
    tags::Tags,
    tokens::{self, Section},
    words::{self, Word},
};
use crate::{Game, Kind, Outcome, Reason, Rules, Seat};

/// Reads a record of one game, checking every move.
pub fn read(text: &str) -> Result<Game, RecordError> {
    Ok(only_section(text).and_then(read_section).map_err(|error| explain(text, error))?)
}

/// Reads a record of one game or more, or none of them if one is bad.
pub fn read_all(text: &str) -> Result<Vec<Game>, RecordError> {
    Ok(read_each(text)?.into_iter().collect::<Result<_, _>>()?)
}

/// Reads each game of a record on its own, so that a bad one loses no other. The outer error is
/// for a text that is empty, too large or no record at all; otherwise there is at least one entry.
///
/// ```
/// let games = starboard_engine::record::read_each("4-15 *\n4-61 *\n6-19 *")?;
/// assert!(games[0].is_ok() && games[2].is_ok());
/// assert!(games[1].as_ref().is_err_and(|error| error.to_string().starts_with("game 2, line 2")));
/// # Ok::<(), starboard_engine::record::ReadError>(())
/// ```
pub fn read_each(text: &str) -> Result<Vec<Result<Game, ReadError>>, ReadError> {
    let sections = tokens::split(text).map_err(|error| explain(text, error))?;
    let (has_several, is_other_file) = (sections.len() > 1, foreign::is_other_file(text));
    let read = |(section, number): (Result<Section, _>, _)| match section.and_then(read_section) {
        Err(_) if is_other_file => Err(Fault::NotARecord.into()),
        game => {
            Ok(game.map_err(|error| ReadError { game: has_several.then_some(number), ..error }))
        }
    };
    sections.into_iter().zip(1..).map(read).collect()
}

fn explain(text: &str, error: ReadError) -> ReadError {
    if foreign::is_other_file(text) { Fault::NotARecord.into() } else { error }
}

pub(super) fn only_section(text: &str) -> Result<Section, ReadError> {
    let mut sections = tokens::split(text)?.into_iter().collect::<Result<Vec<_>, _>>()?;
    match sections.get(1) {
        Some(second) => Err(Cause::SecondGame.at(second.line)),
        None => Ok(sections.swap_remove(0)),
    }
}

pub(super) fn read_section(
    Section { tags, mut words, asides, .. }: Section,
) -> Result<Game, ReadError> {
    let stated = words.pop_if(|word| result::is_result(&word.text));
    let resignation = take_resignation(&mut words);
    let first = words::first_move(&words);
    let is_placement = |word: &Word| {
        word.text.contains('@') || Rules::new(Kind::Chess).start().parse_move(&word.text).is_ok()
    };
    let mut tags = Tags::new(tags)?;
    let named = tags.kind()?;
    let mut game = tags.game(named.or(first.is_some_and(is_placement).then_some(Kind::Chess)))?;

    let plies = moves::play_all(&mut game, &words).map_err(|error| {
        // A move such as `b2-b4` opens Star Checkers too, so the board is asked first.
        let is_in_doubt = named != Some(Kind::Checkers) && game.moves().len() < 2;
        let orthodox = first.filter(|word| is_in_doubt && foreign::is_orthodox_opening(&word.text));
        orthodox.map_or(error, |word| Fault::OrthodoxChess.at(word.line))
    })?;
    if !asides.is_empty() {
        game.set_notes(asides::read(&game, &plies, &asides));
    }
    if game.kind() == Kind::Chess {
        game.clocks = tags.clocks();
    }

    let termination = tags.take_known("Termination", result::parse_termination);
    // An umpire or a match runner may draw a race, though its players cannot.
    let is_called_off = game.kind() == Kind::Checkers && tags.has("Termination");
    let termination = termination.or(is_called_off.then_some(Reason::Resignation));
    let tagged = tags.take("Result").map(|tag| (tag.line, tag.value));
    for (line, text) in stated.map(|word| (word.line, word.text)).into_iter().chain(tagged) {
        settle(&mut game, &text, termination).map_err(|cause| cause.at(line))?;
    }
    if let Some((line, seat)) = resignation.filter(|_| game.outcome().is_none()) {
        let seat = seat.unwrap_or(game.position().turn());
        game.resign(seat).map_err(|error| Cause::from(error).at(line))?;
    }
    game.tags = tags.into_kept();
    Ok(game)
}

/// Takes a book's closing `Resigns` or `Black resigns`, and gives its line and any seat it names.
fn take_resignation(words: &mut Vec<Word>) -> Option<(usize, Option<Seat>)> {
    let mut take = |text: &str| words.pop_if(|word| word.text.eq_ignore_ascii_case(text));
    let line = take("resigns")?.line;
    Some((line, Seat::all(2).find(|seat| take(["White", "Black"][seat.index()]).is_some())))
}

/// Checks a stated result against the board, or ends an unfinished game with it.
fn settle(game: &mut Game, text: &str, termination: Option<Reason>) -> Result<(), Cause> {
    let rules = game.start().rules();
    let Some(winners) = result::parse(text, rules)? else { return Ok(()) };
    let given = result::shares(winners, rules);
    if let Some(outcome) = game.outcome() {
        let actual = result::shares(outcome.winners, rules);
        return if given == actual { Ok(()) } else { Err(Cause::WrongResult { given, actual }) };
    }
    let is_draw = winners.sole().is_none() && game.start().players() == 2;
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
