//! The move, score and line that come of every army's [`race`] home.

use super::{candidates::candidates, evaluation::Evaluation, line, pairs::MOVE, race};
use crate::{
    Score, SearchResult, Seat,
    checkers::{Move, Position},
    search::Budget,
};

/// Spent on each rival's plan in a race. It affects only the score and the line.
const RIVAL_NODES: u64 = 400;
/// How many first moves are planned from, when the best are ruled out.
const OTHER_STARTS: usize = 6;

/// The first move of the shortest plan that begins with none that is `taken`, scored by how many
/// moves more the rivals need.
pub(super) fn run_home(
    position: &Position,
    taken: &[Move],
    evaluation: &Evaluation,
    nodes: u64,
    budget: &mut Budget,
) -> Option<SearchResult<Move>> {
    let (mut foreseen, mut their_hundredths) = (Vec::new(), Vec::new());
    let is_rival = |&seat: &Seat| {
        !position.rules().side(position.turn()).contains(seat) && !position.sits_out(seat)
    };
    for seat in position.size().seats().filter(is_rival) {
        let allowance = RIVAL_NODES.min(budget.nodes_left() / 8);
        let plan = race::plan(&position.with_turn(seat), evaluation, allowance, budget);
        let guess = || -(evaluation.army(position, seat) + evaluation.constant) * 100 / MOVE;
        their_hundredths.push(plan.as_ref().map_or_else(guess, |plan| 100 * plan.len() as i32));
        foreseen.extend(plan.into_iter().flatten().map(|mv| (seat, mv)));
    }
    let plan = match taken {
        [] => race::plan(position, evaluation, nodes, budget),
        _ => plan_besides(position, taken, evaluation, nodes, budget),
    }?;
    let (&best, rest) = plan.split_first()?;
    foreseen.extend(rest.iter().map(|&mv| (position.turn(), mv)));
    let moves = plan.len() as i32;
    let score =
        match their_hundredths.iter().sum::<i32>().checked_div(their_hundredths.len() as i32) {
            // Having the move is worth half of one.
            Some(theirs) if moves > 1 => Score::Centipawns(theirs - 100 * moves + 50),
            _ => Score::Mate(moves),
        };
    let sequel = line::sequel(position, best, foreseen, evaluation);
    Some(SearchResult {
        best,
        sequel,
        score: Some(score),
        depth: moves as u32,
        nodes: budget.nodes(),
    })
}

fn plan_besides(
    position: &Position,
    taken: &[Move],
    evaluation: &Evaluation,
    nodes: u64,
    budget: &mut Budget,
) -> Option<Vec<Move>> {
    let share = nodes.min(budget.nodes_left()) / OTHER_STARTS as u64;
    let starts = candidates(position, taken, evaluation, false, &mut position.rng(0));
    let plan_from = |first: Move| match position.finishes(first) {
        true => Some(vec![first]),
        false => {
            let rest = race::plan(&position.after_own(first), evaluation, share, budget)?;
            Some([vec![first], rest].concat())
        }
    };
    starts.iter().take(OTHER_STARTS).map(|it| it.mv.mv()).filter_map(plan_from).min_by_key(Vec::len)
}
