//! Records inside saves and links, which outlive the release that wrote them.
//!
//! A release without house rules keeps their tag as it would any unknown one, and would play the
//! plain game. So a stored game that has some is given a name that such a release refuses, and the
//! tag of one without that name is only somebody's note.

use super::{
    Notation, ReadError, RecordError,
    read::{only_section, read_section},
    tokens::Section,
    write::write_as,
};
use crate::{Game, Kind, rules::HOUSE_RULES};

const VARIANT: &str = "Star Checkers with house rules";

/// As [`write`](super::write()), for a save or a link.
pub fn write_stored(game: &Game) -> String {
    let title = if game.start().rules().is_variant() { VARIANT } else { game.kind().title() };
    write_as(game, title, Notation::Protocol)
}

/// Whether a text from [`write_stored`] is one that a release without house rules refuses.
pub fn is_stored_variant(text: &str) -> bool {
    text.strip_prefix("[Game \"").is_some_and(|rest| rest.starts_with(VARIANT))
}

/// Reads what [`write_stored`] wrote, in any release.
pub fn read_stored(text: &str) -> Result<Game, RecordError> {
    Ok(stored_section(text).and_then(read_section)?)
}

pub(super) fn stored_section(text: &str) -> Result<Section, ReadError> {
    let mut section = only_section(text)?;
    for tag in &mut section.tags {
        if tag.name == "Game" && tag.value == VARIANT {
            tag.value = Kind::Checkers.title().into();
        } else if tag.name.eq_ignore_ascii_case(HOUSE_RULES) && !is_stored_variant(text) {
            tag.name = "HouseNotes".into();
        }
    }
    Ok(section)
}
