//! The player's language: its messages, its dates and numbers, and the typefaces that it needs.

mod causes;
mod choice;
mod formats;
mod glyphs;
mod pseudo;
mod text;

/// A type for each English message, written by the build.
#[allow(non_camel_case_types)]
pub(crate) mod messages {
    use super::Text;
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
pub use choice::SystemLanguages;
pub(crate) use choice::{Switching, offered, plugin};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
pub(crate) use formats::{Conventions, Formats};
pub(crate) use glyphs::{Glyphs, TEXT_FONT};
use starboard_engine::{
    Colour,
    chess::{Letters, Role, Side},
};
pub(crate) use text::{DateStyle, Joint, Text, ToText, labelled, say, words};

/// The language in force. A copy costs nothing.
#[derive(Resource, Clone)]
pub struct Language {
    pub tag: &'static str,
    bundle: Arc<FluentBundle<Arc<FluentResource>>>,
    /// Whose dates these are.
    locale: Arc<str>,
    conventions: Conventions,
    pub(crate) letters: Arc<Letters>,
    pub(crate) glyphs: Glyphs,
}

/// A message with a fault is left out, so that the English one shows.
fn parse(source: String) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest))
}

impl Language {
    /// English, with whatever `source` says in its place.
    fn new(tag: &'static str, source: String, conventions: Conventions, glyphs: Glyphs) -> Self {
        static ENGLISH: LazyLock<Arc<FluentResource>> =
            LazyLock::new(|| parse(include_str!(concat!(env!("OUT_DIR"), "/en.ftl")).into()));
        let own = parse(source);
        let bundle = || {
            let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(conventions.number));
            [&ENGLISH, &own]
                .into_iter()
                .for_each(|it| bundle.add_resource_overriding(Arc::clone(it)));
            bundle
        };
        let (locale, letters) = default();
        let plain = Self { tag, bundle: Arc::new(bundle()), locale, conventions, letters, glyphs };
        let (mut bundle, colours) = (bundle(), plain.colours());
        // A seat without a name goes by its colour, which a sentence may have to agree with.
        _ = bundle.add_function("COLOUR", move |arguments, _| {
            let is_meant = |(name, _): &&(String, _)| arguments.first() == Some(&name.into());
            colours.iter().find(is_meant).map_or("none", |&(_, key)| key).into()
        });
        bundle.set_transform((tag == pseudo::TAG).then_some(pseudo::lengthen));
        let letters = Letters::new(|piece: Role| plain.word(say!(piece_letter, piece)));
        let locale = plain.word(say!(language_locale)).into();
        Self { bundle: Arc::new(bundle), locale, letters: Arc::new(letters), ..plain }
    }

    fn colours(&self) -> Vec<(String, &'static str)> {
        let marbles = Colour::ALL.map(|colour| (colour.to_text(), colour_key(colour)));
        let sides = [(Side::White.to_text(), "white"), (Side::Black.to_text(), "black")];
        marbles.into_iter().chain(sides).map(|(name, key)| (self.word(name), key)).collect()
    }

    pub(crate) fn word(&self, text: impl ToText) -> String {
        self.put(&text.to_text())
    }

    fn put(&self, text: &Text) -> String {
        match text {
            Text::Message(id, arguments) => self.message(id, arguments),
            Text::Key(key) => (*key).into(),
            Text::Name(name, otherwise) if !self.glyphs.can_draw(name) => self.put(otherwise),
            Text::Verbatim(text) | Text::Name(text, _) => {
                self.glyphs.want(text);
                text.clone()
            }
            Text::Number(_) | Text::Tenths(_) => self.put(&say!(number, number = text)),
            &Text::Date(date, style) => {
                let date = (self.conventions.date)(&self.locale, date, style);
                if self.tag == pseudo::TAG { pseudo::lengthen(&date).into() } else { date }
            }
            Text::Move(text) => self.letters.show(text),
            Text::Series(joint, items) => self.series(*joint, items),
        }
    }

    fn message(&self, id: &str, arguments: &[(&'static str, Text)]) -> String {
        let value = |text: &Text| match *text {
            Text::Number(number) => FluentValue::from(number),
            Text::Tenths(tenths) => formats::tenths(tenths),
            _ => self.put(text).into(),
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, text)| (*name, value(text))).collect();
        let (pattern, mut faults) =
            (self.bundle.get_message(id).and_then(|it| it.value()), Vec::new());
        let words = pattern.map(|it| self.bundle.format_pattern(it, Some(&arguments), &mut faults));
        debug_assert!(words.is_some() && faults.is_empty(), "{id} in {}: {faults:?}", self.tag);
        words.map_or_else(|| id.into(), String::from)
    }

    fn series(&self, joint: Joint, items: &[Text]) -> String {
        let words = items.iter().map(|item| self.put(item)).filter(|words| !words.is_empty());
        let is_open = |words: &str| {
            !words
                .trim_end_matches(['”', '“', '»', '」', ' ', '\u{a0}'])
                .ends_with(['.', '!', '?', '…', '。', '！', '？'])
        };
        let close = |words: String| match joint == Joint::Sentence && is_open(&words) {
            true => self.put(&say!(full_stop, words = Text::Verbatim(words))),
            false => words,
        };
        let mut words: Vec<_> = words.map(close).collect();
        let between = match joint {
            Joint::Nothing => String::new(),
            Joint::Dot => " · ".into(),
            Joint::Sentence => self.put(&say!(between_sentences)),
            Joint::And | Joint::Comma => self.put(&say!(between_items)),
        };
        let has_several = joint == Joint::And && words.len() > 1;
        match words.pop_if(|_| has_several).map(Text::Verbatim) {
            Some(last) => {
                self.put(&say!(list_end, others = Text::Verbatim(words.join(&between)), last))
            }
            None => words.join(&between),
        }
    }
}

const fn colour_key(colour: Colour) -> &'static str {
    ["red", "white", "green", "blue", "yellow", "violet"][colour as usize]
}

words! {
    Colour: |&colour| say!(colour, colour = Text::Key(colour_key(colour)));
}
