//! Panels, keys and the camera.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use starboard::TypedMove;
use starboard_engine::{checkers::Hole, chess::Cell, lineup::Spot};

use crate::driver::{DESKTOP, Driver, PHONE, hole};

const WINDOWS: [UVec2; 6] = [
    DESKTOP,
    PHONE,
    UVec2::new(360, 640),
    UVec2::new(844, 390),
    UVec2::new(700, 700),
    UVec2::new(2560, 800),
];

#[test]
fn the_board_and_every_control_fit_any_window() {
    let holes: Vec<_> = Hole::all().map(Spot::Hole).collect();
    let cells: Vec<_> = Cell::all().map(Spot::Cell).collect();
    for size in WINDOWS {
        for (record, spots) in [("[Players \"6\"]", &holes), ("[Game \"Starchess\"]", &cells)] {
            let mut driver = Driver::in_new_dir(Some(record), size);
            let window = Rect::from_corners(Vec2::ZERO, size.as_vec2());
            let panel =
                driver.controls().iter().fold(Rect::EMPTY, |panel, (_, rect)| panel.union(*rect));
            assert_eq!(window.union(panel), window, "{record} at {size}");
            let board = spots
                .iter()
                .fold(Rect::EMPTY, |board, &spot| board.union_point(driver.pixel(spot)));
            assert_eq!(window.union(board), window, "{record} at {size}");
            assert!(board.intersect(panel).is_empty(), "{record} at {size}");
            assert!(
                (board.size() / window.size()).max_element() > 0.35,
                "{record} at {size}: {board:?}"
            );
        }
    }
}

#[test]
fn a_game_can_be_started_in_any_window() {
    for size in WINDOWS {
        let mut driver = Driver::in_new_dir(None, size);
        driver.press_all(&["Star Checkers", "6", "Start"]);
        driver.play("4-15");
    }
}

#[test]
fn the_ending_card_fits_any_window() {
    for size in WINDOWS {
        let mut driver = Driver::in_new_dir(Some("[FEN \"61/62/63 3 599\"]"), size);
        driver.play("63-64");
        driver.wait_until("the ending", |driver| driver.shows("See the board"));
        driver.assert_shows("Red, Green and Yellow share the win");
        let window = Rect::from_corners(Vec2::ZERO, size.as_vec2());
        assert_eq!(window.union(driver.bounds("See the board", 0)), window, "{size}");
    }
}

#[test]
fn a_click_counts_however_long_the_frames_between_press_and_release() {
    let mut driver = Driver::new();
    let button = driver.control("Starchess", 0);
    driver.set_frame_time(2_000);
    driver.move_mouse(button);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        driver.mouse_button(MouseButton::Left, state);
        driver.frames(1);
    }
    driver.assert_shows("Place by hand");
}

#[test]
fn dragging_the_table_orbits_and_the_view_can_be_reset() {
    let mut driver = Driver::with_record("*");
    let (camera, centre) = (driver.camera(), driver.pixel(hole(61)));
    driver.drag(centre, centre + Vec2::new(150.0, -40.0));
    driver.frames(8);
    assert!(driver.camera().rotation.angle_between(camera.rotation) > 0.5);
    driver.play("4-15");
    driver.press("Reset view");
    driver.wait_until("the first view", |driver| driver.camera() == camera);
}

#[test]
fn two_fingers_zoom_and_make_no_move() {
    let mut driver = Driver::in_new_dir(Some("*"), PHONE);
    let distance = driver.camera().translation.length();
    let (from, to) = (driver.pixel(hole(4)), driver.pixel(hole(15)));
    let spread = to + (to - from);
    driver.touch(1, TouchPhase::Started, from);
    driver.touch(2, TouchPhase::Started, to);
    driver.touch(2, TouchPhase::Moved, spread);
    driver.touch(1, TouchPhase::Ended, from);
    driver.touch(2, TouchPhase::Ended, spread);
    driver.frames(8);
    assert!(driver.camera().translation.length() < distance * 0.6);
    assert!(driver.moves().is_empty());
}

