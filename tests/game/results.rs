//! Which games count, and as what.

use starboard_engine::{Seat, link::Link, record};

use crate::driver::{Driver, cell};

/// The rows of Results that have any game in them.
fn results(driver: &mut Driver) -> Vec<String> {
    driver.press("Results");
    let is_played = |text: &String| text.contains(" against ") && text.ends_with(['n', 't']);
    driver.texts().into_iter().filter(|it| is_played(it) && !it.ends_with("yet")).collect()
}

#[test]
fn leaving_a_table_of_three_is_a_loss_and_the_rematch_has_its_person() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "3", "Start"]);
    driver.play("4-15");
    driver.press_all(&["Menu", "Resign", "Resign", "End game"]);
    driver.close_the_ending();
    driver.assert_shows("Green and Yellow share the win");
    driver.press("Rematch");
    assert_eq!(driver.game().people().collect::<Vec<_>>(), [Seat::FIRST]);
    driver.open_list();
    driver.assert_shows("You, Normal, Normal. Lost.");
    assert_eq!(results(&mut driver), ["Star Checkers against Normal: 1 lost"]);
}

#[test]
fn the_last_friend_left_has_no_result_against_the_computer() {
    let mut driver = Driver::with_record("[Players \"3\"]");
    for _ in 0..3 {
        driver.press_all(&["Menu", "Resign", "Resign"]);
    }
    driver.press("End game");
    driver.close_the_ending();
    driver.open_list();
    assert_eq!(results(&mut driver), [""; 0]);
}

#[test]
fn a_mate_that_is_undone_and_given_again_is_one_win() {
    // White mates at once from this setup.
    let mut driver = Driver::with_record("[Setup \"QRKBN/QRKBN\"][Level2 \"master\"]");
    for undo in [true, false] {
        driver.play("28-24");
        driver.close_the_ending();
        driver.assert_shows("You win!");
        if undo {
            driver.press("Undo");
        }
    }
    driver.open_list();
    assert!(driver.rows()[0].starts_with("You v Master · practice. Won"));
    assert_eq!(results(&mut driver), ["Starchess against Master: 1 won"]);
}

#[test]
fn undo_after_resigning_takes_back_the_resignation_alone() {
    let mut driver = Driver::with_record("[Level2 \"easy\"] 4-15 112-103");
    driver.press_all(&["Menu", "Resign", "Resign"]);
    driver.close_the_ending();
    driver.press("Undo");
    driver.assert_shows("Your move");
    assert_eq!(driver.relaunch(None).moves(), ["4-15", "112-103"]);
}

#[test]
fn a_mate_that_was_set_up_in_the_editor_beats_nobody() {
    let mut driver = Driver::with_record("[Setup \"QRKBN/QRKBN\"]");
    driver.press_all(&["Menu", "Edit this position", "Master", "Play"]);
    driver.tap(cell(28));
    driver.tap(cell(24));
    driver.close_the_ending();
    driver.open_list();
    assert_eq!(results(&mut driver), [""; 0]);
}

#[test]
fn a_friends_game_is_theirs() {
    let mut driver = Driver::new();
    let game = record::read("[Setup \"QRKBN/QRKBN\"][Level2 \"master\"] 28-24").unwrap();
    driver.paste(&Link::Game(game).address(""));
    assert!(driver.shows("White wins") && !driver.shows("You"));
    driver.open_list();
    assert!(driver.rows()[0].starts_with("White v Master. White won"));
    assert_eq!(results(&mut driver), [""; 0]);
}

#[test]
fn a_name_given_among_friends_is_not_used_against_the_computer() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "Friends on one device", "Red’s name"]);
    driver.type_text("Ann");
    driver.press_all(&["Start", "Menu", "New game", "With the computer", "Start"]);
    assert_eq!(driver.game().player(Seat::FIRST).name, None);
}
