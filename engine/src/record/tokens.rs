//! Cutting a record into tags and words, and dropping comments, variations and move numbers.

use std::{iter::Peekable, str::Chars};

use super::{Cause, RecordError};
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

pub(super) fn split(text: &str) -> Result<(Vec<Tag>, Vec<Word>), RecordError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut scanner = Scanner { rest: text.chars().peekable(), line: 1 };
    let (mut tags, mut words) = (Vec::new(), Vec::<Word>::new());
    loop {
        scanner.skip_while(char::is_whitespace);
        let line = scanner.line;
        match scanner.rest.peek() {
            None => break,
            Some('[') if words.is_empty() => {
                tags.push(scanner.tag().ok_or(Cause::MalformedTag.at(line))?)
            }
            Some('[') => return Err(Cause::SecondGame.at(line)),
            Some('{' | ';') => scanner.skip_comment()?,
            Some('(') => scanner.skip_variation()?,
            Some(_) => add_word(&mut words, line, &scanner.word()),
        }
    }
    Ok((tags, words))
}

/// Adds `text` without its move number, joining it to the word before if only spaces part them,
/// as in `12 - 14`.
fn add_word(words: &mut Vec<Word>, line: usize, text: &str) {
    let dots = ['.', '…'];
    let text = match text.split_once(dots) {
        Some((number, rest)) if number.is_empty() || is_digits(number) => {
            rest.trim_start_matches(dots)
        }
        _ => text,
    };
    let is_annotation =
        text.chars().all(|c| "!?+#".contains(c)) || text.strip_prefix('$').is_some_and(is_digits);
    if is_annotation {
        return;
    }
    let joins = |c: char| is_dash(c) || "xX×=@".contains(c);
    match words.last_mut() {
        Some(last)
            if last.line == line && (last.text.ends_with(joins) || text.starts_with(joins)) =>
        {
            last.text.push_str(text);
        }
        _ => words.push(Word { line, text: text.into() }),
    }
}

struct Scanner<'a> {
    rest: Peekable<Chars<'a>>,
    line: usize,
}

impl Scanner<'_> {
    fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let c = self.rest.next_if(|&c| wanted(c))?;
        self.line += usize::from(c == '\n');
        Some(c)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.next_if(&wanted)).collect()
    }

    fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.next_if(&wanted).is_some() {}
    }

    fn word(&mut self) -> String {
        self.take_while(|c| !c.is_whitespace() && !"[{(;".contains(c))
    }

    fn tag(&mut self) -> Option<Tag> {
        let is_gap = |c: char| c.is_whitespace() && c != '\n';
        self.next_if(|c| c == '[')?;
        self.skip_while(is_gap);
        let name = self.take_while(|c| c.is_alphanumeric() || c == '_');
        self.skip_while(is_gap);
        let value = self.quoted()?;
        self.skip_while(is_gap);
        self.next_if(|c| c == ']' && !name.is_empty())?;
        Some(Tag { line: self.line, name, value })
    }

    /// Curly quotes close only what curly quotes opened, so that a name may hold them.
    fn quoted(&mut self) -> Option<String> {
        let opening = self.next_if(|c| "\"“”„".contains(c))?;
        let closing = if opening == '"' { "\"" } else { "\"“”" };
        let mut value = String::new();
        loop {
            match self.next_if(|c| c != '\n')? {
                '\\' => value.push(self.next_if(|c| c == '\\' || c == '"').unwrap_or('\\')),
                c if closing.contains(c) => return Some(value),
                c => value.push(c),
            }
        }
    }

    fn skip_comment(&mut self) -> Result<(), RecordError> {
        let unclosed = Cause::Unclosed("comment").at(self.line);
        if self.next_if(|c| c == ';').is_some() {
            self.skip_while(|c| c != '\n');
            return Ok(());
        }
        self.skip_while(|c| c != '}');
        self.next_if(|_| true).map(drop).ok_or(unclosed)
    }

    fn skip_variation(&mut self) -> Result<(), RecordError> {
        let (line, mut depth) = (self.line, 0_usize);
        loop {
            self.skip_while(|c| !"(){;".contains(c));
            match self.next_if(|c| c == '(' || c == ')') {
                Some('(') => depth += 1,
                Some(_) if depth == 1 => return Ok(()),
                Some(_) => depth -= 1,
                None if self.rest.peek().is_some() => self.skip_comment()?,
                None => return Err(Cause::Unclosed("variation").at(line)),
            }
        }
    }
}
