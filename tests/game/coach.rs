//! Lessons, hints, review, solitaire and the editor.

use std::collections::HashSet;

use bevy::prelude::*;
use starboard_engine::{Kind, Level, computer, link::Link};

use crate::driver::{Driver, PHONE, backup_of, cell, hole};

/// The words of the caption that begins with `start`, after it.
pub fn caption(driver: &mut Driver, start: &str) -> String {
    let find = |driver: &mut Driver| {
        driver.texts().iter().find_map(|it| it.strip_prefix(start).map(str::to_owned))
    };
    driver.wait_until(start, |driver| find(driver).is_some());
    find(driver).unwrap()
}

/// Plays what the hints say until the exercise is solved.
pub fn follow_hints(driver: &mut Driver) {
    while !driver.shows_exactly("Next") && !driver.shows_exactly("Finish") {
        driver.hit("h h");
        let mv = caption(driver, "Play ");
        driver.play(mv.trim_end_matches('.'));
        driver.frames(6);
    }
}

fn take_every_lesson(kind: Kind, first: &str, count: usize) {
    let mut driver = Driver::in_new_dir(None, PHONE);
    driver.press_all(&["Learn", kind.title(), first]);
    loop {
        follow_hints(&mut driver);
        if driver.shows_exactly("Finish") {
            break driver.press("Finish");
        }
        driver.press("Next");
    }
    let mut driver = driver.relaunch(None);
    driver.press_all(&["Learn", kind.title()]);
    assert_eq!(driver.texts().iter().filter(|text| text.ends_with(", done")).count(), count);
    driver.press_all(&["Back", kind.title(), "Start"]);
    assert!(!driver.shows("Take the lessons"));
}

#[test]
fn every_star_checkers_lesson_is_played_to_its_end() {
    take_every_lesson(Kind::Checkers, "1. Step", 12);
}

#[test]
fn every_starchess_lesson_is_played_to_its_end() {
    take_every_lesson(Kind::Chess, "1. Directions, and the king", 16);
}

#[test]
fn a_first_game_offers_the_lessons_and_a_wrong_try_is_explained_and_taken_back() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "Start", "New to it? Take the lessons"]);
    driver.play("41-40");
    driver.assert_shows("that hole is no nearer the top");
    driver.wait_until("the move taken back", |driver| driver.moves().is_empty());
    driver.play("41-52");
    driver.assert_shows("That is a step");
    driver.press_all(&["Back", "Starchess", "10. Stalemate"]);
    driver.play("7-13");
    driver.assert_shows("That is stalemate");
    assert!(!driver.shows("See the board"));
    driver.press_all(&["Back", "Back", "Continue Star Checkers"]);
    driver.play("4-15");
}

#[test]
fn a_hint_names_the_man_and_then_the_move_with_its_reason() {
    let mut driver = Driver::with_record("[FEN \"K4,P5+,p9+,k10,R17,q20,n34 w\"]");
    driver.press("Hint");
    assert_eq!(caption(&mut driver, "Look at "), "your rook on 17.");
    driver.press("Show");
    assert_eq!(caption(&mut driver, "Play "), "R17x20. It wins the queen.");
}

#[test]
fn the_daily_try_that_counts_gets_no_hint() {
    let mut driver = Driver::new();
    driver.press_all(&["Daily Opening", "Play"]);
    driver.hit("h h");
    assert!(!driver.shows("Hint") && !driver.shows("Thinking") && !driver.shows("Look at"));
    driver.press("Menu");
    assert!(!driver.shows("Review") && !driver.shows("Edit this position"));
}

#[test]
fn a_review_can_be_cancelled_and_leads_back_to_its_turning_point() {
    let mut driver = Driver::with_record("[FEN \"Q7,K8,k10 w\"] 7-6 10-16 6-7 16-10 7-13");
    driver.press("Review");
    driver.wait_until("the turning points", |driver| driver.shows("TURNING POINTS"));
    driver.frames(2);
    driver.press("3. White");
    driver.assert_shows("Blunder");
    driver.assert_shows("It is checkmate");
    driver.press("Try again from here");
    assert_eq!(driver.game().moves().len(), 4);
    driver.play("7-26");

    let mut long = starboard_engine::record::read("[Players \"6\"]").unwrap();
    while let Some(mv) = computer::choose(&long, Level::Easy) {
        long.play(mv).unwrap();
    }
    driver.paste(&starboard_engine::record::write(&long));
    driver.press_all(&["Review", "Cancel"]);
    let judged = caption(&mut driver, "Judged ");
    driver.frames(20);
    assert_eq!(caption(&mut driver, "Judged "), judged);
    driver.press("Go on");
    driver.wait_until("more progress", |driver| caption(driver, "Judged ") != judged);
}

#[test]
fn a_review_in_mid_game_leads_back_to_the_game() {
    let mut driver = Driver::with_record("4-15");
    driver.play("112-103");
    driver.type_text("6");
    driver.press_all(&["Menu", "Review the game", "Back"]);
    assert!(!driver.shows("Enter plays it"));
    driver.play("6-19");
    assert_eq!(driver.moves(), ["4-15", "112-103", "6-19"]);
}

#[test]
fn solitaire_is_set_against_the_best_so_far_and_the_minimum() {
    let mut driver = Driver::new();
    driver.press_all(&["Learn", "Solitaire"]);
    driver.play_to_the_end(Level::Sharp);
    let line = format!("Your best is {} moves. The proved minimum is 27.", driver.moves().len());
    driver.assert_shows(&line);
    driver.press_all(&["Home", "Games", "Transfer", "Export all saves"]);
    let starboard::Outgoing::SaveFile { text, .. } = driver.sent() else { panic!("no file") };

    let mut other = Driver::new();
    other.paste(&text);
    other.press_all(&["Back", "Learn", "Solitaire"]);
    other.play_to_the_end(Level::Normal);
    other.assert_shows(&line);
}

