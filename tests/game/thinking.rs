//! What a player does while thinking or waiting: queued moves, arrows and rings.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use starboard::Drawing;
use starboard_engine::lineup::Spot;

use crate::driver::{Driver, PHONE, cell, hole};

/// White has moved, and time stands still before the computer's reply.
fn waiting(record: &str, first: &str) -> Driver {
    let mut driver = Driver::with_record(&format!("[Level2 \"easy\"]{record}"));
    driver.set_frame_time(0);
    driver.play(first);
    driver
}

fn queue(driver: &mut Driver, from: u8, to: u8) {
    driver.tap(cell(from));
    driver.tap(cell(to));
    assert_eq!(driver.moves().len(), 1);
}

fn let_reply(driver: &mut Driver) -> Vec<String> {
    driver.set_frame_time(250);
    driver.wait_until("a reply", |driver| driver.moves().len() >= 2);
    driver.frames(2);
    driver.moves()
}

const SET_OUT: &str = "[Setup \"KNBQR/RQBNK\"][TimeControl \"3000+2\"]";

#[test]
fn a_queued_move_is_played_after_the_reply() {
    let mut driver = waiting(SET_OUT, "5-6");
    queue(&mut driver, 29, 30);
    assert_eq!(let_reply(&mut driver)[2], "29-30");
    driver.wait_for_a_person();
    driver.frames(8);
    assert_eq!(driver.moves().len(), 4);
}

#[test]
fn a_queued_move_that_the_reply_forbids_is_dropped_with_a_word() {
    let mut driver = waiting(SET_OUT, "5-6");
    // A pawn may aim at a capture that is not there yet.
    queue(&mut driver, 23, 30);
    assert_eq!(let_reply(&mut driver).len(), 2);
    driver.assert_shows("The queued move cannot be made now");
}

#[test]
fn a_tap_escape_or_undo_cancels_a_queued_move() {
    let cancels: [fn(&mut Driver); 3] = [
        |driver| driver.tap(cell(19)),
        |driver| driver.hit("Escape"),
        |driver| {
            driver.press("Undo");
            driver.frames(3);
            driver.play("5-6");
        },
    ];
    for cancel in cancels {
        let mut driver = waiting(SET_OUT, "5-6");
        queue(&mut driver, 29, 30);
        cancel(&mut driver);
        assert_eq!(let_reply(&mut driver).len(), 2);
    }
}

fn strokes(driver: &Driver) -> Vec<(Spot, Spot)> {
    driver.app.world().resource::<Drawing>().strokes().collect()
}

fn draw(driver: &mut Driver, from: Spot, to: Spot) {
    for (spot, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
        let pixel = driver.pixel(spot);
        driver.move_mouse(pixel);
        driver.mouse_button(MouseButton::Right, state);
        driver.frames(1);
    }
}

#[test]
fn the_right_button_draws_and_rubs_out_and_a_tap_wipes() {
    let mut driver = Driver::with_record(SET_OUT);
    let view = driver.camera();
    draw(&mut driver, cell(12), cell(14));
    draw(&mut driver, cell(19), cell(19));
    assert_eq!(strokes(&driver), [(cell(12), cell(14)), (cell(19), cell(19))]);
    draw(&mut driver, cell(12), cell(14));
    assert_eq!(strokes(&driver), [(cell(19), cell(19))]);
    assert!(driver.moves().is_empty() && driver.camera() == view);
    driver.tap(cell(25));
    assert_eq!(strokes(&driver), []);
}

#[test]
fn a_finger_draws_while_it_has_the_pen_and_a_move_wipes() {
    let mut driver = Driver::in_new_dir(Some("*"), PHONE);
    driver.press_all(&["Menu", "Draw on the board"]);
    let [from, to] = [hole(4), hole(15)].map(|spot| driver.pixel(spot));
    driver.touch(1, TouchPhase::Started, from);
    driver.touch(1, TouchPhase::Moved, to);
    driver.touch(1, TouchPhase::Ended, to);
    driver.press("Stop drawing");
    assert_eq!((strokes(&driver), driver.moves().len()), (vec![(hole(4), hole(15))], 0));
    driver.type_text("4-15");
    driver.hit("Enter");
    driver.frames(2);
    assert_eq!((strokes(&driver).len(), driver.moves().len()), (0, 1));
}
