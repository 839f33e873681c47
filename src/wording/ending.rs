//! What is said about how a game ended.

use starboard_engine::{Game, HouseRule, Outcome, Reason, checkers::MOVE_LIMIT};

use super::{list, name, names};
use crate::play::ActiveMatch;

pub(crate) fn verdict(active: &ActiveMatch, outcome: Outcome) -> String {
    let (game, rules) = (active.game(), active.position().rules());
    let winners = names(game, outcome.winners.iter().flat_map(|seat| rules.side(seat).iter()));
    match outcome.winner() {
        Some(seat) if active.you().map(|you| rules.captain(you)) == Some(seat) => "You win!".into(),
        Some(_) => {
            format!("{} {}", list(&winners), if winners.len() == 1 { "wins" } else { "win" })
        }
        None if game.start().players() == 2 => "A draw".into(),
        None => format!("{} share the win", list(&winners)),
    }
}

pub(crate) fn reason(game: &Game, outcome: Outcome) -> String {
    let loser = game.start().seats().find(|&seat| !outcome.winners.contains(seat));
    let loser = loser.filter(|_| game.start().players() == 2).map(|seat| name(game, seat));
    let rounds = game.round_of(game.moves().len().saturating_sub(1));
    let rules = game.start().rules();
    let measure = match rules.has(HouseRule::HeadStart) {
        true => "fewest marbles away from home",
        false => "most marbles home",
    };
    match (outcome.reason, loser) {
        (Reason::Resignation, Some(loser)) if game.was_abandoned() => {
            format!("{loser} stayed away.")
        }
        // Another program's word for an ending that Starboard has none for.
        (Reason::Resignation | Reason::Agreement, _)
            if let Some(word) = game.tag("Termination") =>
        {
            format!("Its record gives the ending as “{word:.40}”.")
        }
        (Reason::PointFilled, _) if rules.has_teams() => {
            format!("The whole side was home on move {rounds}.")
        }
        (Reason::PointFilled, _) if rules.plays_on() => {
            format!("Every place was settled on move {rounds}.")
        }
        (Reason::PointFilled, _) if rules.has(HouseRule::HeadStart) => {
            format!("The race was finished on move {rounds}.")
        }
        (Reason::PointFilled, _) => format!("The far point was filled on move {rounds}."),
        (Reason::MoveLimit, _) => {
            format!("After {MOVE_LIMIT} moves each, {measure} decides.")
        }
        (Reason::Squatting, loser) => {
            format!(
                "After {MOVE_LIMIT} moves, {} still had a marble in the starting point.",
                loser.unwrap_or("the loser")
            )
        }
        (Reason::Checkmate, _) => format!("Checkmate on move {rounds}."),
        (Reason::Stalemate, _) => {
            format!("Stalemate: {} has no legal move.", name(game, game.position().turn()))
        }
        (Reason::Repetition, _) => "The same position came up three times.".into(),
        (Reason::FiftyMoves, _) => {
            "Fifty moves each went by without a capture or a pawn move.".into()
        }
        (Reason::BareKings, _) => "Only the kings can still move.".into(),
        (Reason::Agreement, _) => "Both players agreed to it.".into(),
        (Reason::Resignation, Some(loser)) => format!("{loser} resigned."),
        (Reason::Resignation, None) => {
            format!("The game was ended early. Of those still racing, {measure} decides.")
        }
        (Reason::Time, Some(loser)) => format!("{loser} ran out of time."),
        (Reason::Time, None) => "Time ran out.".into(),
    }
}

/// As in "1st" and "4th", for a table of up to six.
pub(crate) fn ordinal(place: usize) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(place.wrapping_sub(1)).unwrap_or(&"th"))
}
