//! What is said about the player's rating, and about the rungs.

use starboard_engine::{Character, Rating, Unrated};

use crate::{
    language::{Text, say, words},
    play::ActiveMatch,
    storage::{RatedGames, RatingChange},
};

words! {
    Character: |&it| character(it);
}

fn character(character: Character) -> Text {
    match character {
        Character::SeldomHops => say!(character_seldom_hops),
        Character::MissesChains => say!(character_misses_chains),
        Character::LeavesPieces => say!(character_leaves_pieces),
        Character::Beginner => say!(character_beginner),
        Character::MindsPieces => say!(character_minds_pieces),
        Character::Plain => say!(character_plain),
        Character::SometimesLooks => say!(character_sometimes_looks),
        Character::Looks => say!(character_looks),
        Character::LooksFurther => say!(character_looks_further),
        Character::Hasty => say!(character_hasty),
        Character::Strongest => say!(character_strongest),
    }
}

/// Where the player stands.
pub(crate) fn rating(rating: Rating) -> Text {
    match (rating.points(), rating.games()) {
        (_, 0) => say!(not_yet_rated),
        (points, games @ ..Rating::SETTLES_AFTER) => say!(rating_rough, games, points),
        (points, games) => say!(rating_settled, points, games),
    }
}

/// What the finished game on the table has done to the rating, if it might have done anything.
pub(crate) fn rating_news(active: &ActiveMatch, rated: &RatedGames) -> Option<Text> {
    if active.rating_opponent()? == Err(Unrated::Aided) {
        return Some(say!(not_rated));
    }
    let RatingChange { before, after, .. } = rated.change_by(active.game())?;
    let (points, gain, rung) =
        (after.points(), after.points() - before.points(), after.even_match());
    let news = match gain {
        _ if before.games() == 0 => say!(rating_first, points),
        0 => say!(rating_stays, points),
        1.. => say!(rating_up, gain, points),
        _ => say!(rating_down, loss = -gain, points),
    };
    Some(news.then(if rung == before.even_match() {
        say!(match_still, rung)
    } else {
        say!(match_now, rung)
    }))
}