#[test]
fn nothing_falls_through_a_panel_or_a_dialog() {
    let mut driver = Driver::with_record("*");
    let (camera, on_panel) = (driver.camera(), driver.control("Red to move", 0));
    driver.drag(on_panel, on_panel - Vec2::X * 500.0);
    assert_eq!(driver.camera(), camera);

    driver.tap(hole(4));
    driver.press("Menu");
    driver.tap(hole(15));
    driver.frames(3);
    assert!(driver.moves().is_empty());
}

#[test]
fn the_home_screens_table_takes_no_moves() {
    let mut driver = Driver::new();
    let before = driver.game().clone();
    let route = before.position().routes().remove(0);
    driver.tap(route.from);
    driver.tap(route.to);
    assert_eq!(*driver.game(), before);
}

#[test]
fn tapping_a_move_in_the_list_shows_the_table_after_it() {
    let mut driver = Driver::with_record("[Level2 \"easy\"] 7-15 112-103 15-27 103-90");
    driver.press("7-15");
    driver.frames(10);
    assert_eq!((driver.active().viewed(), driver.game().moves().len()), (1, 4));
    driver.assert_table_matches_game();
}

#[test]
fn keys_undo_redo_and_open_the_menu() {
    let mut driver = Driver::with_record("4-15 112-103");
    driver.hit_with_command("z");
    assert_eq!(driver.moves().len(), 1);
    driver.hit_with_command("y");
    assert_eq!(driver.moves().len(), 2);
    for is_open in [true, false] {
        driver.hit("Escape");
        driver.frames(2);
        assert_eq!(driver.shows("Back to the game"), is_open);
    }
}

#[test]
fn a_typed_move_is_played_or_refused_with_its_cause() {
    let mut driver = Driver::with_record("[Level2 \"easy\"]");
    driver.set_frame_time(1);
    for (text, answer) in [
        ("4-61", "No step or chain"),
        ("4 – 15", "Blue is thinking"),
        ("6-19", "It is not your turn"),
    ] {
        driver.app.world_mut().write_message(TypedMove(text.into()));
        driver.assert_shows(answer);
    }
    assert_eq!(driver.moves(), ["4-15"]);
}

#[test]
fn help_covers_both_games_and_the_five_tips() {
    let mut driver = Driver::with_record("*");
    driver.press_all(&["Menu", "How to play"]);
    for tip in ["1. Build a ladder", "2. Borrow", "3. Look", "4. Bring", "5. Fill", "Halma"] {
        driver.assert_shows(tip);
    }
    driver.press("Starchess");
    for topic in ["László Polgár", "Limping pawn", "Dead pawn cells", "Mummies"] {
        driver.assert_shows(topic);
    }
    driver.press("Close");
    assert!(!driver.shows("Mummies"));
}

#[test]
fn a_table_at_rest_asks_for_no_more_frames() {
    let mut driver = Driver::with_record("[Level2 \"easy\"]");
    driver.wait_for_the_picture();
    driver.play("4-15");
    driver.wait_for_a_person();
    driver.frames(30);
    driver.assert_at_rest();
}

#[test]
fn the_panels_shrink_to_fit_a_small_window_and_outlast_a_minimised_one() {
    let mut driver = Driver::new();
    driver.press("Daily Opening");
    for size in [UVec2::new(87, 98), UVec2::ZERO, UVec2::new(200, 300)] {
        driver.resize(size, 1.0);
        driver.frames(4);
    }
    let window = Rect::new(0.0, 0.0, 200.0, 300.0);
    for label in ["The day before", "Play", "Back"] {
        let bounds = driver.bounds(label, 0);
        assert_eq!(bounds.intersect(window), bounds, "{label}");
    }
}
