//! Cutting a file into games, and each into tags, words and asides. Titles are dropped.

use super::{
    Cause, MAX_BYTES, ReadError,
    asides::{Aside, Asides},
    limits::{MAX_GAMES, MAX_NESTING, MAX_TAG_LENGTH, MAX_TAGS, MAX_WORDS},
    result,
    words::{self, Word},
};
use crate::{notes::Sign, text::is_dash};

const QUOTES: [char; 8] = ['"', '“', '”', '„', '«', '\'', '‘', '’'];

pub(super) struct Tag {
    pub(super) line: usize,
    pub(super) name: String,
    pub(super) value: String,
}

/// One game's part of a file. A result can only be its last word.
#[derive(Default)]
pub(super) struct Section {
    pub(super) line: usize,
    pub(super) tags: Vec<Tag>,
    pub(super) words: Vec<Word>,
    pub(super) asides: Asides,
}

/// There is always at least one section.
pub(super) fn split(text: &str) -> Result<Vec<Result<Section, ReadError>>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge.at(1));
    }
    // Joined files keep their byte-order and end-of-file marks in the middle.
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}'], "\n");
    let text = format!("\n{}", text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], ""));
    let has_tags = text.lines().any(|line| line.trim_start().starts_with('['));
    let mut scanner = Scanner { rest: &text, line: 0, faults: 0 };
    let mut sections = Vec::new();
    while !scanner.rest.is_empty() {
        // Without tags, words above the first move are more likely a mistake than a title.
        let section = scanner.section(has_tags || !sections.is_empty());
        if section.as_ref().is_ok_and(|it| it.tags.is_empty() && it.words.is_empty()) {
            continue;
        }
        if sections.len() == MAX_GAMES {
            return Err(Cause::TooMany("games", MAX_GAMES).at(scanner.line));
        }
        sections.push(section);
    }
    if sections.is_empty() { Err(Cause::Empty.at(1)) } else { Ok(sections) }
}

/// The words and asides of what stood between a variation's brackets, unless there is more to it.
pub(super) fn variation(text: &str) -> Option<(Vec<Word>, Asides)> {
    let (mut scanner, mut asides) = (Scanner { rest: text, line: 0, faults: 0 }, Asides::new());
    scanner.asides(&mut asides, 0).ok()?;
    let words = scanner.words(&mut asides).ok()?;
    scanner.rest.is_empty().then_some((words, asides))
}

