//! Playing with no pointer at all.

use starboard_engine::{Level, computer, lineup::Spot};

use crate::driver::{Driver, hole};

/// Presses Space until the cursor is on `spot`, and then Enter.
fn cycle_until(driver: &mut Driver, spot: Spot) {
    for _ in 0..40 {
        if driver.cursor() == Some(spot) {
            return driver.hit("Enter");
        }
        driver.hit("Space");
    }
    panic!("the cursor never came to {spot:?}");
}

#[test]
fn a_whole_race_is_played_from_the_home_screen_with_the_cursor() {
    let mut driver = Driver::new();
    for control in ["Star Checkers", "Solo", "Start"] {
        driver.tab_to(control);
    }
    while driver.game().outcome().is_none() {
        let mv = computer::choose(driver.game(), Level::Sharp).unwrap();
        let route = driver.active().position().route(mv).unwrap();
        cycle_until(&mut driver, route.from);
        cycle_until(&mut driver, route.to);
        assert_eq!(driver.game().moves().last(), Some(&mv));
    }
    driver.wait_until("the ending", |driver| {
        driver.shows("You win!") && driver.shows("See the board")
    });
    driver.tab_to("Home");
    driver.assert_shows("Two games on a six-pointed star");
}

#[test]
fn a_whole_game_of_starchess_is_typed_against_the_computer() {
    let mut driver = Driver::new();
    for control in ["Starchess", "Place by hand", "Start"] {
        driver.tab_to(control);
    }
    while driver.game().outcome().is_none() {
        let (mv, made) =
            (computer::choose(driver.game(), Level::Sharp).unwrap(), driver.moves().len());
        driver.type_text(&driver.active().position().describe(mv).to_lowercase());
        driver.hit("Enter");
        assert_eq!(driver.game().moves().get(made), Some(&mv));
        driver.wait_for_a_person();
    }
    driver.wait_until("the ending", |driver| driver.shows("See the board"));
}

#[test]
fn the_arrows_keep_to_a_line_and_escape_puts_a_marble_down() {
    let mut driver = Driver::with_record("*");
    driver.hit("ArrowUp");
    assert_eq!(driver.cursor(), Some(hole(7)));
    driver.hit("ArrowRight ArrowUp ArrowUp ArrowUp ArrowUp");
    assert_eq!(driver.cursor(), Some(hole(51)));
    driver.hit("ArrowDown ArrowDown ArrowDown ArrowDown Enter Escape");
    assert!(!driver.shows("Back to the game"));
    driver.hit("Enter ArrowUp ArrowRight Enter");
    assert_eq!(driver.moves(), ["8-17"]);
}

#[test]
fn keys_paste_list_the_shortcuts_and_choose_a_promotion() {
    let mut driver = Driver::with_record("[FEN \"k10,K21,P26 w\"]");
    driver.hit_with_command("v");
    assert_eq!(driver.sent(), starboard::Outgoing::Paste);
    driver.hit("F1");
    driver.assert_shows("Type a move");
    driver.hit("Escape");
    cycle_until(&mut driver, crate::driver::cell(26));
    cycle_until(&mut driver, crate::driver::cell(27));
    driver.tab_to("Knight");
    assert_eq!(driver.moves(), ["26-27=N"]);
}
