//! Playing Star Checkers.

use bevy::{input::touch::TouchPhase, prelude::*};
use starboard::Figurine;
use starboard_engine::{Level, Reason, Seat};

use crate::driver::{Driver, PHONE, hole};

const AGAINST_NORMAL: &str = "[Level2 \"normal\"]";

fn play_whole_game(choices: &[&str], players: usize, people: usize) -> Driver {
    let mut driver = Driver::new();
    driver.press_all(&[&["Star Checkers"], choices, &["Start"]].concat());
    assert_eq!(
        (driver.game().start().players(), driver.game().people().count()),
        (players, people)
    );
    driver.play_to_the_end(Level::Sharp);
    assert_eq!(driver.game().outcome().unwrap().reason, Reason::PointFilled);
    driver.assert_shows("The far point was filled");
    driver
}

#[test]
fn solitaire_to_the_end() {
    let mut driver = play_whole_game(&["Solo"], 1, 1);
    driver.assert_shows("You win!");
    driver.assert_shows("Red: 10 of 10 home");
}

#[test]
fn two_players_against_the_computer_to_the_end_and_a_rematch() {
    let mut driver = play_whole_game(&[], 2, 1);
    let seed = driver.game().seed;
    driver.press("Rematch");
    driver.assert_shows("Your move");
    assert!(driver.game().moves().is_empty() && driver.game().seed != seed);
    assert_eq!(driver.game().player(Seat::SECOND).level, Some(Level::Normal));
}

#[test]
fn three_players_against_the_computer_to_the_end() {
    play_whole_game(&["3"], 3, 1);
}

#[test]
fn four_friends_to_the_end() {
    play_whole_game(&["4", "Friends on one device"], 4, 4);
}

#[test]
fn six_friends_to_the_end() {
    play_whole_game(&["6", "Friends on one device"], 6, 6);
}

#[test]
fn a_lone_person_is_red_and_starts_whichever_seat_they_chose() {
    let mut driver = Driver::new();
    driver.press("Star Checkers");
    driver.press_nth("Sharp", 0);
    driver.press_nth("Person", 1);
    driver.press("Start");
    assert_eq!(driver.game().people().collect::<Vec<_>>(), [Seat::FIRST]);
    assert_eq!(driver.game().player(Seat::SECOND).level, Some(Level::Sharp));
    assert!(driver.pixel(hole(1)).y > driver.pixel(hole(121)).y);
}

#[test]
fn a_marble_takes_every_hop_of_its_chain() {
    let mut driver = Driver::with_record("[FEN \"48,49,71/60,63 1\"]");
    driver.set_frame_time(10);
    driver.play("48-54");
    for stop in [50, 70, 72, 54] {
        let place = driver.place(hole(stop));
        driver.wait_until("a landing", |driver| {
            let world = driver.app.world_mut();
            let mut marbles = world.query::<(&Figurine, &Transform)>();
            marbles.iter(world).any(|(shown, at)| {
                shown.man.spot == hole(54) && at.translation.distance(place) < 0.5
            })
        });
    }
}

#[test]
fn a_chain_may_stop_midway() {
    let mut driver = Driver::with_record("[FEN \"48,49,71/60,63 1\"]");
    driver.play("48-70");
    driver.assert_shows("48-50-70");
}

#[test]
fn two_moves_within_one_frame_both_count() {
    let mut driver = Driver::with_record("*");
    for number in [4, 15, 112, 103] {
        let pixel = driver.pixel(hole(number));
        driver.click(pixel);
    }
    driver.frames(3);
    assert_eq!(driver.moves(), ["4-15", "112-103"]);
}

#[test]
fn a_marble_can_be_dragged() {
    let mut driver = Driver::with_record("*");
    let (from, to, camera) = (driver.pixel(hole(4)), driver.pixel(hole(15)), driver.camera());
    driver.drag(from, to);
    assert_eq!((driver.moves(), driver.camera()), (vec!["4-15".into()], camera));
    driver.assert_table_matches_game();
}

