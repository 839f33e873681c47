//! The move, score and line that come of every army's [`race`] home.

use super::{evaluation::Evaluation, line, pairs::MOVE, race};
use crate::{
    Score, SearchResult, Seat,
    checkers::{Move, Position},
    search::Budget,
};

/// Spent on each rival's plan in a race. It affects only the score and the line.
const RIVAL_NODES: u64 = 400;

/// The first move of the shortest plan, scored by how many moves more the rivals need.
pub(super) fn run_home(
    position: &Position,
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
    let plan = race::plan(position, evaluation, nodes, budget)?;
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
