//! One game on two devices.

use starboard_engine::{link::Link, record};

use crate::driver::Driver;

fn friends() -> [Driver; 2] {
    let mut first = Driver::new();
    first.press_all(&["Star Checkers", "Friends on one device", "Start"]);
    first.play("4-15");
    [first, Driver::new()]
}

#[test]
fn opening_a_link_again_keeps_the_reply() {
    let [mut first, _] = friends();
    let old = Link::Game(record::read("[Seed \"9\"] 4-15").unwrap()).address("");
    for link in [first.share(), old, "https://example.org/#record=4-15".into()] {
        let mut second = Driver::new();
        second.paste(&link);
        second.play("112-103");
        second.paste(&link);
        second.assert_shows("This game has gone on since");
        assert_eq!(second.moves(), ["4-15", "112-103"]);
        second.open_list();
        assert_eq!(second.rows().len(), 1);
    }
}

#[test]
fn trying_a_move_for_the_friend_splits_nothing() {
    for is_undone in [true, false] {
        let [mut first, mut second] = friends();
        second.paste(&first.share());
        second.play("112-103");
        first.play("113-104");
        if is_undone {
            first.press("Undo");
        }
        first.paste(&second.share());
        assert_eq!(first.moves(), ["4-15", "112-103"]);
        first.open_list();
        assert_eq!(first.rows().len(), 1);
    }
}

#[test]
fn an_export_taken_back_brings_its_game_up_to_date() {
    let [mut first, mut second] = friends();
    first.open_list();
    second.paste(&first.export());
    second.press_all(&["Back", "Continue Star Checkers"]);
    second.play("112-103");
    second.open_list();
    first.paste(&second.export());
    first.assert_shows("0 new games. 1 game brought up to date");
    assert_eq!(first.rows().len(), 1);
    first.press_all(&["Back", "Continue Star Checkers"]);
    assert_eq!(first.moves(), ["4-15", "112-103"]);
}

#[test]
fn copies_that_have_gone_different_ways_are_both_kept_and_count_once() {
    let ending = |mv| format!("[Level2 \"easy\"][GameId \"7\"] {mv} 1-0");
    let mut driver = Driver::new();
    for mv in ["4-15", "6-19", "6-19"] {
        driver.paste(&crate::driver::backup_of([ending(mv)]));
    }
    assert_eq!(driver.rows().len(), 2);
    driver.press("Results");
    driver.assert_shows("Star Checkers against Easy: 1 won");
}
