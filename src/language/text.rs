//! What is to be said, before it is put into any language.

use std::{borrow::Cow, fmt::Display};

use starboard_engine::{
    Kind, Level, Move, Position, Rung,
    checkers::Hole,
    chess::{Cell, Role, Side},
    daily::Date,
};

/// The message with this id in `assets/languages`, as a [`Text`]. The compiler checks its arguments.
macro_rules! say {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::messages::$id { $($name: $crate::language::say!(@ $name $($value)?)),* }.text()
    };
    (@ $name:ident $value:expr) => { $crate::language::ToText::to_text(&$value) };
    (@ $name:ident) => { $crate::language::ToText::to_text(&$name) };
}
pub(crate) use say;

/// Something to say, which a [`Language`](super::Language) puts into words.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Text {
    Message(Cow<'static, str>, Vec<(&'static str, Text)>),
    /// What a message chooses its variant by.
    Key(&'static str),
    /// The same in every language: a player's own words, a path, a sign.
    Verbatim(String),
    /// A player's name, and what stands for it if it cannot be drawn.
    Name(String, Box<Text>),
    Number(i64),
    Tenths(i64),
    Date(Date, DateStyle),
    /// A move with the protocol's letters for its pieces.
    Move(String),
    Series(Joint, Vec<Text>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DateStyle {
    /// As in "25 December".
    Day,
    /// As in "25 Dec 2026".
    Short,
    /// As in "25 December 2026".
    Long,
}

/// What stands between the items of a series.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Joint {
    Nothing,
    /// As in "Red, Green and Blue".
    And,
    Comma,
    /// A raised dot, between facts that make no sentence.
    Dot,
    /// Each item is a sentence, and gets a full stop if it has none.
    Sentence,
}

impl Joint {
    pub(crate) fn join(self, items: impl IntoIterator<Item = impl ToText>) -> Text {
        Text::Series(self, items.into_iter().map(|item| item.to_text()).collect())
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl Text {
    pub(crate) fn verbatim(text: impl Display) -> Self {
        Self::Verbatim(text.to_string())
    }

    /// A message whose id is known only from a file.
    pub(crate) fn named(id: String) -> Self {
        Self::Message(id.into(), Vec::new())
    }

    pub(crate) fn of_move(position: &Position, mv: Move) -> Self {
        Self::Move(position.describe(mv))
    }

    /// This sentence, and then another.
    pub(crate) fn then(self, next: impl ToText) -> Self {
        Joint::Sentence.join([self, next.to_text()])
    }

    /// This fact, and then another.
    pub(crate) fn dot(self, next: impl ToText) -> Self {
        Joint::Dot.join([self, next.to_text()])
    }
}

/// As in "Streak: 3", for a screen reader.
pub(crate) fn labelled(label: impl ToText, value: impl ToText) -> Text {
    say!(labelled, label, value)
}

/// Whatever can be said.
pub(crate) trait ToText {
    fn to_text(&self) -> Text;
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        (**self).to_text()
    }
}

/// `None` says nothing.
impl<T: ToText> ToText for Option<T> {
    fn to_text(&self) -> Text {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }
}

/// Implements [`ToText`] for each type, by what stands after it.
macro_rules! words {
    ($($type:ty: |$it:pat_param| $text:expr;)*) => {$(
        impl $crate::language::ToText for $type {
            fn to_text(&self) -> $crate::language::Text {
                let $it = self;
                $text
            }
        }
    )*};
}
pub(crate) use words;

words! {
    Text: |text| text.clone();
    u8: |&number| Text::Number(number.into());
    u32: |&number| Text::Number(number.into());
    i32: |&number| Text::Number(number.into());
    u64: |&number| Text::Number(number as i64);
    usize: |&number| Text::Number(number as i64);
    Hole: |hole| hole.number().to_text();
    Cell: |cell| cell.number().to_text();
    Date: |&date| Text::Date(date, DateStyle::Day);
    Kind: |kind| say!(game_title, game = Text::Key(kind.name()));
    Side: |&side| say!(side, side = Text::Key(["white", "black"][side as usize]));
    Level: |&level| say!(level, level = Text::Key(["easy", "normal", "sharp", "master"][level as usize]));
    Rung: |rung| rung.named().map_or_else(|| say!(rung, number = rung.number()), |level| level.to_text());
    Role: |role| Text::Key(match role {
        Role::King => "king",
        Role::Queen => "queen",
        Role::Rook => "rook",
        Role::Bishop => "bishop",
        Role::Knight => "knight",
        Role::Pawn => "pawn",
    });
}
