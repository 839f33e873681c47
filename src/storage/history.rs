//! What the player's first tries at the Daily Opening add up to.

use std::{collections::BTreeMap, iter::successors};

use starboard_engine::daily::Date;

use super::Saves;

#[derive(Default)]
pub(crate) struct History {
    /// Each day whose first try was played to its end.
    pub(crate) marks: BTreeMap<Date, Mark>,
    /// How many of those come in a row, up to today or yesterday.
    pub(crate) streak: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    /// `None` for a loss.
    pub(crate) score: Option<u32>,
    pub(crate) par: Option<u32>,
}

impl History {
    pub(crate) fn read(saves: &mut Saves, today: Date) -> Self {
        let marks: BTreeMap<_, _> = (saves.days().into_iter())
            .filter_map(|(date, day)| {
                Some((date, Mark { score: day.result()?.standing.score(), par: day.par_score() }))
            })
            .collect();
        let backwards = successors(Some(today), |date| date.yesterday().ok());
        let run = backwards.skip(usize::from(!marks.contains_key(&today)));
        Self { streak: run.take_while(|date| marks.contains_key(date)).count(), marks }
    }
}
