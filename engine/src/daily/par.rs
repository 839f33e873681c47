//! A day's par: the shortest win over the daily opponent that a beam search finds.

use std::collections::HashSet;

use super::{
    Date,
    opponent::{best_saving, detour, moves, reply, total_burden},
};
use crate::{
    Seat,
    checkers::{Move, Position},
};

/// The lines that are kept from move to move: the search's whole budget.
const WIDTH: usize = 100;
/// How many candidates are answered for each line that is kept.
const ANSWERED: usize = 2;
const RED: Seat = Seat::FIRST;

struct Candidate {
    position: Position,
    moves: Vec<Move>,
}

/// Red's moves in the shortest win found for `date`, if one is found.
pub fn par(date: Date) -> Option<Vec<crate::Move>> {
    par_unless(date, &mut || false)
}

/// As [`par`], but giving up once `interrupted` says so.
pub(crate) fn par_unless(
    date: Date,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<Vec<crate::Move>> {
    let position = *super::game(date).position().as_checkers()?;
    let mut beam = vec![Candidate { position, moves: Vec::new() }];
    while !beam.is_empty() && !interrupted() {
        beam = extend(&beam);
        if let Some(line) = beam.iter().find(|line| line.position.winner() == Some(RED)) {
            return Some(line.moves.iter().copied().map(crate::Move::Checkers).collect());
        }
        beam.retain(|line| line.position.outcome().is_none());
        beam.sort_by_cached_key(|line| work_left(&line.position));
        beam.truncate(WIDTH);
    }
    None
}

/// The most promising lines that are one round longer.
fn extend(beam: &[Candidate]) -> Vec<Candidate> {
    let mut seen = HashSet::new();
    let mut candidates: Vec<_> = (beam.iter())
        .flat_map(|line| moves(&line.position, RED).map(move |mv| (line, mv)))
        .filter(|&(line, mv)| line.position.gain(mv) >= 0)
        .map(|(line, mv)| (line, mv, line.position.after(mv)))
        .filter(|(.., next)| seen.insert(*next))
        .collect();
    candidates.sort_by_cached_key(|(.., next)| (next.winner() != Some(RED), work_left(next)));
    let answer = |(line, mv, next): (&Candidate, Move, Position)| Candidate {
        position: reply(&next).map_or(next, |answer| next.after(answer)),
        moves: [&line.moves[..], &[mv]].concat(),
    };
    candidates.into_iter().take(WIDTH * ANSWERED).map(answer).collect()
}

fn work_left(position: &Position) -> i32 {
    total_burden(position, RED) - best_saving(position, RED) * 3 / 4 + 10 * detour(position, RED)
}
