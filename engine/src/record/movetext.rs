//! A game's moves and notes as text.

use super::{Notation, result};
use crate::{Game, Move, Position, notes::Entry};

const LINE_WIDTH: usize = 80;

pub(super) fn write(game: &Game, notation: Notation) -> String {
    let mut text = Movetext { game, notation, words: Vec::new(), depth: 0, is_broken: true };
    text.comment(&game.notes().on(&[]).comment);
    game.score_sheet().iter().for_each(|entry| text.entry(entry));
    text.close_to(0);
    text.words.push(result::write(game.outcome(), game.start().rules()));
    wrap(text.words)
}

struct Movetext<'a> {
    game: &'a Game,
    notation: Notation,
    words: Vec<String>,
    /// How many variations are open.
    depth: usize,
    /// Whether the next move needs its number, whoever makes it.
    is_broken: bool,
}

impl Movetext<'_> {
    fn entry(&mut self, entry: &Entry) {
        self.close_to(entry.depth - usize::from(entry.opens));
        let mut opening = if entry.opens { "(" } else { "" };
        (self.depth, self.is_broken) = (entry.depth, self.is_broken || entry.opens);
        // A variation stands in place of a move, so one that goes on from the end repeats the last.
        let goes_on = entry.opens && entry.depth == 1 && entry.index == self.game.moves().len();
        if let Some(last) = entry.index.checked_sub(1).filter(|_| goes_on) {
            let mv = self.numbered(last, &self.game.positions()[last], self.game.moves()[last]);
            self.words.push(format!("{}{mv}", std::mem::take(&mut opening)));
        }
        let (mv, judgement) =
            (self.numbered(entry.index, &entry.position, entry.mv), entry.note.judgement());
        let suffix = judgement.map(|sign| sign.to_string()).unwrap_or_default();
        self.words.push(format!("{opening}{mv}{suffix}"));
        let others = entry.note.signs.iter().filter(|&&sign| Some(sign) != judgement);
        self.words.extend(others.map(|sign| format!("${}", sign.0)));
        self.comment(&entry.note.comment);
    }

    fn numbered(&mut self, index: usize, position: &Position, mv: Move) -> String {
        let mv = match self.notation {
            Notation::Protocol => mv.to_string(),
            Notation::Screen => position.describe(mv),
        };
        match (position.turn().index(), std::mem::take(&mut self.is_broken)) {
            (0, _) => format!("{}. {mv}", self.game.round_of(index)),
            (_, true) => format!("{}... {mv}", self.game.round_of(index)),
            _ => mv,
        }
    }

    /// Braces have no escape, so a comment with one takes the form that ends with its line.
    fn comment(&mut self, text: &str) {
        match text {
            "" => return,
            _ if text.contains(['{', '}']) => self.words.push(format!("; {text}\n")),
            _ => self.words.push(format!("{{{text}}}")),
        }
        self.is_broken = true;
    }

    fn close_to(&mut self, depth: usize) {
        if let Some(last) = self.words.last_mut().filter(|_| self.depth > depth) {
            last.push_str(&")".repeat(self.depth - depth));
            self.is_broken = true;
        }
    }
}

fn wrap(words: Vec<String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.ends_with('\n') => line.push_str(&word),
            Some(line) if line.len() + word.len() < LINE_WIDTH => line.extend([" ", &word]),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}