#[test]
fn a_finger_near_a_hole_takes_the_nearest_legal_one() {
    let mut driver = Driver::in_new_dir(Some("*"), PHONE);
    // Between 15 and 14, but nearer to 14, which the marble cannot reach.
    let between = driver.place(hole(15)).lerp(driver.place(hole(14)), 0.6);
    for pixel in [driver.pixel(hole(7)), driver.project(between)] {
        driver.touch(1, TouchPhase::Started, pixel);
        driver.touch(1, TouchPhase::Ended, pixel);
    }
    assert_eq!(driver.moves(), ["7-15"]);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut driver = Driver::with_record("*");
    driver.tap(hole(7));
    driver.tap(hole(61));
    driver.assert_shows("No step or chain of hops leads from 7 to 61.");
    driver.tap(hole(1));
    driver.assert_shows("That one has nowhere to go.");
    assert!(driver.moves().is_empty());
}

#[test]
fn a_marble_chosen_while_the_computer_thinks_stays_chosen() {
    let mut driver = Driver::with_record(AGAINST_NORMAL);
    driver.set_frame_time(10);
    driver.play("4-15");
    driver.tap(hole(10));
    driver.assert_shows("Blue is thinking");
    driver.wait_for_a_person();
    driver.tap(hole(19));
    assert_eq!(driver.moves()[2], "10-19");
}

#[test]
fn undo_and_redo_go_to_the_persons_own_turn() {
    let mut driver = Driver::with_record("[Players \"3\"][Level2 \"easy\"][Level3 \"sharp\"]");
    driver.play("4-15");
    driver.wait_for_a_person();
    let round = driver.moves();
    driver.press("Undo");
    assert!(driver.moves().is_empty());
    driver.assert_table_matches_game();
    driver.press("Redo");
    assert_eq!((driver.moves(), round.len()), (round, 3));
    driver.press("Undo");
    driver.play("6-19");
    assert_eq!(driver.game().moves().len(), 1);
}

#[test]
fn undo_while_the_computer_thinks_drops_its_reply() {
    let mut driver = Driver::with_record(AGAINST_NORMAL);
    driver.set_frame_time(1);
    driver.play("4-15");
    driver.assert_shows("Blue is thinking");
    driver.press("Undo");
    driver.set_frame_time(250);
    driver.frames(20);
    assert_eq!((driver.active().viewed(), driver.game().moves().len()), (0, 1));
    driver.assert_table_matches_game();
    driver.press("Redo");
    driver.wait_for_a_person();
    assert_eq!(driver.moves().len(), 2);
}

#[test]
fn a_new_game_while_the_computer_thinks_gets_none_of_its_reply() {
    let mut driver = Driver::with_record(AGAINST_NORMAL);
    driver.set_frame_time(1);
    driver.play("4-15");
    driver.assert_shows("Blue is thinking");
    driver.press_all(&["Menu", "New game", "Start"]);
    driver.set_frame_time(250);
    driver.frames(20);
    driver.assert_shows("Your move");
    assert!(driver.game().moves().is_empty());
}

#[test]
fn a_walled_in_player_passes_and_the_table_says_so() {
    let mut driver = Driver::with_record(
        "[FEN \"1,2,3,4,5,6,7,8,9,10/15,16,17,18,19,27,28,29,30,31/32,57,58,59,60,61,62,63,64,65 1\"]",
    );
    driver.assert_shows("Red cannot move, and passes.");
    assert_eq!(driver.moves(), ["pass"]);
}

#[test]
fn the_limit_is_counted_down_and_ends_the_game() {
    let mut driver = Driver::with_record("[FEN \"61,120/50,51 1 396\"]");
    driver.assert_shows("Move 199: 2 left before the limit");
    for mv in ["61-62", "50-49", "62-61", "49-50"] {
        driver.play(mv);
    }
    driver.wait_until("the ending", |driver| driver.shows("See the board"));
    driver.assert_shows("Red wins");
    driver.assert_shows("most marbles home decides");
}

#[test]
fn at_a_larger_table_the_computer_takes_over_and_the_game_can_be_ended() {
    let mut driver = Driver::with_record("[Players \"3\"][Level2 \"easy\"][Level3 \"easy\"]");
    assert!(!driver.shows("End game"));
    driver.press("Menu");
    assert!(!driver.shows("Offer a draw"));
    driver.press_all(&["Resign", "Resign"]);
    driver.wait_until("the stand-in's move", |driver| !driver.moves().is_empty());
    driver.press("End game");
    driver.assert_shows("The game was ended early");
}
