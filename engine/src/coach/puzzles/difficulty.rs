//! How hard a puzzle is: what hides its answer from people, and how many rungs miss it.

use super::{Puzzle, Theme, prove::is_underpromotion};
use crate::{
    Level, Move, Position, Rung, checkers,
    chess::{self, tactics},
    coach::threats::{backward_hops, hops},
    computer,
};

const EASIEST: i32 = 400;
const PER_LATER_MOVE: i32 = 250;
/// For each rung up to Sharp that plays something else.
const PER_MISS: i32 = 35;

pub(super) fn rating(puzzle: &Puzzle, theme: Theme) -> i32 {
    let (position, key) = (puzzle.exercise.position, puzzle.solution[0]);
    let hidden = match (&position, key) {
        (Position::Checkers(race), Move::Checkers(key)) => in_race(race, key, theme),
        (Position::Chess(board), Move::Chess(key)) => in_chess(board, key, theme),
        _ => 0,
    };
    let game = puzzle.exercise.game();
    let panel = Rung::all(game.kind()).take(Rung::of(game.kind(), Level::Sharp).number());
    let misses = panel.filter(|&rung| computer::choose_as(&game, rung) != Some(key)).count();
    EASIEST + PER_LATER_MOVE * (puzzle.length() as i32 - 1) + PER_MISS * misses as i32 + hidden
}

fn in_race(race: &checkers::Position, key: checkers::Move, theme: Theme) -> i32 {
    let (length, moves) = (hops(race, key), race.legal_moves());
    let turns = 150 * backward_hops(race, key) as i32;
    if theme == Theme::Finish {
        return turns + 40 * length as i32 + 200 * i32::from(race.gain(key) < 2);
    }
    let decoys = moves.iter().filter(|&&mv| hops(race, mv) + 1 == length).count().min(4);
    turns + 130 * (length as i32 - 3) + 30 * decoys as i32 + 2 * moves.len() as i32
}

fn in_chess(position: &chess::Position, key: chess::Move, theme: Theme) -> i32 {
    let next = position.after(key);
    let is_quiet = !next.in_check() && tactics::prize(position, key) == 0;
    let takes_it = |reply: &_| matches!((key, *reply), (chess::Move::Go { to, .. }, chess::Move::Go { to: same, .. }) if to == same);
    let is_offered = next.legal_moves().iter().any(takes_it);
    let marks = [
        (is_quiet, 200),
        (is_offered, 200),
        (is_underpromotion(key), 500),
        // Nobody is told what there is to be won.
        (theme != Theme::Mate, 150),
    ];
    let marked: i32 = marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1).sum();
    marked + 6 * position.legal_moves().len() as i32
}
