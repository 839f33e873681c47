//! What is said about the player's rating.

use starboard_engine::{Rating, Unrated};

use super::count;
use crate::{
    play::ActiveMatch,
    storage::{RatedGames, RatingChange},
};

/// Where the player stands.
pub(crate) fn rating(rating: Rating) -> String {
    match (rating.points(), rating.games()) {
        (_, 0) => "A few games will find your place on the ladder.".into(),
        (points, games @ ..Rating::SETTLES_AFTER) => {
            format!("Your rating is roughly {points}, after {}.", count(games, "game"))
        }
        (points, games) => format!("Your rating is {points}, after {games} games."),
    }
}

/// What the finished game on the table has done to the rating, if it might have done anything.
pub(crate) fn rating_news(active: &ActiveMatch, rated: &RatedGames) -> Option<String> {
    if active.rating_opponent()? == Err(Unrated::Aided) {
        return Some("Not rated, as you had help or took a move back.".into());
    }
    let RatingChange { before, after, .. } = rated.change_by(active.game())?;
    let (points, gain) = (after.points(), after.points() - before.points());
    let news = match gain {
        _ if before.games() == 0 => format!("Your first rating is {points}."),
        0 => format!("Your rating stays at {points}."),
        1.. => format!("Your rating is up {gain}, to {points}."),
        _ => format!("Your rating is down {}, to {points}.", -gain),
    };
    let still = if after.even_match() == before.even_match() { "still" } else { "now" };
    Some(format!("{news} Your match is {still} {}.", after.even_match()))
}
