//! Puzzles: served to fit, shown and brought back, and the player's own blunders.

use starboard_engine::{
    Kind, Position,
    coach::{self, Puzzle},
};

use crate::{
    coach::follow_hints,
    driver::{Driver, TODAY, backup_of},
};

fn on_table(driver: &Driver) -> &'static Puzzle {
    let start = driver.game().start();
    coach::puzzles(start.kind()).iter().find(|it| it.exercise.position == *start).unwrap()
}

fn solve(driver: &mut Driver) -> Position {
    let puzzle = on_table(driver);
    for mv in puzzle.solution.iter().step_by(puzzle.exercise.position.players()) {
        driver.wait_for_a_person();
        driver.play(&mv.to_string());
    }
    driver.assert_shows("Solved");
    puzzle.exercise.position
}

#[test]
fn every_theme_can_be_solved_and_stays_solved() {
    let mut driver = Driver::new();
    driver.press_all(&["Puzzles", "Starchess"]);
    for theme in ["Mates", "Forks", "Pins", "Promotions", "Saving draws"] {
        driver.press(theme);
        solve(&mut driver);
        driver.press("Back");
    }
    let mut driver = driver.relaunch(None);
    driver.press_all(&["Puzzles", "Starchess"]);
    driver.assert_shows("Solved: 5");
    assert!(!driver.shows("Rating: 400"));
}

#[test]
fn the_puzzle_of_the_day_follows_the_date_and_can_be_analysed() {
    let mut driver = Driver::new();
    driver.press_all(&["Puzzles", "Puzzle of the day"]);
    let todays =
        coach::puzzle_of_the_day(coach::rated_puzzles(), Kind::Checkers, TODAY.parse().unwrap());
    let first = solve(&mut driver);
    assert_eq!(first, todays.unwrap().puzzle.exercise.position);
    driver.press_all(&["Analyse", "Back"]);
    driver.assert_shows("Solved");
    driver.set_today("2026-12-26");
    driver.press_all(&["Back", "Puzzle of the day"]);
    assert_ne!(*driver.game().start(), first);
}

#[test]
fn a_puzzle_that_was_shown_is_not_solved_and_comes_back() {
    let mut driver = Driver::new();
    driver.press_all(&["Puzzles", "Starchess", "Next for you"]);
    let shown = on_table(&driver);
    assert_eq!(shown, &coach::puzzles(Kind::Chess)[0]);
    follow_hints(&mut driver);
    driver.assert_shows("will come back");
    driver.press("Next");
    assert_ne!(on_table(&driver), shown);

    let mut driver = driver.relaunch(None);
    driver.set_today("2026-12-26");
    driver.press_all(&["Puzzles", "Starchess"]);
    driver.assert_shows("Solved: 0");
    driver.press("Next for you");
    assert_eq!(on_table(&driver), shown);
}

#[test]
fn what_was_solved_in_the_first_release_stays_solved() {
    let (kept, retired) = (coach::puzzles(Kind::Chess)[0].exercise.position, "R5,K8,k10 w");
    let progress = format!("days:{{}},progress:(puzzles:[\"{kept}\",\"{retired}\"])");
    let mut driver = Driver::new();
    driver.paste(&backup_of([""; 0]).replace("days:{}", &progress));
    driver.press_all(&["Back", "Puzzles", "Starchess"]);
    driver.assert_shows("Solved: 2");
    driver.press("Next for you");
    assert_ne!(*driver.game().start(), kept);
}

#[test]
fn a_blunder_that_a_review_finds_comes_back_as_a_puzzle() {
    let mut driver = Driver::with_record("[FEN \"Q7,K8,k10 w\"][Level2 \"easy\"]");
    driver.play("7-13");
    driver.close_the_ending();
    driver.press("Review");
    driver.wait_until("the blunder to be kept", |driver| {
        let mut twin = driver.twin();
        twin.press_all(&["Puzzles", "Starchess"]);
        twin.shows("Your blunders")
    });
    driver.set_today("2026-12-26");
    driver.press_all(&["Menu", "Home", "Puzzles", "Starchess", "Next for you"]);
    driver.assert_shows("You played Q7-13 here");
    driver.play("7-26");
    driver.press("Back");
    assert!(!driver.shows("Your blunders"));
}
