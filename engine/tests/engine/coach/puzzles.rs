//! Every shipped puzzle is proved.

use std::{collections::HashSet, process::Command};

use starboard_engine::{
    Game, Kind, Move, Position, checkers,
    coach::{self, Exercise, Feedback, Goal, Miss, Puzzle},
};

use super::mates_within;
use crate::support::position;

const SHIPPED: &str = include_str!("../../../../assets/puzzles/puzzles.tsv");

fn can_finish(race: &checkers::Position, moves: u32) -> bool {
    let outside = 10 - race.marbles_home(race.turn()) as u32;
    race.winner().is_some()
        || (outside <= moves
            && race.legal_moves().iter().any(|&mv| can_finish(&race.after(mv), moves - 1)))
}

fn prints_the_shipped_puzzles(arguments: &[&str]) -> bool {
    let output = Command::new(env!("CARGO_BIN_EXE_starboard-engine")).args(arguments).output();
    output.unwrap().stdout == SHIPPED.as_bytes()
}

#[test]
#[ignore = "long"]
fn the_command_composes_the_shipped_puzzles_again() {
    assert!(prints_the_shipped_puzzles(&["puzzles", "--compose", "0"]));
}

#[test]
fn the_command_lists_the_shipped_puzzles() {
    assert!(prints_the_shipped_puzzles(&["puzzles"]));
    let [races, mates] = Kind::BOTH.map(coach::puzzles);
    assert!(races.len() >= 100 && mates.len() >= 200);
    let positions: HashSet<_> = races.iter().chain(mates).map(|it| it.exercise.position).collect();
    assert_eq!(positions.len(), SHIPPED.lines().count());
}

#[test]
fn every_mate_has_one_key_no_shorter_mate_and_the_longest_defence() {
    let mut lengths = Vec::new();
    for Puzzle { exercise, solution } in coach::puzzles(Kind::Chess) {
        let (Goal::Mate(moves), Position::Chess(start)) = (&exercise.goal, exercise.position)
        else {
            panic!()
        };
        let keys = |moves| -> Vec<Move> {
            start
                .legal_moves()
                .into_iter()
                .filter(|&mv| mates_within(&start, mv, moves))
                .map(Move::Chess)
                .collect()
        };
        assert_eq!(keys(*moves), solution[..1], "{start}");
        assert!(*moves == 1 || keys(moves - 1).is_empty(), "{start}");
        assert_eq!(solution.len() as u32, 2 * moves - 1, "{start}");
        lengths.push(*moves);
    }
    assert!(lengths.is_sorted());
    lengths.dedup();
    assert_eq!(lengths, [1, 2, 3, 4]);
}

#[test]
fn every_race_puzzle_is_the_one_longest_chain_or_the_shortest_finish() {
    for Puzzle { exercise, solution } in coach::puzzles(Kind::Checkers) {
        let race = exercise.position.as_checkers().unwrap();
        if let Goal::Finish(moves) = exercise.goal {
            assert!(solution.len() as u32 == moves && !can_finish(race, moves - 1), "{race}");
        } else {
            let length = |mv: &Move| exercise.position.route(*mv).unwrap().stops.len();
            let rivals = exercise
                .position
                .legal_moves()
                .into_iter()
                .filter(|mv| length(mv) >= length(&solution[0]));
            assert_eq!(rivals.collect::<Vec<_>>(), *solution, "{race}");
        }
    }
}

#[test]
fn after_the_key_exactly_the_moves_that_mate_as_quickly_are_accepted() {
    let mut second_ways = 0;
    for Puzzle { exercise, solution } in coach::puzzles(Kind::Chess) {
        let Goal::Mate(moves @ 2..=3) = exercise.goal else { continue };
        let mut game = exercise.game();
        game.play(solution[0]).unwrap();
        assert_eq!(exercise.feedback(&game), Feedback::OnTrack(Some(solution[1])));
        game.play(solution[1]).unwrap();
        let position = *game.position().as_chess().unwrap();
        for mv in position.legal_moves() {
            let mut tried = game.clone();
            tried.play(Move::Chess(mv)).unwrap();
            let is_accepted = !matches!(exercise.feedback(&tried), Feedback::Wrong(_));
            assert_eq!(is_accepted, mates_within(&position, mv, moves - 1), "{position} {mv}");
            second_ways += usize::from(is_accepted && Move::Chess(mv) != solution[2]);
        }
    }
    assert!(second_ways > 0);
}

#[test]
fn a_miss_says_what_went_wrong() {
    for (start, goal, mv, miss) in [
        ("Q7,K8,k10 w", Goal::Mate(1), "7-13", Miss::Stalemate),
        ("Q7,K8,k10 w", Goal::Mate(1), "7-6", Miss::NotMate("K10-16".into())),
        ("17,30,52,71 1", Goal::LongestChain, "17-61", Miss::ShortChain { made: 2, most: 3 }),
        ("92,112,114,115,116,117,118,119,120,121 1", Goal::Finish(2), "92-81", Miss::TooSlow),
    ] {
        let exercise = Exercise { position: position(start), goal };
        let mut game = Game::new(exercise.position);
        game.play_text(mv).unwrap();
        assert_eq!(exercise.feedback(&game), Feedback::Wrong(miss));
    }
}
