//! The notes as a tree of moves from the start.

use std::sync::Arc;

use super::Note;
use crate::Move;

/// The most moves that a game's variations hold.
pub const MAX_MOVES: usize = 10_000;
/// The most bytes that its comments hold.
pub const MAX_TEXT: usize = 256 << 10;
/// How deep its variations nest.
pub const MAX_DEPTH: usize = 50;

/// A game's comments, signs and variations. A copy costs nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    /// The game's own moves are here only as far as the last that has anything on it.
    nodes: Arc<Vec<Node>>,
    is_cut: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) note: Note,
    /// The moves that follow, the chief one first.
    pub(super) next: Vec<(Move, NodeId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeId(usize);

impl NodeId {
    pub(crate) const START: Self = Self(0);
}

impl Default for Notes {
    fn default() -> Self {
        Self { nodes: Arc::new(vec![Node::default()]), is_cut: false }
    }
}

impl Notes {
    /// Whether nothing is said.
    pub fn is_empty(&self) -> bool {
        self.nodes[..] == [Node::default()]
    }

    /// Whether some were left out as they were read or merged, for passing a limit.
    pub const fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// What is said about the last move of `line`, or with no move about the start.
    pub fn on(&self, line: &[Move]) -> Note {
        self.find(line).map(|id| self.node(id).note.clone()).unwrap_or_default()
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    pub(super) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut Arc::make_mut(&mut self.nodes)[id.0]
    }

    pub(crate) fn note_mut(&mut self, id: NodeId) -> &mut Note {
        &mut self.node_mut(id).note
    }

    pub(super) fn child(&self, id: NodeId, mv: Move) -> Option<NodeId> {
        self.node(id).next.iter().find(|&&(other, _)| other == mv).map(|&(_, child)| child)
    }

    pub(super) fn find(&self, line: &[Move]) -> Option<NodeId> {
        line.iter().try_fold(NodeId::START, |id, &mv| self.child(id, mv))
    }

    /// The node after `mv`, which is made if it is missing.
    pub(crate) fn grow(&mut self, id: NodeId, mv: Move) -> NodeId {
        self.child(id, mv).unwrap_or_else(|| {
            let child = NodeId(self.nodes.len());
            Arc::make_mut(&mut self.nodes).push(Node::default());
            self.node_mut(id).next.push((mv, child));
            child
        })
    }

    pub(super) fn grow_along(&mut self, line: &[Move]) -> NodeId {
        line.iter().fold(NodeId::START, |id, &mv| self.grow(id, mv))
    }

    pub(crate) const fn cut(&mut self) {
        self.is_cut = true;
    }

    /// Adds whatever `other` says that these do not.
    pub(super) fn merge(&mut self, other: &Self) {
        let mut pairs = vec![(NodeId::START, NodeId::START)];
        while let Some((ours, theirs)) = pairs.pop() {
            let (Node { note, next }, own) = (other.node(theirs), self.note_mut(ours));
            let is_judged = own.judgement().is_some();
            if note.comment.contains(&own.comment) {
                own.comment.clone_from(&note.comment);
            } else if !own.comment.contains(&note.comment) {
                own.remark(&note.comment);
            }
            let signs = note.signs.iter().filter(|sign| !is_judged || !sign.is_judgement());
            signs.for_each(|&sign| own.mark(sign));
            pairs.extend(next.iter().map(|&(mv, child)| (self.grow(ours, mv), child)));
        }
    }

    /// The same in one form for a game of these `moves`, without what passes a limit.
    pub(crate) fn tidied(&self, moves: &[Move]) -> Self {
        let mut tidy = Self { is_cut: self.is_cut, ..Self::default() };
        let mut room = Room { moves: MAX_MOVES, text: MAX_TEXT };
        let (mut own, mut copy, mut copied) = (Some(NodeId::START), NodeId::START, 0);
        for ply in 0..=moves.len() {
            let Some(id) = own else { break };
            let (Node { note, next }, played) = (self.node(id), moves.get(ply).copied());
            let others: Vec<_> = next.iter().filter(|&&(mv, _)| Some(mv) != played).collect();
            if *note != Note::default() || !others.is_empty() {
                copy = moves[copied..ply].iter().fold(copy, |id, &mv| tidy.grow(id, mv));
                copied = ply;
                tidy.copy_note(copy, note, &mut room);
                others.iter().for_each(|&&step| tidy.copy_line(copy, self, step, 1, &mut room));
            }
            own = played.and_then(|mv| self.child(id, mv));
        }
        tidy
    }

    fn copy_line(
        &mut self,
        mut parent: NodeId,
        source: &Self,
        first: (Move, NodeId),
        depth: usize,
        room: &mut Room,
    ) {
        let mut steps = &[first][..];
        while let Some((&(mv, id), others)) = steps.split_first() {
            if room.moves == 0 || depth > MAX_DEPTH {
                return self.cut();
            }
            room.moves -= 1;
            let copy = self.grow(parent, mv);
            self.copy_note(copy, &source.node(id).note, room);
            others.iter().for_each(|&step| self.copy_line(parent, source, step, depth + 1, room));
            (parent, steps) = (copy, &source.node(id).next);
        }
    }

    fn copy_note(&mut self, id: NodeId, note: &Note, room: &mut Room) {
        let comment = note.comment[..note.comment.floor_char_boundary(room.text)].trim_end();
        room.text -= comment.len();
        self.is_cut |= comment.len() < note.comment.len();
        *self.note_mut(id) = Note { comment: comment.into(), signs: note.signs.clone() };
    }

    /// Forgets that any were left out.
    pub(super) fn uncut(&self) -> Self {
        Self { is_cut: false, ..self.clone() }
    }
}

/// What is left of the limits.
struct Room {
    moves: usize,
    text: usize,
}
