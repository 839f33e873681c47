//! Clocks, and what may happen while they run.

use std::time::Duration;

use starboard_engine::Seat;

use crate::driver::Driver;

const TIMED: &str = "[Setup \"KNBQR/RQBNK\"][TimeControl \"180+2\"]";

fn left(driver: &Driver) -> [Duration; 2] {
    [Seat::FIRST, Seat::SECOND].map(|seat| driver.game().clocks.unwrap().left(seat))
}

#[test]
fn moving_and_undoing_gains_nothing() {
    let mut driver = Driver::with_record(TIMED);
    driver.set_frame_time(0);
    for _ in 0..2 {
        driver.play("12-14");
        driver.frames(1);
        driver.press("Undo");
    }
    assert_eq!(left(&driver), [Duration::from_secs(180); 2]);
}

#[test]
fn looking_back_is_no_pause_and_takes_no_move() {
    let mut driver = Driver::with_record(&format!("{TIMED} 12-14 26-24 5-6"));
    driver.press("26-24");
    let before = left(&driver);
    driver.assert_shows("Looking back");
    assert!(left(&driver)[1] < before[1] && left(&driver)[0] == before[0]);
    driver.type_text("5-7");
    driver.hit("Enter");
    driver.assert_shows("You are looking back");
    driver.press_all(&["Return", "26-24", "Undo to here"]);
    driver.play("5-7");
    assert_eq!(driver.game().moves().len(), 3);
}

#[test]
fn no_clock_runs_behind_the_settings_or_the_help() {
    let mut driver = Driver::with_record(&format!("{TIMED} 12-14"));
    for (open, close) in [("Settings", "Done"), ("How to play", "Close")] {
        driver.press_all(&["Menu", open]);
        let before = left(&driver);
        driver.frames(100);
        assert_eq!(left(&driver), before);
        driver.press(close);
        let spent = before[1] - left(&driver)[1];
        assert!(!spent.is_zero() && spent < Duration::from_secs(2), "{spent:?}");
    }
}

#[test]
fn a_question_goes_when_the_flag_falls() {
    for (item, question) in [("Offer a draw", "offers a draw"), ("Resign", "Resign as")] {
        let mut driver = Driver::with_record(&format!("{TIMED}[Clocks \"9000 9000\"] 12-14"));
        driver.press_all(&["Menu", item]);
        driver.assert_shows(question);
        driver.wait_until("the ending", |driver| driver.shows("See the board"));
        assert!(driver.shows("Black ran out of time") && !driver.shows(question));
    }
}

#[test]
fn in_a_game_by_message_each_clock_runs_on_its_own_screen() {
    let (mut white, mut black) = (Driver::with_record(TIMED), Driver::new());
    white.play("12-14");
    let link = white.share();
    let mut white = white.relaunch(None);
    black.paste(&link);
    let before = [left(&white), left(&black)];
    white.frames(20);
    black.frames(20);
    assert!(left(&white) == before[0] && left(&black)[1] < before[1][1]);
    white.assert_shows("waiting for their link");

    black.play("26-24");
    let before = left(&black);
    black.frames(20);
    assert_eq!(left(&black), before);
    white.paste(&black.share());
    assert!(left(&white)[0] < before[0]);
}
