//! A game and its variations in the order that they are written.

use super::{NodeId, Note};
use crate::{Game, Move, Position};

/// One move on a game's [score sheet](Game::score_sheet).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The move.
    pub mv: Move,
    /// The position that it is made in.
    pub position: Position,
    /// How many moves come before it in its line.
    pub index: usize,
    /// How many variations it stands inside: none for a move of the game itself.
    pub depth: usize,
    /// Whether it is the first move of a variation.
    pub opens: bool,
    /// What is said about it.
    pub note: &'a Note,
    /// Where on the sheet the move before it stands.
    pub parent: Option<usize>,
}

impl Entry<'_> {
    /// Its line, given the sheet that it is on.
    pub fn line(&self, sheet: &[Self]) -> Vec<Move> {
        let back = std::iter::successors(Some(self), |entry| sheet.get(entry.parent?));
        let mut line: Vec<_> = back.map(|entry| entry.mv).collect();
        line.reverse();
        line
    }
}

static NO_NOTE: Note = Note { comment: String::new(), signs: Vec::new() };

impl Game {
    /// Each move, followed by the variations that stand in its place. Those that go on from the
    /// game's end come last.
    pub fn score_sheet(&self) -> Vec<Entry<'_>> {
        let (mut sheet, mut node, mut parent) = (Vec::new(), Some(NodeId::START), None);
        for (index, &position) in self.positions().iter().enumerate() {
            let played = self.moves().get(index).copied();
            let child = node.zip(played).and_then(|(id, mv)| self.notes().child(id, mv));
            let note = child.map_or(&NO_NOTE, |id| &self.notes().node(id).note);
            let entry = |mv| Entry { mv, position, index, depth: 0, opens: false, note, parent };
            let place = sheet.len();
            sheet.extend(played.map(entry));
            for &(mv, id) in node.iter().flat_map(|&id| &self.notes().node(id).next) {
                if Some(mv) != played {
                    self.write_variation(&mut sheet, entry(mv), id);
                }
            }
            (node, parent) = (child, Some(place));
        }
        sheet
    }

    /// `first` has the depth of the line that it parts from.
    fn write_variation<'a>(&'a self, sheet: &mut Vec<Entry<'a>>, first: Entry<'a>, mut id: NodeId) {
        let mut entry = Entry { depth: first.depth + 1, opens: true, ..first };
        let mut others = &[][..];
        loop {
            let (node, place) = (self.notes().node(id), sheet.len());
            sheet.push(Entry { note: &node.note, ..entry });
            for &(mv, id) in others {
                self.write_variation(sheet, Entry { mv, ..entry }, id);
            }
            let (Some((&(mv, next), rest)), Ok(position)) =
                (node.next.split_first(), entry.position.play(entry.mv))
            else {
                return;
            };
            let (index, parent) = (entry.index + 1, Some(place));
            entry = Entry { mv, position, index, opens: false, parent, ..entry };
            (id, others) = (next, rest);
        }
    }
}