#[derive(Clone, Copy)]
struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    faults: usize,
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

    /// The rest of this line. The cap keeps one endless line from being searched over and over.
    fn peek_line(&self) -> &'a str {
        let head = &self.rest[..self.rest.floor_char_boundary(200)];
        head.lines().next().unwrap_or_default().trim_start()
    }

    fn is_at_tag(&self) -> bool {
        self.peek_line().starts_with('[') && self.peek_line().contains(QUOTES)
    }

    /// Reads the next game. After an error the scanner stands where the one after it may begin.
    fn section(&mut self, skips_prose: bool) -> Result<Section, ReadError> {
        let mut asides = Asides::new();
        self.skip_to_game(skips_prose, &mut asides).inspect_err(|_| self.skip_game(false))?;
        let line = self.line;
        let tags = self.tags(&mut asides).inspect_err(|_| self.skip_game(true))?;
        let words = self.words(&mut asides).inspect_err(|_| self.skip_game(false))?;
        Ok(Section { line, tags, words, asides })
    }

    fn skip_to_game(&mut self, skips_prose: bool, asides: &mut Asides) -> Result<(), ReadError> {
        loop {
            self.asides(asides, 0)?;
            let line = self.peek_line();
            if !skips_prose || line.is_empty() || line.starts_with('[') || words::begins_game(line)
            {
                return Ok(());
            }
            self.take_while(|c| c != '\n');
        }
    }

    /// Skips whole lines, to a result or to the first tag after some moves.
    fn skip_game(&mut self, mut is_among_tags: bool) {
        // Only a tag stops the search for a closing bracket, so starting again at every result
        // could search the rest of the file once a line.
        const RESTARTS_AT_RESULTS: usize = 20;
        self.faults += 1;
        while !self.rest.is_empty() {
            let last = self.take_while(|c| c != '\n').split_whitespace().next_back();
            if self.faults <= RESTARTS_AT_RESULTS && last.is_some_and(result::is_result) {
                return;
            }
            self.take_while(char::is_whitespace);
            is_among_tags &= self.rest.starts_with('[');
            if !is_among_tags && self.is_at_tag() {
                return;
            }
        }
    }

    fn tags(&mut self, asides: &mut Asides) -> Result<Vec<Tag>, ReadError> {
        let mut tags = Vec::new();
        while self.rest.starts_with('[') {
            let line = self.line;
            // Only a flood is stopped here, before it is known which tags count.
            if tags.len() == 2 * MAX_TAGS {
                return Err(Cause::TooMany("tags", MAX_TAGS).at(line));
            }
            let mut ahead = *self;
            let (name, value) = ahead.tag().ok_or_else(|| Cause::MalformedTag.at(line))?;
            *self = ahead;
            if name.chars().chain(value.chars()).nth(MAX_TAG_LENGTH).is_some() {
                return Err(Cause::TooMany("characters in a tag", MAX_TAG_LENGTH).at(line));
            }
            tags.push(Tag { line, name: name.into(), value });
            self.asides(asides, 0)?;
        }
        Ok(tags)
    }

    fn words(&mut self, asides: &mut Asides) -> Result<Vec<Word>, ReadError> {
        let mut words: Vec<Word> = Vec::new();
        for _ in 0..MAX_WORDS {
            let last = words.last().filter(|_| !self.rest.starts_with(is_dash));
            let is_over = last.is_some_and(|word| result::is_result(&word.text));
            if is_over || self.rest.is_empty() || self.rest.starts_with('[') {
                return Ok(words);
            }
            let (line, word) = (self.line, self.word());
            words::add(&mut words, line, word);
            asides.extend(Sign::in_word(word).map(|sign| (words.len(), Aside::Sign(sign))));
            if words.last().is_some_and(|word| word.text.len() > MAX_TAG_LENGTH) {
                return Err(Cause::TooMany("characters in a move", MAX_TAG_LENGTH).at(line));
            }
            self.asides(asides, words.len())?;
        }
        Err(Cause::TooMany("words in a game", MAX_WORDS).at(self.line))
    }

    /// In PGN a glyph such as `$1` and the result `*` need no space before them.
    fn word(&mut self) -> &'a str {
        let all = self.rest;
        self.next_if(|_| true);
        self.take_while(|c| !c.is_whitespace() && !"[{(;$*".contains(c));
        // Older books write a promotion as `27(Q)`, which is no variation.
        if let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = self.rest.as_bytes() {
            self.rest = &self.rest[3..];
        }
        &all[..all.len() - self.rest.len()]
    }

    fn tag(&mut self) -> Option<(&'a str, String)> {
        self.next_if(|c| c == '[')?;
        self.take_while(char::is_whitespace);
        let name = self.take_while(|c| c.is_alphanumeric() || c == '_');
        self.take_while(char::is_whitespace);
        let value = self.quoted()?;
        self.take_while(char::is_whitespace);
        self.next_if(|c| c == ']' && !name.is_empty()).map(|_| (name, value))
    }

    /// Curly quotes close only what curly quotes opened, and no quote closes unless a bracket
    /// follows, so that a name may hold them.
    fn quoted(&mut self) -> Option<String> {
        let closing = match self.next_if(|c| QUOTES.contains(&c))? {
            '"' => "\"",
            '\'' | '‘' | '’' => "'‘’",
            _ => "\"“”»",
        };
        let mut value = String::new();
        loop {
            match self.next_if(|c| c != '\n')? {
                '\\' => value.push(self.next_if(|c| c == '\\' || c == '"').unwrap_or('\\')),
                c if closing.contains(c) && self.rest.trim_start().starts_with([']', '[']) => {
                    return Some(value);
                }
                c => value.push(c),
            }
        }
    }

    /// Takes the comments and variations that come after so many `words`. It skips white space, and
    /// lines that begin with PGN's escape, `%`.
    fn asides(&mut self, asides: &mut Asides, words: usize) -> Result<(), ReadError> {
        loop {
            let begins_line = self.take_while(char::is_whitespace).contains('\n');
            // The scanner stays before whatever is never closed, to find the next game from there.
            let mut ahead = *self;
            match self.rest.chars().next() {
                Some('{') => ahead.skip_comment()?,
                Some('(') => ahead.skip_variation()?,
                Some(c) if c == ';' || c == '%' && begins_line => {
                    _ = ahead.take_while(|c| c != '\n')
                }
                _ => return Ok(()),
            }
            let passed = &self.rest[1..self.rest.len() - ahead.rest.len()];
            let inside = || passed[..passed.len() - 1].to_owned();
            match self.rest.as_bytes()[0] {
                b'{' => asides.push((words, Aside::Comment(inside()))),
                b'(' => asides.push((words, Aside::Variation(inside()))),
                b';' => asides.push((words, Aside::Comment(passed.into()))),
                _ => {}
            }
            *self = ahead;
        }
    }

    /// A comment may quote tags, but a `{` after them is a later game's, and so is the next `}`.
    fn skip_comment(&mut self) -> Result<(), ReadError> {
        let (line, mut has_passed_tags) = (self.line, false);
        loop {
            match self.next_if(|c| c != '{' || !has_passed_tags) {
                Some('}') => return Ok(()),
                Some('\n') => has_passed_tags |= self.is_at_tag(),
                Some(_) => {}
                None => return Err(Cause::Unclosed("comment").at(line)),
            }
        }
    }

    fn skip_variation(&mut self) -> Result<(), ReadError> {
        let (unclosed, mut depth) = (Cause::Unclosed("variation").at(self.line), 0_usize);
        loop {
            match self.next_if(|c| c != '{') {
                Some('(') if depth == MAX_NESTING => {
                    return Err(Cause::TooMany("nested variations", MAX_NESTING).at(self.line));
                }
                Some('(') => depth += 1,
                Some(')') if depth == 1 => return Ok(()),
                Some(')') => depth -= 1,
                Some('\n') if self.is_at_tag() => return Err(unclosed),
                Some(c) if c == ';' || c == '\n' && self.rest.starts_with('%') => {
                    self.take_while(|c| c != '\n');
                }
                Some(_) => {}
                None if self.rest.is_empty() => return Err(unclosed),
                None => self.skip_comment()?,
            }
        }
    }
}
