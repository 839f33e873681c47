//! What the player's first tries at the Daily Opening add up to.

use std::iter::successors;

use starboard_engine::daily::{Date, Finish};

use super::Saves;

#[derive(Default)]
pub(crate) struct History {
    /// For each first try that is over, its moves if it was won.
    pub(crate) scores: Vec<Option<u32>>,
    /// The last two weeks, today last.
    pub(crate) lately: Vec<(Date, Option<Mark>)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) finish: Finish,
    pub(crate) par: Option<u32>,
}

fn backwards(today: Date) -> impl Iterator<Item = Date> {
    successors(Some(today), |date| date.yesterday().ok())
}

impl Saves {
    pub(crate) fn history(&mut self, today: Date) -> History {
        let days = self.days();
        let mut mark = |date| {
            let day = days.get(&date)?;
            Some(Mark { finish: self.finish(date, day.result()?)?, par: day.par_score() })
        };
        let mut lately: Vec<_> = backwards(today).take(14).map(|date| (date, mark(date))).collect();
        lately.reverse();
        let scores = days.values().filter_map(|day| Some(day.result()?.standing.score())).collect();
        History { scores, lately }
    }

    /// How many days in a row have a first try that is over, up to today or yesterday.
    pub(crate) fn streak(&mut self, today: Date) -> usize {
        let mut played = backwards(today).map(|date| self.day(date).result().is_some());
        usize::from(played.next() == Some(true)) + played.take_while(|&is_played| is_played).count()
    }
}
