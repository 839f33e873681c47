//! Which puzzle a player gets next.

use std::ops::RangeInclusive;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::RatedPuzzle;
use crate::{Kind, daily::Date};

/// No higher than the easiest puzzle's, so that a newcomer begins there.
const FIRST_RATING: f64 = 400.0;
/// How well a puzzle's own rating is known.
const PUZZLE_DEVIATION: f64 = 100.0;
/// The ratings of the puzzles that take a minute or two.
const DAILY_RATINGS: RangeInclusive<i32> = 950..=1_450;

/// How a player stands with a puzzle. The first is served soonest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Acquaintance {
    /// It was shown or blundered long enough ago to be tried again.
    Due,
    /// It is still to be solved.
    New,
    /// The same as `Due`, but it would still be remembered.
    Fresh,
    /// It has been solved.
    Solved,
}

impl Acquaintance {
    /// With one whose answer was seen `on` a day, so many puzzles ago.
    pub fn of_shown(on: Date, puzzles_ago: u32, today: Date) -> Self {
        const FORGOTTEN_AFTER: u32 = 5;
        if on < today || puzzles_ago >= FORGOTTEN_AFTER { Self::Due } else { Self::Fresh }
    }
}

/// A player's rating by Glicko-2, from each puzzle's rating and whether they solved it at once.
pub fn puzzle_rating(tries: impl IntoIterator<Item = (i32, bool)>) -> i32 {
    let rated = |rating, deviation| Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
    let first = Glicko2Rating { rating: FIRST_RATING, ..Glicko2Rating::new() };
    let last = tries.into_iter().fold(first, |player, (rating, is_solved)| {
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let puzzle = rated(rating.into(), PUZZLE_DEVIATION);
        let (after, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        // People improve, so the rating never stops listening.
        rated(after.rating.max(FIRST_RATING), after.deviation.max(PUZZLE_DEVIATION))
    });
    last.rating.round() as i32
}

/// Of `puzzles`, the one for a player of this `rating`, unless they have solved them all.
pub fn next_puzzle<'a>(
    puzzles: impl IntoIterator<Item = &'a RatedPuzzle>,
    rating: i32,
    acquaintance: impl Fn(&RatedPuzzle) -> Acquaintance,
) -> Option<&'a RatedPuzzle> {
    let open = puzzles.into_iter().map(|it| (acquaintance(it), it));
    let open = open.filter(|&(known, _)| known != Acquaintance::Solved);
    open.min_by_key(|&(known, it)| (known, it.rating.abs_diff(rating))).map(|(_, it)| it)
}

/// Everybody's puzzle of `kind` on `date`. None comes twice until all of its difficulty have come.
pub fn puzzle_of_the_day(puzzles: &[RatedPuzzle], kind: Kind, date: Date) -> Option<&RatedPuzzle> {
    /// A prime above any count of puzzles, so that stepping by it reaches each one.
    const STRIDE: i64 = 100_003;
    let fits = |it: &&RatedPuzzle| {
        it.puzzle.exercise.position.kind() == kind && DAILY_RATINGS.contains(&it.rating)
    };
    let pool: Vec<_> = puzzles.iter().filter(fits).collect();
    let days = date.duration_since(Date::ZERO).as_hours() / 24;
    Some(pool[(days * STRIDE).checked_rem_euclid(pool.len() as i64)? as usize])
}
