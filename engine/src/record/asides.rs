//! From the comments, signs and variations among a record's words to its game's notes.

use super::{moves::play_all, result, tokens};
use crate::{
    Game, Move, chess,
    notes::{MAX_DEPTH, NodeId, Notes, Sign},
};

pub(super) enum Aside {
    Comment(String),
    Sign(Sign),
    /// What stands between its brackets.
    Variation(String),
}

/// Each aside, after so many words.
pub(super) type Asides = Vec<(usize, Aside)>;

/// The notes of `game`, whose words left it at these `plies`.
pub(super) fn read(game: &Game, plies: &[usize], asides: &Asides) -> Notes {
    let mut reader =
        Reader { game: game.clone(), path: vec![NodeId::START], notes: Notes::default() };
    reader.take_line(plies, asides, 0);
    reader.notes.tidied(game.moves())
}

struct Reader {
    /// The line that is being read.
    game: Game,
    /// The node of each of its positions.
    path: Vec<NodeId>,
    notes: Notes,
}

impl Reader {
    /// Goes from the last move to the first, so that one board serves every variation.
    fn take_line(&mut self, plies: &[usize], asides: &Asides, depth: usize) {
        self.extend_path();
        // What opens a variation is said of its first move.
        let first = plies[0] + usize::from(depth > 0);
        let ply_of = |&(words, _): &(usize, _)| plies[words.min(plies.len() - 1)].max(first);
        for group in asides.chunk_by(|a, b| ply_of(a) == ply_of(b)).rev() {
            let ply = ply_of(&group[0]);
            let (id, last) = (self.path[ply], self.game.moves()[..ply].last().copied());
            // The `=` of `27 = Q` is no verdict.
            let promotes =
                matches!(last, Some(Move::Chess(chess::Move::Go { promotion: Some(_), .. })));
            for (_, aside) in group {
                match *aside {
                    Aside::Sign(sign) if last.is_none() || (promotes && sign == Sign::LEVEL) => {}
                    Aside::Sign(sign) => self.notes.note_mut(id).mark(sign),
                    Aside::Variation(_) if depth == MAX_DEPTH => self.notes.cut(),
                    Aside::Variation(ref text) if self.take_variation(text, ply, last, depth) => {}
                    Aside::Comment(ref text) | Aside::Variation(ref text) => {
                        self.notes.note_mut(id).remark(text);
                    }
                }
            }
        }
    }

    /// Says whether `text` is moves in place of the `last`, or else, as books have them, after it.
    fn take_variation(&mut self, text: &str, ply: usize, last: Option<Move>, depth: usize) -> bool {
        let Some((mut words, asides)) = tokens::variation(text) else { return false };
        words.pop_if(|word| result::is_result(&word.text));
        for kept in [None, last] {
            self.game.truncate(ply.saturating_sub(1));
            self.path.truncate(self.game.positions().len());
            let played = kept.map_or(Ok(()), |mv| self.game.play_on(mv)).ok();
            let plies = played.and_then(|()| play_all(&mut self.game, &words).ok());
            if let Some(plies) = plies.filter(|plies| plies.last() > plies.first()) {
                self.take_line(&plies, &asides, depth + 1);
                return true;
            }
        }
        false
    }

    fn extend_path(&mut self) {
        for ply in self.path.len() - 1..self.game.moves().len() {
            self.path.push(self.notes.grow(self.path[ply], self.game.moves()[ply]));
        }
    }
}
