//! Which messages a Fluent file has, and their arguments. The build and the tests share this.

use std::collections::{BTreeMap, BTreeSet};

/// Each message's id and its lines.
pub struct Outline<'a>(BTreeMap<&'a str, Vec<&'a str>>);

pub fn without_comments(source: &str) -> String {
    source
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// The word that `text` begins with.
fn identifier(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next().unwrap_or_default()
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Self {
        let (mut messages, mut id) = (BTreeMap::<_, Vec<_>>::new(), "");
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            id = Some(identifier(line)).filter(|it| !it.is_empty()).unwrap_or(id);
            messages.entry(id).or_default().push(line);
        }
        Self(messages)
    }

    pub fn ids(&self) -> impl Iterator<Item = &'a str> {
        self.0.keys().copied()
    }

    /// Those of the message, and of any that it refers to.
    pub fn arguments(&self, id: &str) -> BTreeSet<&'a str> {
        let inherited = self
            .references(id)
            .filter(|&other| other != id)
            .flat_map(|other| self.arguments(other));
        self.words_after('$', id).chain(inherited).collect()
    }

    pub fn is_referred_to(&self, id: &str) -> bool {
        self.ids().any(|other| self.references(other).any(|it| it == id))
    }

    fn references(&self, id: &str) -> impl Iterator<Item = &'a str> {
        self.words_after('{', id).filter(|word| self.0.contains_key(word))
    }

    fn words_after(&self, mark: char, id: &str) -> impl Iterator<Item = &'a str> {
        let lines = self.0.get(id).into_iter().flatten();
        lines
            .flat_map(move |line| line.split(mark).skip(1))
            .map(|rest| identifier(rest.trim_start()))
    }
}
