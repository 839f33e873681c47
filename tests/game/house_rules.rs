//! House rules, odds and colours, from choosing them to their results.

use starboard_engine::{Colour, HouseRule, Level, Seat, record};

use crate::driver::{Driver, PHONE, hole};

/// Red needs 103-112, Green 19-20, and Yellow 15-14.
const THREE: &str = "[FEN \"103,113,114,115,116,117,118,119,120,121/19,21,22,23,33,34,35,45,46,56/11,12,13,15,24,25,26,36,37,47 1\"]";

fn house_rules(driver: &Driver) -> Vec<HouseRule> {
    driver.game().start().rules().house_rules().collect()
}

#[test]
fn only_rules_that_fit_are_offered_and_they_are_remembered() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "House rules"]);
    assert!(!driver.shows_exactly("Places") && !driver.shows_exactly("Two teams"));
    driver.press_all(&["Long hops", "Fifteen marbles", "Done", "Start"]);
    driver.play("15-27");
    driver.wait_for_a_person();

    let mut driver = driver.relaunch(None);
    assert_eq!(house_rules(&driver), [HouseRule::LongHops, HouseRule::Fifteen]);
    driver.assert_table_matches_game();
    driver.press_all(&["Menu", "New game", "3", "Start"]);
    assert_eq!(house_rules(&driver), [HouseRule::LongHops]);
    driver.press_all(&["Menu", "New game", "House rules", "Plain game", "Start"]);
    assert_eq!(house_rules(&driver), []);
}

#[test]
fn a_child_with_three_green_marbles_gets_hints_wins_and_is_counted_apart() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "Red: change colour", "Green"]);
    driver.press_nth("Easy", 1);
    driver.press_all(&["House rules", "3 marbles for Green", "Done", "Start"]);
    driver.wait_until("a hint", |driver| driver.shows("Look at the lit marble"));
    driver.play_to_the_end(Level::Sharp);
    driver.assert_shows("You win!");
    driver.press("Rematch");
    assert_eq!(driver.game().colour(Seat::FIRST), Colour::Green);
    driver.assert_shows("Green: 0 of 3 home");
    driver.open_list();
    driver.press("Results");
    driver.assert_shows("Star Checkers with house rules against Easy: 1 won");
    driver.assert_shows("Star Checkers against Easy: not played yet");
}

#[test]
fn friends_play_on_for_places_and_the_win_counts_once() {
    let names = "[Seat1 \"Ann\"][Seat2 \"Bo\"][Seat3 \"Cy\"]";
    let mut driver = Driver::in_new_dir(Some(&format!("{names}{THREE}")), PHONE);
    driver.play("103-112");
    driver.wait_until("the ending", |driver| driver.shows("2nd: Cy, 9 home"));
    driver.frames(2);
    driver.press("Play on for places");
    driver.assert_shows("Ann: 1st");
    driver.play("19-18");
    driver.play("15-16");
    driver.wait_for_a_person();
    assert!(!driver.shows("pass"));

    let mut driver = driver.relaunch(None);
    driver.press("Undo");
    driver.play("15-14");
    driver.wait_until("the ending", |driver| driver.shows("See the board"));
    driver.assert_shows("Every place was settled");
    driver.assert_shows("2nd: Cy");
    driver.assert_shows("3rd: Bo");
    driver.press_all(&["Home", "Games", "Results"]);
    driver.assert_shows("Friends, Ann: 1 won");
    driver.assert_shows("Friends, Bo: 1 lost");
    assert!(!driver.shows("Friends with house rules"));
}

#[test]
fn one_person_plays_a_whole_side_and_resigns_it_at_once() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "4", "House rules", "Two teams", "Done"]);
    driver.press_all(&["One player for each side", "Start"]);
    driver.assert_shows("Red, with Blue: 0 of 10 home");
    driver.play("4-15");
    driver.wait_for_a_person();
    driver.assert_shows("Your move, as Blue");
    driver.press_all(&["Menu", "Resign", "Resign", "End game"]);
    driver.close_the_ending();
    driver.assert_shows("White and Yellow win");
    driver.open_list();
    driver.assert_shows("You v Normal. Lost. House rules");
}

#[test]
fn a_marble_is_told_why_it_may_not_rest_in_a_point() {
    let mut driver = Driver::with_record("[HouseRules \"no-resting\"][FEN \"27/121 1\"]");
    driver.tap(hole(27));
    driver.tap(hole(26));
    driver.assert_shows("may cross but not stop in");
}

#[test]
fn the_editor_gives_a_short_army_its_head_start() {
    let mut driver = Driver::with_record("[FEN \"103,120,121/61 1\"]");
    driver.press_all(&["Menu", "Edit this position"]);
    driver.assert_shows("Head start is on");
    driver.press("Play");
    driver.play("103-112");
    driver.assert_shows("You win!");
}

#[test]
fn only_saves_with_house_rules_take_the_newer_format() {
    let mut driver = Driver::with_record("*");
    driver.play("4-15");
    driver.open_list();
    assert!(driver.export().starts_with("(version:1,"));
    driver.paste("[HouseRules \"long-hops\"][Colours \"Violet Red\"] 4-15");
    driver.play("112-103");
    let (game, link) = (driver.game().clone(), driver.share());
    driver.open_list();
    let export = driver.export();
    assert!(export.starts_with("(version:2,"));

    let mut other = Driver::new();
    other.paste(&export);
    other.assert_shows("2 new games");
    other.paste(&link);
    assert_eq!(record::write(other.game()), record::write(&game));
}
