//! The typefaces: three that are built in, and those that are fetched when some text needs them.

use std::{
    borrow::Cow,
    collections::BTreeSet,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::Poll,
};

use ab_glyph::{Font, FontRef};

use crate::outside::Extras;

/// For titles.
const DISPLAY_FONT: &[u8] = include_bytes!("../../assets/fonts/Fraunces-SemiBold.ttf");
/// For everything else.
pub(crate) const TEXT_FONT: &[u8] = include_bytes!("../../assets/fonts/Figtree-Medium.ttf");
const NAMES_FONT: &[u8] = include_bytes!("../../assets/fonts/language-names.otf");
/// A line for each of the others: its file, the language that it comes with, and its ranges.
const INDEX: &str = include_str!("../../assets/fonts/noto/index.tsv");

/// Shared by every language, so that whatever words a text also says which letters it needs.
#[derive(Clone)]
pub(crate) struct Glyphs(Arc<Mutex<Typefaces>>);

struct Typefaces {
    all: Vec<Typeface>,
    /// The letters that have been asked for, and that a typeface still to come may have.
    missing: BTreeSet<char>,
}

struct Typeface {
    file: &'static str,
    language: &'static str,
    ranges: &'static str,
    state: State,
}

enum State {
    Absent,
    /// It could not be fetched.
    Failed,
    Loaded(&'static [u8], Box<FontRef<'static>>),
}

impl State {
    fn of(bytes: &'static [u8]) -> Self {
        FontRef::try_from_slice(bytes)
            .map_or(Self::Failed, |font| Self::Loaded(bytes, Box::new(font)))
    }
}

impl Typeface {
    /// One for titles does not count, as it would not do for other text.
    fn has(&self, letter: char) -> bool {
        !self.is_for_titles()
            && matches!(&self.state, State::Loaded(_, font) if font.glyph_id(letter).0 != 0)
    }

    fn may_bring(&self, letter: char) -> bool {
        let code = |digits| u32::from_str_radix(digits, 16).unwrap_or(0);
        let mut ranges = self.ranges.split(',').filter_map(|range| range.split_once('-'));
        matches!(self.state, State::Absent)
            && ranges.any(|(first, last)| (code(first)..=code(last)).contains(&letter.into()))
    }

    fn is_for_titles(&self) -> bool {
        self.file.starts_with("titles")
    }
}

impl Default for Glyphs {
    fn default() -> Self {
        let built_in =
            |file, bytes| Typeface { file, language: "", ranges: "", state: State::of(bytes) };
        let listed = INDEX.lines().filter_map(|line| {
            let [file, language, ranges] = *line.split('\t').collect::<Vec<_>>() else {
                return None;
            };
            Some(Typeface { file, language, ranges, state: State::Absent })
        });
        let own = [built_in("text", TEXT_FONT), built_in("titles", DISPLAY_FONT)];
        let all = own.into_iter().chain(listed).chain([built_in("names", NAMES_FONT)]).collect();
        Self(Arc::new(Mutex::new(Typefaces { all, missing: BTreeSet::new() })))
    }
}

impl Glyphs {
    fn lock(&self) -> MutexGuard<'_, Typefaces> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether every letter of `text` can be drawn now. Those that cannot are sent for.
    pub(crate) fn can_draw(&self, text: &str) -> bool {
        let Typefaces { all, missing } = &mut *self.lock();
        let is_lacking =
            |&letter: &char| !letter.is_ascii() && !all.iter().any(|it| it.has(letter));
        let lacking: Vec<_> = text.chars().filter(is_lacking).collect();
        missing.extend(lacking.iter().filter(|&&letter| all.iter().any(|it| it.may_bring(letter))));
        lacking.is_empty()
    }

    pub(crate) fn want(&self, text: &str) {
        self.can_draw(text);
    }

    /// Asks for the typefaces of `language`, and after those for any that may have a missing
    /// letter. It is ready once no more can be had.
    pub(super) fn fetch(&self, language: &str, extras: &Extras) -> Poll<()> {
        let Typefaces { all, missing } = &mut *self.lock();
        loop {
            missing.retain(|&letter| !all.iter().any(|it| it.has(letter)));
            let own = all
                .iter()
                .position(|it| it.language == language && matches!(it.state, State::Absent));
            let Some(next) = own.or_else(|| {
                all.iter().position(|it| missing.iter().any(|&letter| it.may_bring(letter)))
            }) else {
                missing.clear();
                return Poll::Ready(());
            };
            all[next].state = match extras(&format!("fonts/noto/{}", all[next].file)) {
                Poll::Pending => return Poll::Pending,
                Poll::Ready(Some(Cow::Borrowed(bytes))) => State::of(bytes),
                // It is needed for as long as the game runs.
                Poll::Ready(Some(Cow::Owned(bytes))) => State::of(bytes.leak()),
                Poll::Ready(None) => State::Failed,
            };
        }
    }

    /// Lets those that could not be fetched be tried again.
    pub(super) fn forgive(&self) {
        let failed = |it: &&mut Typeface| matches!(it.state, State::Failed);
        self.lock().all.iter_mut().filter(failed).for_each(|it| it.state = State::Absent);
    }

    /// The name and the file of each that has come, in the order that text or titles in `language`
    /// look for a letter. Chinese and Japanese draw the same characters differently.
    pub(crate) fn stack(
        &self,
        language: &str,
        is_for_titles: bool,
    ) -> Vec<(&'static str, &'static [u8])> {
        let typefaces = self.lock();
        let mut all: Vec<_> = typefaces.all.iter().collect();
        all.sort_by_key(|it| {
            (it.is_for_titles() != is_for_titles, it.file != "text", it.language != language)
        });
        let loaded = |it: &Typeface| {
            if let State::Loaded(bytes, _) = it.state { Some((it.file, bytes)) } else { None }
        };
        all.into_iter().filter_map(loaded).collect()
    }
}
