//! Every shipped puzzle is proved.

use std::{collections::HashSet, process::Command};

use starboard_engine::{
    Game, Kind, Limits, Move, Position, Score, analysis, checkers,
    coach::{self, Acquaintance, Exercise, Feedback, Goal, Miss, Puzzle, Theme},
    daily::Date,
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
fn the_command_lists_the_shipped_puzzles() {
    assert!(prints_the_shipped_puzzles(&["puzzles", "--rated"]));
    let [races, mates] = Kind::BOTH.map(coach::puzzles);
    assert!(races.len() >= 1_000 && mates.len() >= 1_000);
    let positions: HashSet<_> = races.iter().chain(mates).map(|it| it.exercise.position).collect();
    assert_eq!(positions.len(), SHIPPED.lines().count());
}

#[test]
fn every_mate_has_one_key_no_shorter_mate_and_the_longest_defence() {
    let mut lengths = Vec::new();
    for Puzzle { exercise, solution } in coach::puzzles(Kind::Chess) {
        let (Goal::Mate(moves), Position::Chess(start)) = (&exercise.goal, exercise.position)
        else {
            continue;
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
    lengths.sort_unstable();
    lengths.dedup();
    assert_eq!(lengths, [1, 2, 3, 4]);
}

#[test]
fn every_race_puzzle_is_the_one_longest_chain_or_the_shortest_finish() {
    for Puzzle { exercise, solution } in coach::puzzles(Kind::Checkers) {
        let race = exercise.position.as_checkers().unwrap();
        if let Goal::Finish(moves) = exercise.goal {
            assert!(solution.len() as u32 == moves && !can_finish(race, moves - 1), "{race}");
            let keys =
                race.legal_moves().into_iter().filter(|&mv| can_finish(&race.after(mv), moves - 1));
            assert_eq!(keys.map(Move::Checkers).collect::<Vec<_>>(), solution[..1], "{race}");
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

fn of_theme(theme: Theme) -> impl Iterator<Item = &'static Puzzle> {
    coach::rated_puzzles().iter().filter(move |it| it.theme == theme).map(|it| &it.puzzle)
}

/// The lead in men that the side to move is sure of, by a search that shares nothing with the engine's.
fn sure_lead(
    position: &starboard_engine::chess::Position,
    depth: i32,
    mut floor: i32,
    ceiling: i32,
) -> i32 {
    use starboard_engine::chess::{Move::Go, Role};
    let count = |position: &starboard_engine::chess::Position, side| -> i32 {
        let worth = |role| match role {
            Role::King => 0,
            Role::Queen => 800,
            Role::Rook => 220,
            Role::Bishop => 340,
            Role::Knight => 360,
            Role::Pawn => 100,
        };
        position
            .placement()
            .map(|(_, it)| if it.side == side { worth(it.role) } else { -worth(it.role) })
            .sum()
    };
    let (mut moves, lead) = (position.legal_moves(), count(position, position.turn()));
    if moves.is_empty() {
        return if position.in_check() { -10_000 } else { 0 };
    }
    if depth <= 0 && !position.in_check() {
        floor = floor.max(lead);
        moves.retain(|mv| matches!(*mv, Go { to, promotion, .. } if promotion.is_some() || position.piece_at(to).is_some()));
    }
    moves.sort_by_cached_key(|&mv| -count(&position.after(mv), position.turn()));
    for mv in moves {
        if floor < ceiling {
            floor = floor.max(-sure_lead(&position.after(mv), depth - 1, -ceiling, -floor));
        }
    }
    floor
}

#[test]
fn every_tactic_has_one_move_that_wins_a_pieces_worth_more_than_any_other() {
    for theme in [Theme::Fork, Theme::Pin, Theme::Promotion] {
        assert!(of_theme(theme).count() >= 50);
        for Puzzle { exercise, solution } in of_theme(theme) {
            let (start, Move::Chess(key)) = (exercise.position.as_chess().unwrap(), solution[0])
            else {
                panic!()
            };
            let won = -sure_lead(&start.after(key), 3, -10_000, 10_000);
            let rivals = |&mv: &_| {
                mv != key && -sure_lead(&start.after(mv), 3, 199 - won, 200 - won) > won - 200
            };
            assert_eq!(start.legal_moves().into_iter().find(rivals), None, "{start}");
        }
    }
}

#[test]
fn every_saving_draw_is_the_one_move_that_does_not_lose() {
    assert!(of_theme(Theme::Draw).count() >= 30);
    for Puzzle { exercise, solution } in of_theme(Theme::Draw) {
        let lines = analysis::best_lines(&exercise.game(), analysis::MOST_LINES, Limits::default());
        assert_eq!((lines[0].best, lines[0].score), (solution[0], Some(Score::Centipawns(0))));
        assert!(lines[1..].iter().all(|line| matches!(line.score, Some(Score::Mate(..0)))));
    }
}

#[test]
fn a_solver_begins_with_the_easiest_and_is_served_harder_ones() {
    for kind in Kind::BOTH {
        let all = || {
            coach::rated_puzzles().iter().filter(|it| it.puzzle.exercise.position.kind() == kind)
        };
        let mut solved: Vec<&coach::RatedPuzzle> = Vec::new();
        for _ in 0..30 {
            let rating = coach::puzzle_rating(solved.iter().map(|it| (it.rating, true)));
            let known = |it: &_| {
                if solved.contains(&it) { Acquaintance::Solved } else { Acquaintance::New }
            };
            solved.push(coach::next_puzzle(all(), rating, known).unwrap());
        }
        assert_eq!(Some(solved[0].rating), all().map(|it| it.rating).min());
        assert!(
            solved[0].puzzle.length() == 1
                && !solved[0].puzzle.solution[0].to_string().contains('=')
        );
        assert!(solved[29].rating > solved[0].rating + 700);
    }
}

#[test]
fn no_puzzle_of_the_day_comes_twice_in_half_a_year() {
    for kind in Kind::BOTH {
        let days = Date::new(2026, 12, 25).unwrap().series(jiff::Span::new().days(1)).take(183);
        let chosen =
            days.map(|date| coach::puzzle_of_the_day(coach::rated_puzzles(), kind, date).unwrap());
        let positions: HashSet<_> = chosen.map(|it| it.puzzle.exercise.position).collect();
        assert!(positions.len() == 183 && positions.iter().all(|it| it.kind() == kind));
    }
}