#[test]
fn the_editor_says_what_is_illegal_and_then_shares_analyses_and_plays() {
    let mut driver = Driver::new();
    driver.press_all(&["Learn", "Starchess", "Position editor", "Clear the board"]);
    let put = |driver: &mut Driver, man: &str, number: u8, fault: &str| {
        driver.press(man);
        driver.tap(cell(number));
        driver.assert_shows(fault);
    };
    put(&mut driver, "White king", 8, "Black has 0 kings");
    put(&mut driver, "Black king", 10, "The game would be over already");
    put(&mut driver, "White pawn", 21, "The pawn on 21 stands on its promotion rank");
    put(&mut driver, "White pawn", 21, "The game would be over already");
    driver.press("White rook");
    driver.type_text("5");
    driver.hit("Enter");
    driver.press_all(&["Share", "Copy the code"]);
    let Some(Ok(Link::Game(shared))) = Link::find(&driver.copied()) else { panic!("no link") };
    assert_eq!(shared.start().to_string(), "R5,K8,k10 w");
    driver.press("Analyse");
    driver.wait_until("the lines", |driver| driver.shows("K8-15#: Mates in 1"));
    driver.press("Back");
    assert_eq!(driver.active().men().len(), 3);
    driver.press("Analyse");

    driver.press_all(&["Menu", "Home", "Learn", "Position editor"]);
    driver.tap(hole(61));
    driver.assert_shows("Red has 11 marbles");
    driver.tap(hole(1));
    driver.frames(2);
    driver.press("Play");
    driver.play("61-71");
    driver.wait_for_a_person();
    driver.assert_table_matches_game();
}

#[test]
fn a_review_cancelled_at_once_passes_no_verdict() {
    let mut driver = Driver::with_record("[Level2 \"master\"] 4-15 112-103");
    driver.press("Menu");
    let review = driver.control("Review the game", 0);
    driver.move_mouse(review);
    driver.frames(1);
    driver.click(review);
    driver.wait_until("the review", |driver| driver.buttons().iter().any(|it| it.0 == "Cancel"));
    driver.press("Cancel");
    // A quick machine may have judged both moves by then.
    assert_eq!(driver.shows("no move gave much away"), !driver.shows("Judged "));
}

#[test]
fn the_editor_keeps_the_house_rule_and_the_pieces_in_hand_and_asks_before_discarding() {
    let mut driver = Driver::with_record("[DeadPawns \"active\"] Q@17 K@21");
    let shared = |driver: &mut Driver| {
        driver.press_all(&["Share", "Copy the code"]);
        let Some(Ok(Link::Game(game))) = Link::find(&driver.copied()) else { panic!("no link") };
        *game.start()
    };
    let placing = *driver.active().position();
    driver.press_all(&["Menu", "Edit this position"]);
    assert_eq!(shared(&mut driver), placing);
    driver.press("Starting position");
    assert_eq!(shared(&mut driver).rules(), placing.rules());
    driver.tap(cell(19));
    driver.press_all(&["Back", "Keep editing"]);
    assert_eq!(driver.active().men().len(), 21);
    driver.press_all(&["Back", "Discard"]);
    assert_eq!(*driver.active().position(), placing);
    driver.play("K@4");
}

#[test]
fn a_tap_in_the_editor_leaves_the_other_men_standing() {
    let entities = |driver: &mut Driver| -> HashSet<Entity> {
        let world = driver.app.world_mut();
        world.query_filtered::<Entity, With<Mesh3d>>().iter(world).collect()
    };
    let mut driver = Driver::new();
    driver.press_all(&["Learn", "Position editor"]);
    let before = entities(&mut driver);
    driver.tap(hole(61));
    driver.assert_table_matches_game();
    assert!(entities(&mut driver).is_superset(&before));
}

#[test]
fn lessons_that_were_saved_by_title_stay_done() {
    let titles = r#"["checkers/Winning past a parked marble","chess/Pawns, and limping pawns"]"#;
    let mut driver = Driver::new();
    driver.paste(
        &backup_of([""; 0]).replace("days:{}", &format!("days:{{}},progress:(lessons:{titles})")),
    );
    let mut driver = driver.relaunch(None);
    driver.press("Learn");
    driver.assert_shows("5. Winning past a parked marble, done");
    driver.press("Starchess");
    driver.assert_shows("6. Pawns, and limping pawns, done");
}

#[test]
fn the_view_stays_where_it_is_while_a_position_is_edited() {
    let mut driver = Driver::new();
    driver.press_all(&["Learn", "Position editor"]);
    driver.hit("V");
    driver.frames(20);
    let from_above = driver.camera();
    driver.tap(hole(61));
    driver.frames(20);
    driver.assert_shows("Red has 11 marbles");
    assert_eq!(driver.camera(), from_above);
    driver.assert_shows("Reset view");
}

#[test]
fn the_editor_drags_erases_and_takes_a_pasted_position_and_a_house_rule() {
    let mut driver = Driver::new();
    driver.press_all(&["Learn", "Starchess", "Position editor"]);
    driver.paste("K4,P5+,P12+,R17,q20,k34 w");
    let [from, to] = [20, 19].map(|number| driver.pixel(cell(number)));
    driver.drag(from, to);
    driver.press("Erase");
    driver.tap(cell(17));
    driver.press("Double step");
    driver.tap(cell(5));
    driver.tab_to("Active dead pawns");
    driver.assert_table_matches_game();
    driver.press_all(&["Share", "Copy the record"]);
    assert!(driver.copied().contains("[DeadPawns \"active\"]\n[FEN \"K4,P5,P12+,q19,k34 w\"]"));
}
