//! Walking a game's variations, and changing its notes.

use std::iter::successors;

use super::{MAX_DEPTH, MAX_MOVES, MAX_TEXT, NodeId, Notes, Sign};
use crate::{Game, Move, MoveError};

/// A change to the notes on one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Annotation {
    /// Its line becomes a variation, unless it is there already.
    Add,
    /// Its line goes before the variations that it parts from. The game's own moves stay first.
    Promote,
    /// It goes, with all that follows it.
    Delete,
    /// This is its comment.
    Comment(String),
    /// This says how good it is.
    Judge(Option<Sign>),
}

/// Why an [`Annotation`] changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum NoteError {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("that is part of the game itself, which its notes never change")]
    OwnMove,
    #[error(
        "a game’s notes hold up to {MAX_MOVES} moves, {MAX_DEPTH} variations deep, and {MAX_TEXT} bytes of comments"
    )]
    Full,
}

impl Game {
    /// Whether `line` is how the game itself begins.
    pub fn has_played(&self, line: &[Move]) -> bool {
        self.moves().starts_with(line)
    }

    /// The moves that follow `line` in the game or its notes, the chief one first.
    pub fn continuations(&self, line: &[Move]) -> Vec<Move> {
        let own = self.moves().get(line.len()).copied().filter(|_| self.has_played(line));
        let noted = self.notes().find(line).map_or(&[][..], |id| &self.notes().node(id).next);
        let others = noted.iter().map(|&(mv, _)| mv).filter(|&mv| Some(mv) != own);
        own.into_iter().chain(others).collect()
    }

    /// The game itself if it has played `line`, and else the variation that goes through it.
    pub fn through(&self, line: &[Move]) -> Result<Self, MoveError> {
        let mut game = self.clone();
        if self.has_played(line) {
            return Ok(game);
        }
        let shared = line.iter().zip(self.moves()).take_while(|(a, b)| a == b).count();
        let chief = |id: NodeId| self.notes().node(id).next.first().copied();
        let rest = successors(self.notes().find(line).and_then(chief), |&(_, id)| chief(id));
        game.truncate(shared);
        for mv in line[shared..].iter().copied().chain(rest.map(|(mv, _)| mv)) {
            game.play_past_claims(mv)?;
        }
        game.clocks = self.clocks;
        Ok(game)
    }

    /// Changes the notes on the last move of `line`, or says why not and changes nothing.
    pub fn annotate(&mut self, line: &[Move], annotation: Annotation) -> Result<(), NoteError> {
        self.through(line)?;
        let mut notes = self.notes().uncut();
        let id = notes.grow_along(line);
        match annotation {
            Annotation::Promote | Annotation::Delete if self.has_played(line) => {
                return Err(NoteError::OwnMove);
            }
            Annotation::Judge(_) if line.is_empty() => return Err(NoteError::OwnMove),
            Annotation::Add => {}
            Annotation::Promote => notes.promote(line),
            Annotation::Delete => {
                let parent = notes.grow_along(&line[..line.len() - 1]);
                notes.node_mut(parent).next.retain(|&(_, child)| child != id);
            }
            Annotation::Comment(text) => {
                notes.note_mut(id).comment.clear();
                notes.note_mut(id).remark(&text);
            }
            Annotation::Judge(sign) => {
                notes.note_mut(id).signs.retain(|sign| !sign.is_judgement());
                sign.into_iter().for_each(|sign| notes.note_mut(id).mark(sign));
            }
        }
        let notes = notes.tidied(self.moves());
        if notes.is_cut() {
            return Err(NoteError::Full);
        }
        self.set_notes(notes);
        Ok(())
    }

    /// Takes in the notes of `other`, a copy of this game, and says whether any were new.
    pub fn adopt_notes(&mut self, other: &Self) -> bool {
        let own = self.notes().uncut().tidied(self.moves());
        let mut all = own.clone();
        if other.start() == self.start() {
            all.merge(other.notes());
        }
        self.set_notes(all.tidied(self.moves()));
        self.notes().uncut() != own
    }
}

impl Notes {
    fn promote(&mut self, line: &[Move]) {
        line.iter().fold(NodeId::START, |id, &mv| {
            self.node_mut(id).next.sort_by_key(|&(other, _)| other != mv);
            self.grow(id, mv)
        });
    }
}
