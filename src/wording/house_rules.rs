//! What the house rules are called, and what they do to a table.

use starboard_engine::{Game, HouseRule, Position, Rules, Seat, Seats};

use super::{name, names, ordinal};
use crate::{
    language::{Joint, Text, say},
    palette::SeatColour,
};

/// In the order that they are offered.
pub(crate) fn offered_house_rules() -> impl Iterator<Item = HouseRule> {
    use HouseRule::*;
    [HeadStart, Places, TwoTeams, ThreeTeams, LongHops, Fifteen, NoResting, ActiveDeadPawns]
        .into_iter()
}

/// Its title, and a sentence.
pub(crate) fn house_rule(rule: HouseRule) -> [Text; 2] {
    let rule = Text::Key(rule.word());
    [say!(house_rule, rule), say!(about_house_rule, rule)]
}

/// The titles of the house rules that are on.
pub(crate) fn house_rules(rules: Rules) -> Vec<Text> {
    offered_house_rules()
        .filter(|&rule| rules.has(rule))
        .map(house_rule)
        .map(|[title, _]| title)
        .collect()
}

/// What a seat's marbles have come to, if it has finished a race that goes on.
pub(crate) fn finish(position: &Position, seat: Seat) -> Option<Text> {
    let place = position.as_checkers()?.finishers().position(|finisher| finisher == seat)? + 1;
    Some(if position.rules().has_teams() { say!(colour_is_done) } else { ordinal(place) })
}

/// A side in few words: by its one player, or else after the first of them.
pub(crate) fn side(game: &Game, seats: Seats) -> Text {
    match &names(game, seats.iter())[..] {
        [player, _, ..] => say!(side_of, player),
        only => Joint::Nothing.join(only),
    }
}

/// A seat by name, with its partners if it has any.
pub(crate) fn with_partners(game: &Game, seat: Seat) -> Text {
    let (partners, player) = (game.start().rules().side(seat).without(seat), name(game, seat));
    match partners.is_empty() {
        true => player,
        false => say!(
            with_partners,
            partners = Joint::And.join(partners.iter().map(|it| SeatColour::of(game, it))),
            player
        ),
    }
}
