//! From a game to text.

use super::{limits::MAX_TAG_LENGTH, movetext, result};
use crate::{Clocks, Game, Reason, Rules, chess::Setup};

/// How a record writes its moves. Both are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// As programs exchange them: `28-32`.
    #[default]
    Protocol,
    /// As [people see them](crate::Position::describe): `Q28x32+`.
    Screen,
}

/// The game as a record that [`read`](super::read()) gives back whole.
pub fn write(game: &Game) -> String {
    write_in(game, Notation::Protocol)
}

/// The same in this `notation`.
pub fn write_in(game: &Game, notation: Notation) -> String {
    write_as(game, game.kind().title(), notation)
}

pub(super) fn write_as(game: &Game, title: &str, notation: Notation) -> String {
    let tags: String = tags(game, title)
        .iter()
        .map(|(name, value)| format!("[{name} \"{}\"]\n", escape(name, value)))
        .collect();
    format!("{tags}\n{}\n", movetext::write(game, notation))
}

fn tags(game: &Game, title: &str) -> Vec<(String, String)> {
    let mut tags = Vec::new();
    let mut add = |name: &str, value: String| tags.push((name.to_owned(), value));
    let start = *game.start();
    add("Game", title.into());
    let rules = start.rules();
    for (option, plain) in rules.options().into_iter().zip(Rules::new(rules.kind).options()) {
        if option != plain {
            add(option.0, option.1);
        }
    }
    if let Some(setup) = start.as_chess().and_then(Setup::of) {
        add("Setup", setup.to_string());
    } else if start != rules.start() {
        add("FEN", start.to_string());
    }
    for seat in start.seats() {
        let player = game.player(seat);
        if let Some(name) = &player.name {
            add(&format!("Seat{}", seat.number()), name.clone());
        }
        if let Some(level) = player.level {
            add(&format!("Level{}", seat.number()), level.to_string());
        }
    }
    if game.seed != 0 {
        add("Seed", game.seed.to_string());
    }
    if let Some(clocks) = game.clocks {
        add("TimeControl", clocks.control().to_string());
        if clocks != Clocks::new(clocks.control()) {
            add("Clocks", clocks.readings());
        }
    }
    // Another program's word for the ending is kept, where the result alone tells the reason.
    let reason = game.outcome().map(|outcome| outcome.reason);
    let reason = reason.filter(|&it| it == Reason::Time || game.tag("Termination").is_none());
    if let Some(name) = reason.and_then(result::termination_name) {
        add("Termination", name.into());
    }
    // A tag may stand only once, and what the game itself says comes first.
    let own = tags.len();
    for kept in &game.tags {
        if !tags[..own].iter().any(|(name, _)| name.eq_ignore_ascii_case(&kept.0)) {
            tags.push(kept.clone());
        }
    }
    tags
}

/// Keeps a value inside its quotes, on its line and within the limit, whatever it holds.
fn escape(name: &str, value: &str) -> String {
    let room = MAX_TAG_LENGTH.saturating_sub(name.chars().count());
    (value.chars().take(room).collect::<String>())
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace(['\n', '\r', '\u{85}', '\u{2028}'], " ")
}
