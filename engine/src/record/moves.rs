//! Playing a record's words on the board.

use super::{
    Cause, Fault, ReadError,
    words::{CAPTURES, Word},
};
use crate::{Game, Move, Objection, Seat, text::excerpt};

/// Gives how many moves stood before each word, and after the last.
pub(super) fn play_all(game: &mut Game, words: &[Word]) -> Result<Vec<usize>, ReadError> {
    let (mut plies, first_round) = (vec![game.moves().len()], game.round_of(game.moves().len()));
    // An excerpt from a book begins at any number.
    let opening = words.first().filter(|word| word.is_dotted);
    let first_number = opening.and_then(|word| word.text.parse::<usize>().ok()).unwrap_or(1);
    let (mut follows_number, mut was_numbered) = (false, [false; Seat::MAX]);
    let mut words = words.iter().peekable();
    while let Some(word) = words.next() {
        let (round, seat) = (game.round_of(game.moves().len()), game.position().turn().index());
        let is_legal = |text: &str| game.position().parse_move(text).is_ok();
        let is_other_half = |next: &&Word| {
            next.text.starts_with(CAPTURES) && is_legal(&format!("{}{}", word.text, next.text))
        };
        let other_half = words.next_if(|next| !word.is_dotted && is_other_half(next));
        let text = word.text.clone() + other_half.map_or("", |next| &next.text);

        // `6` is a pawn's move, and also a move number that has lost its dot. `6.` is a move
        // number, and also a pawn's move that ends a sentence.
        let numbers = [round, first_number.saturating_add(round - first_round)];
        let is_round = text.parse().is_ok_and(|number| numbers.contains(&number));
        let stands_as_number = match is_round {
            true => word.is_dotted || was_numbered[seat],
            false => words.peek().is_some_and(|next| !next.is_dotted),
        };
        if (is_round || word.is_dotted) && (stands_as_number && !follows_number || !is_legal(&text))
        {
            follows_number = true;
        } else {
            was_numbered[seat] = std::mem::take(&mut follows_number);
            play(game, &text).map_err(|error| refusal(round, &text, error).at(word.line))?;
        }
        plies.extend(std::iter::repeat_n(game.moves().len(), 1 + other_half.iter().len()));
    }
    Ok(plies)
}

fn refusal(round: usize, text: &str, error: Objection) -> Fault {
    let text = excerpt(text);
    match error {
        Objection::Illegal(error) => Cause::Move { round, text, error }.into(),

        error => Fault::Move { round, text, error },
    }
}

/// Plays a move, and before it any forced passes that the record leaves out.
fn play(game: &mut Game, text: &str) -> Result<(), Objection> {
    while game.position().must_pass() && game.position().parse_move(text).is_err() {
        game.play(Move::PASS)?;
    }
    game.ensure_unclaimed()?;
    Ok(game.play_on(game.position().read_move(text)?)?)
}
