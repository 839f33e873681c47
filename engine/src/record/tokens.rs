//! Cutting a file into games, and each into tags and words. Titles, comments, variations and
//! move numbers are dropped.

use super::{
    Cause, RecordError,
    limits::{MAX_GAMES, MAX_NESTING, MAX_TAG_LENGTH, MAX_TAGS, MAX_WORDS},
    result,
};
use crate::text::{is_dash, is_digits};

pub(super) struct Tag {
    pub(super) line: usize,
    pub(super) name: String,
    pub(super) value: String,
}

/// A move or a result.
pub(super) struct Word {
    pub(super) line: usize,
    pub(super) text: String,
}

/// One game's part of a file. A result can only be its last word.
#[derive(Default)]
pub(super) struct Section {
    pub(super) line: usize,
    pub(super) tags: Vec<Tag>,
    pub(super) words: Vec<Word>,
}

pub(super) fn split(text: &str) -> Result<Vec<Section>, RecordError> {
    // Joined files keep their byte-order and end-of-file marks in the middle.
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}'], "\n");
    let text = text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
    let has_tags = text.lines().any(|line| line.trim_start().starts_with('['));
    let mut scanner = Scanner { rest: &text, line: 1 };
    let mut sections = Vec::new();
    loop {
        // Without tags, words above the first move are more likely a mistake than a title.
        scanner.skip_to_game(has_tags || !sections.is_empty())?;
        if scanner.rest.is_empty() {
            return Ok(sections);
        }
        if sections.len() == MAX_GAMES {
            return Err(Cause::TooMany("games", MAX_GAMES).at(scanner.line));
        }
        sections.push(scanner.section()?);
    }
}

/// Adds `text` without its move number, joining it to the word before if only spaces part them,
/// as in `12 - 14`.
fn add_word(words: &mut Vec<Word>, line: usize, text: &str) {
    let dots = ['.', '…', ')'];
    let text = match text.split_once(dots) {
        Some((number, rest)) if is_digits(number) || text.starts_with(['.', '…']) => {
            rest.trim_start_matches(dots)
        }
        _ => text,
    };
    let text = text.trim_end_matches([',', '.']);
    let is_annotation =
        text.chars().all(|c| "!?+#".contains(c)) || text.strip_prefix('$').is_some_and(is_digits);
    if is_annotation {
        return;
    }
    match words.last_mut() {
        Some(last)
            if last.line == line && (last.text.ends_with(joins) || text.starts_with(joins)) =>
        {
            last.text.push_str(text);
        }
        _ => words.push(Word { line, text: text.into() }),
    }
}

fn joins(c: char) -> bool {
    is_dash(c) || "xX×=@".contains(c)
}

