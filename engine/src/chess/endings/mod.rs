//! Tables of perfect play with up to four men, computed when they are first needed.
//!
//! They give the distance to mate, and know nothing of repetition or the fifty-move rule.

mod material;
mod retrograde;
mod verdict;

use std::{cell::RefCell, collections::BTreeMap};

use super::{Move, Position};
use material::{MOST_MEN, Material};
use retrograde::{Advance, Retrograde};
pub(crate) use verdict::Verdict;

/// Tables are forgotten beyond this many bytes, which is more than any one position needs.
const MOST_KEPT: usize = 20 << 20;
const STEPS_PER_POLL: usize = 4_096;

thread_local! {
    /// Keeping tables saves time and changes no answer.
    static KEPT: RefCell<Tables> = RefCell::default();
}

/// Whether there are tables for `position`.
pub(crate) fn covers(position: &Position) -> bool {
    position.occupied().len() <= MOST_MEN && !position.is_placing()
}

/// Every legal move of a position that the tables cover, with its verdict for the mover.
///
/// If `interrupted` says yes before the tables are ready there is no answer, and the next call
/// takes up the work where it was left.
pub(crate) fn grade_moves(
    position: &Position,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<Vec<(Move, Verdict)>> {
    let mut tables = KEPT.take();
    if tables.finished.values().map(Vec::len).sum::<usize>() > MOST_KEPT {
        tables = Tables::default();
    }
    let grade = |mv| Some((mv, tables.verdict(&position.after(mv), interrupted)?.before()));
    let graded = position.legal_moves().into_iter().map(grade).collect();
    KEPT.set(tables);
    graded
}

/// The line to mate with best play by both sides, which is empty in a drawn ending.
pub(crate) fn line_to_mate(
    position: &Position,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<Vec<Move>> {
    let (mut position, mut line) = (*position, Vec::new());
    while let Some((mv, verdict)) = best_of(&position, &grade_moves(&position, interrupted)?)
        && verdict != Verdict::DRAW
    {
        line.push(mv);
        position = position.after(mv);
    }
    Some(line)
}

/// Of equal moves, the winner likes one that restarts the fifty-move count, and the loser does not.
pub(crate) fn best_of(position: &Position, graded: &[(Move, Verdict)]) -> Option<(Move, Verdict)> {
    graded.iter().copied().max_by_key(|&(mv, verdict)| {
        (verdict.value(), (position.after(mv).clock() == 0) == (verdict.value() > 0))
    })
}

#[derive(Default)]
struct Tables {
    finished: BTreeMap<Material, Vec<Verdict>>,
    /// Each waits for the next.
    unfinished: Vec<Retrograde>,
}

impl Tables {
    fn verdict(
        &mut self,
        position: &Position,
        interrupted: &mut dyn FnMut() -> bool,
    ) -> Option<Verdict> {
        let missing = match look_up(&self.finished, position) {
            Ok(verdict) => return Some(verdict),
            Err(missing) => missing,
        };
        // Work left over from another position is kept only as far as this one needs it.
        match self.unfinished.iter().position(|table| table.material == missing) {
            Some(needed) => drop(self.unfinished.drain(..needed)),
            None => self.unfinished = vec![Retrograde::new(missing)],
        }
        while !self.unfinished.is_empty() {
            if interrupted() {
                return None;
            }
            self.work();
        }
        look_up(&self.finished, position).ok()
    }

    /// Does a moment's work on the table that the others wait for.
    fn work(&mut self) {
        let Some(mut table) = self.unfinished.pop() else { return };
        let steps =
            (0..STEPS_PER_POLL).map(|_| table.step(|position| look_up(&self.finished, position)));
        match { steps }.find(|advance| !matches!(advance, Advance::Made)) {
            Some(Advance::Finished) => drop(self.finished.insert(table.material, table.verdicts)),
            Some(Advance::Needs(other)) => self.unfinished.extend([table, Retrograde::new(other)]),
            _ => self.unfinished.push(table),
        }
    }
}

fn look_up(
    tables: &BTreeMap<Material, Vec<Verdict>>,
    position: &Position,
) -> Result<Verdict, Material> {
    let Some((material, index)) = Material::locate(position) else { return Ok(Verdict::DRAW) };
    tables.get(&material).map(|verdicts| verdicts[index]).ok_or(material)
}
