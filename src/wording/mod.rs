//! What is said about a game.

mod daily;
mod ending;
mod house_rules;
mod puzzles;
mod rating;
mod reasons;
mod room;
mod status;
mod study;

pub(crate) use daily::{daily_result, friend};
pub(crate) use ending::{ordinal, reason, verdict};
pub(crate) use house_rules::{
    finish, house_rule, house_rules, offered_house_rules, side, with_partners,
};
pub(crate) use puzzles::{blunder, puzzle};
pub(crate) use rating::{rating, rating_news};
pub(crate) use reasons::flaw;
pub(crate) use room::{play_on_for_places, rematch, room_news, room_summary};
use starboard_engine::{
    Game, HouseRule, Kind, PositionError, Seat, checkers,
    chess::{DEAD_PAWN_CELLS, MUMMIES, Role},
    lineup::Spot,
};
pub(crate) use status::{status, summary, title};
pub(crate) use study::{score, tabulated};

use crate::{
    language::{Text, ToText, say},
    palette::SeatColour,
    play::ActiveMatch,
};

/// A player's own name, cut to what a panel can hold. Without one that can be drawn, their colour.
pub(crate) fn name(game: &Game, seat: Seat) -> Text {
    const LONGEST: usize = 32;
    let (player, colour) = (game.player(seat), SeatColour::of(game, seat).to_text());
    match player.name.as_deref() {
        Some("Daily") if player.level.is_some() => say!(daily_opponent),
        Some(name) => Text::Name(name.chars().take(LONGEST).collect(), Box::new(colour)),
        None => colour,
    }
}

/// The [`name`] of each of `seats`, but only once for somebody who holds several.
pub(crate) fn names(game: &Game, seats: impl Iterator<Item = Seat>) -> Vec<Text> {
    let mut seats: Vec<_> = seats.collect();
    seats.dedup_by(|a, b| {
        game.player(*a).name.is_some() && game.player(*a).name == game.player(*b).name
    });
    seats.into_iter().map(|seat| name(game, seat)).collect()
}

/// What a list calls whoever began in `seat`: by name, or else as "You", by rung or by colour.
pub(crate) fn short_name(game: &Game, seat: Seat, you: Option<Seat>) -> Text {
    match (&game.player(seat).name, game.first_rung(seat)) {
        (None, Some(rung)) => rung.to_text(),
        (None, None) if you.is_some_and(|you| game.held_with(you).contains(seat)) => say!(you),
        _ => name(game, seat),
    }
}

/// What is wrong with the editor's men, with each player called by their colour.
pub(crate) fn fault(table: &Game, error: &PositionError) -> Text {
    match *error {
        PositionError::Checkers(checkers::PositionError::Marbles { player, marbles })
            if let Some(seat) = table.start().seats().find(|seat| seat.number() == player) =>
        {
            let colour = SeatColour::of(table, seat);
            match table.start().rules().has(HouseRule::Fifteen) {
                true => say!(army_needs_fifteen, marbles, colour),
                false => say!(army_needs_ten, colour, marbles),
            }
        }
        _ => error.to_text(),
    }
}

pub(crate) fn tagline(kind: Kind) -> Text {
    match kind {
        Kind::Checkers => say!(checkers_tagline),
        Kind::Chess => say!(chess_tagline),
    }
}

/// All that a newcomer needs for a first move: the aim, and how to go about it.
pub(crate) fn first_steps(kind: Kind) -> [Text; 2] {
    match kind {
        Kind::Checkers => [say!(checkers_aim), say!(checkers_means)],
        Kind::Chess => [say!(chess_aim), say!(chess_means)],
    }
}

/// What needs saying about `spot` or the man on it, if anything does.
pub(crate) fn explanation(active: &ActiveMatch, spot: Spot) -> Option<Text> {
    if let Spot::Hand(_, piece) = spot {
        return Some(role(piece));
    }
    let Spot::Cell(cell) = spot else { return None };
    let is_frozen = !active.position().rules().has(HouseRule::ActiveDeadPawns);
    Some(match active.man_on(spot) {
        Some(man) if man.frozen => say!(about_dead_pawn),
        Some(man) if man.limping => say!(about_limping_pawn),
        _ if DEAD_PAWN_CELLS.contains(cell) && is_frozen => say!(about_dead_cell),
        _ if DEAD_PAWN_CELLS.contains(cell) => say!(about_active_dead_cell),
        _ if MUMMIES.contains(cell) && is_frozen => say!(about_mummy),
        _ if MUMMIES.contains(cell) => say!(about_open_mummy),
        _ => return None,
    })
}

/// A piece's name, standing alone.
pub(crate) fn role(piece: Role) -> Text {
    say!(piece_title, piece)
}
