//! What the house rules are called, and what they do to a table.

use starboard_engine::{Game, HouseRule, Position, Rules, Seat, Seats};

use super::{list, name, names, ordinal};
use crate::palette::SeatColour;

/// The house rules on offer, each with its title and a sentence.
pub(crate) const HOUSE_RULES: [(HouseRule, &str, &str); 8] = [
    (
        HouseRule::HeadStart,
        "Head start",
        "Even the odds for a child, or play a short game: fewer marbles, which need only get home.",
    ),
    (
        HouseRule::Places,
        "Places",
        "After the winner is home, the rest play on for second place and third.",
    ),
    (
        HouseRule::TwoTeams,
        "Two teams",
        "Every other seat is a partner. A side wins when all its colours are home.",
    ),
    (
        HouseRule::ThreeTeams,
        "Three teams",
        "Opposite seats are partners. A side wins when both its colours are home.",
    ),
    (
        HouseRule::LongHops,
        "Long hops",
        "A hop may cross empty holes to a marble, and lands as far behind it.",
    ),
    (HouseRule::Fifteen, "Fifteen marbles", "Fifteen marbles each, in points one row deeper."),
    (
        HouseRule::NoResting,
        "No resting",
        "A marble may cross the other points, but stop only in its own two.",
    ),
    (
        HouseRule::ActiveDeadPawns,
        "Active dead pawns",
        "A pawn in a wing plays on, where Polgár’s rule freezes it.",
    ),
];

/// The titles of the house rules that are on.
pub(crate) fn house_rules(rules: Rules) -> Vec<&'static str> {
    HOUSE_RULES.iter().filter(|(rule, ..)| rules.has(*rule)).map(|&(_, title, _)| title).collect()
}

/// What a seat's marbles have come to, if it has finished a race that goes on.
pub(crate) fn finish(position: &Position, seat: Seat) -> Option<String> {
    let place = position.as_checkers()?.finishers().position(|finisher| finisher == seat)? + 1;
    Some(if position.rules().has_teams() { "Done".into() } else { ordinal(place) })
}

/// A side in few words: by its one player, or else after the first of them.
pub(crate) fn side(game: &Game, seats: Seats) -> String {
    match names(game, seats.iter())[..] {
        [first, _, ..] => format!("{first}’s side"),
        ref only => only.concat(),
    }
}

/// A seat by name, with its partners if it has any.
pub(crate) fn with_partners(game: &Game, seat: Seat) -> String {
    let partners = game.start().rules().side(seat).iter().filter(|&other| other != seat);
    let partners: Vec<_> = partners.map(|other| SeatColour::of(game, other).name).collect();
    match partners.is_empty() {
        true => name(game, seat).into(),
        false => format!("{}, with {}", name(game, seat), list(&partners)),
    }
}
