//! What is said about a game: comments, signs and variations. None of it changes the game.
//!
//! A move is named by its *line*: all the moves from the start up to and including it.

mod edit;
mod score_sheet;
mod sign;
mod tree;

pub use edit::{Annotation, NoteError};
pub use score_sheet::Entry;
pub use sign::Sign;
pub(crate) use tree::NodeId;
pub use tree::{MAX_DEPTH, MAX_MOVES, MAX_TEXT, Notes};

/// What is said about one move, or about the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// On one line, and empty if there is none.
    pub comment: String,
    /// Each at most once.
    pub signs: Vec<Sign>,
}

impl Note {
    /// The sign that says how good the move is.
    pub fn judgement(&self) -> Option<Sign> {
        self.signs.iter().copied().find(|sign| sign.is_judgement())
    }

    /// Adds `text` to the comment.
    pub(crate) fn remark(&mut self, text: &str) {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let text = crate::text::join(words.filter(|word| !word.is_empty()), " ");
        let gap = if self.comment.is_empty() || text.is_empty() { "" } else { " " };
        self.comment.extend([gap, &text]);
    }

    pub(crate) fn mark(&mut self, sign: Sign) {
        if !self.signs.contains(&sign) {
            self.signs.push(sign);
            // A record writes the judgement first.
            self.signs.sort_by_key(|sign| !sign.is_judgement());
        }
    }
}
