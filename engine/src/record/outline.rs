//! What a record says of its game, without the cost of replaying it.

use super::{RecordError, result, stored::stored_section, tags::Tags, tokens::Section};
use crate::{Game, Seats};

/// Enough of a record to list it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The game before its first move, with its players and tags.
    pub game: Game,
    /// How many single moves are written. None has been checked.
    pub moves: usize,
    /// Who has a share of the stated result, unless the game is unfinished.
    pub winners: Option<Seats>,
}

/// Outlines a record that [`write_stored`](super::write_stored) wrote.
pub fn outline(text: &str) -> Result<Outline, RecordError> {
    let Section { tags, mut words, .. } = stored_section(text)?;
    let mut tags = Tags::new(tags)?;
    let kind = tags.kind()?;
    let mut game = tags.game(kind)?;
    game.tags = tags.into_kept();
    let winners = match words.pop_if(|word| result::is_result(&word.text)) {
        Some(word) => {
            result::parse(&word.text, game.start().rules()).map_err(|cause| cause.at(word.line))?
        }
        None => None,
    };
    Ok(Outline { game, moves: words.iter().filter(|word| !word.is_dotted).count(), winners })
}