/// Whether a line that stands between games begins with a move, or is a result and no more.
fn begins_game(line: &str) -> bool {
    let mut words = Vec::new();
    for text in line.split_whitespace().take(8) {
        add_word(&mut words, 0, text);
    }
    let is_place = |part: &str| {
        let digits = part.trim_matches(|c: char| "KQRBNPkqrbnp+#!?".contains(c));
        digits.len() <= 3 && (digits.is_empty() || is_digits(digits))
    };
    let is_move = |text: &str| {
        let has_places = text.contains(|c: char| c.is_ascii_digit()) && text.contains(joins);
        text.eq_ignore_ascii_case("pass") || (has_places && text.split(joins).all(is_place))
    };
    result::is_result(line)
        || words.iter().find(|word| !is_digits(&word.text)).is_some_and(|word| is_move(&word.text))
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let c = self.rest.chars().next().filter(|&c| wanted(c))?;
        self.rest = &self.rest[c.len_utf8()..];
        self.line += usize::from(c == '\n');
        Some(c)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let all = self.rest;
        while self.next_if(&wanted).is_some() {}
        &all[..all.len() - self.rest.len()]
    }

    fn skip_to_game(&mut self, skips_prose: bool) -> Result<(), RecordError> {
        loop {
            self.skip_asides()?;
            // The cap keeps a file of one endless line from being searched over and over.
            let line: String = self.rest.chars().take_while(|&c| c != '\n').take(200).collect();
            if !skips_prose || line.is_empty() || line.starts_with('[') || begins_game(&line) {
                return Ok(());
            }
            self.take_while(|c| c != '\n');
        }
    }

    fn section(&mut self) -> Result<Section, RecordError> {
        let mut section = Section { line: self.line, ..Section::default() };
        while self.rest.starts_with('[') {
            if section.tags.len() == MAX_TAGS {
                return Err(Cause::TooMany("tags", MAX_TAGS).at(self.line));
            }
            let tag = self.tag().ok_or(Cause::MalformedTag.at(self.line))?;
            if tag.name.chars().chain(tag.value.chars()).nth(MAX_TAG_LENGTH).is_some() {
                return Err(Cause::TooMany("characters in a tag", MAX_TAG_LENGTH).at(tag.line));
            }
            section.tags.push(tag);
            self.skip_asides()?;
        }
        for _ in 0..MAX_WORDS {
            let last = section.words.last().filter(|_| !self.rest.starts_with(is_dash));
            let is_over = last.is_some_and(|word| result::is_result(&word.text));
            if is_over || self.rest.is_empty() || self.rest.starts_with('[') {
                return Ok(section);
            }
            let line = self.line;
            let word = self.take_while(|c| !c.is_whitespace() && !"[{(;".contains(c));
            add_word(&mut section.words, line, word);
            if section.words.last().is_some_and(|word| word.text.len() > MAX_TAG_LENGTH) {
                return Err(Cause::TooMany("characters in a move", MAX_TAG_LENGTH).at(line));
            }
            self.skip_asides()?;
        }
        Err(Cause::TooMany("words in a game", MAX_WORDS).at(self.line))
    }

    fn tag(&mut self) -> Option<Tag> {
        let is_gap = |c: char| c.is_whitespace() && c != '\n';
        self.next_if(|c| c == '[')?;
        self.take_while(is_gap);
        let name = self.take_while(|c| c.is_alphanumeric() || c == '_');
        self.take_while(is_gap);
        let value = self.quoted()?;
        self.take_while(is_gap);
        self.next_if(|c| c == ']' && !name.is_empty())?;
        Some(Tag { line: self.line, name: name.into(), value })
    }

    /// Curly quotes close only what curly quotes opened, so that a name may hold them.
    fn quoted(&mut self) -> Option<String> {
        let closing = match self.next_if(|c| "\"“”„«'‘’".contains(c))? {
            '"' => "\"",
            '\'' | '‘' | '’' => "'‘’",
            _ => "\"“”»",
        };
        let mut value = String::new();
        loop {
            match self.next_if(|c| c != '\n')? {
                '\\' => value.push(self.next_if(|c| c == '\\' || c == '"').unwrap_or('\\')),
                c if closing.contains(c) => return Some(value),
                c => value.push(c),
            }
        }
    }

    /// Skips white space, comments and variations.
    fn skip_asides(&mut self) -> Result<(), RecordError> {
        loop {
            self.take_while(char::is_whitespace);
            match self.rest.chars().next() {
                Some('{' | ';') => self.skip_comment()?,
                Some('(') => self.skip_variation()?,
                _ => return Ok(()),
            }
        }
    }

    fn skip_comment(&mut self) -> Result<(), RecordError> {
        let unclosed = Cause::Unclosed("comment").at(self.line);
        if self.next_if(|c| c == ';').is_some() {
            self.take_while(|c| c != '\n');
            return Ok(());
        }
        self.take_while(|c| c != '}');
        self.next_if(|_| true).map(drop).ok_or(unclosed)
    }

    fn skip_variation(&mut self) -> Result<(), RecordError> {
        let (line, mut depth) = (self.line, 0_usize);
        loop {
            self.take_while(|c| !"(){;".contains(c));
            match self.next_if(|c| c == '(' || c == ')') {
                Some('(') if depth == MAX_NESTING => {
                    return Err(Cause::TooMany("nested variations", MAX_NESTING).at(self.line));
                }
                Some('(') => depth += 1,
                Some(_) if depth == 1 => return Ok(()),
                Some(_) => depth -= 1,
                None if !self.rest.is_empty() => self.skip_comment()?,
                None => return Err(Cause::Unclosed("variation").at(line)),
            }
        }
    }
}
