//! Coming back to a game, and storage that misbehaves.

use std::{fs, path::Path};

use bevy_pkv::PkvStore;
use starboard::LinkOpened;
use starboard_engine::Kind;
use tempfile::TempDir;

use crate::driver::{DESKTOP, Driver};

const CHESS: &str = "[Setup \"KNBQR/KNBQR\"]";

fn store(dir: &Path) -> PkvStore {
    PkvStore::new_in_dir_with_filename(dir, "saves.redb")
}

fn dir_with(values: &[(&str, &str)]) -> TempDir {
    let dir = TempDir::new().unwrap();
    let mut store = store(dir.path());
    for (key, value) in values {
        store.set_string(key, value).unwrap();
    }
    dir
}

/// Reads the alert, then shows that a game can be played.
fn dismiss_and_play(driver: &mut Driver, alert: &str) {
    driver.assert_shows(alert);
    driver.press_all(&["OK", "Star Checkers", "Start"]);
    driver.play("4-15");
    driver.wait_for_a_person();
}

#[test]
fn launching_again_goes_straight_back_to_the_game() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "Start"]);
    driver.play("4-15");
    let game = driver.game().clone();
    let mut driver = driver.relaunch(None);
    driver.wait_for_a_person();
    assert_eq!((driver.game().seed, &driver.game().moves()[..1]), (game.seed, game.moves()));
    driver.assert_table_matches_game();
    driver.play("6-19");
}

#[test]
fn an_undo_is_saved_and_can_be_redone_after_a_relaunch() {
    let mut driver = Driver::with_record("4-15 112-103");
    driver.press("Undo");
    let mut driver = driver.relaunch(None);
    assert_eq!(driver.moves(), ["4-15"]);
    driver.press("Redo");
    assert_eq!(driver.moves(), ["4-15", "112-103"]);
}

#[test]
fn each_kind_keeps_its_own_game() {
    let mut driver = Driver::with_record("*");
    driver.play("4-15");
    let mut driver = driver.relaunch(Some(CHESS));
    driver.play("12-14");
    let mut driver = driver.relaunch(None);
    assert_eq!(driver.moves(), ["12-14"]);
    driver.press_all(&["Menu", "Home", "Continue Star Checkers"]);
    assert_eq!(driver.relaunch(None).moves(), ["4-15"]);
}

#[test]
fn a_new_game_asks_before_it_discards_one() {
    let mut driver = Driver::with_record("*");
    driver.play("4-15");
    driver.press_all(&["Menu", "New game", "Start", "Keep it"]);
    assert_eq!(driver.relaunch(None).moves(), ["4-15"]);
}

#[test]
fn an_opened_record_is_saved_beside_the_game_in_progress() {
    let mut driver = Driver::with_record("*");
    driver.play("4-15");
    let mut driver = driver.relaunch(Some("6-19"));
    driver.play("112-103");
    let mut driver = driver.relaunch(Some("7-15"));
    assert_eq!(driver.moves(), ["7-15"]);
    driver.press_all(&["Menu", "Home", "Continue opened game 1"]);
    assert_eq!(driver.moves(), ["6-19", "112-103"]);
    driver.press_all(&["Menu", "Home", "Continue Star Checkers"]);
    assert_eq!(driver.moves(), ["4-15"]);
}

#[test]
fn links_are_saved_at_once_and_ask_only_when_every_slot_is_taken() {
    let mut driver = Driver::new();
    for seed in (1..=13).chain([1]) {
        driver.app.world_mut().write_message(LinkOpened(format!("[Seed \"{seed}\"] 4-15")));
        driver.frames(2);
        assert_eq!(driver.game().seed, seed);
    }
    driver.app.world_mut().write_message(LinkOpened("6-19".into()));
    driver.assert_shows("Discard the game in progress?");
    assert_eq!(driver.relaunch(None).game().seed, 1);
}

#[test]
fn a_finished_game_is_not_resumed() {
    let mut driver = Driver::with_record("[FEN \"R5,K8,k10 w\"]");
    driver.play("8-15");
    let mut driver = driver.relaunch(None);
    assert!(driver.shows("Starboard") && !driver.shows("Continue"));
}

#[test]
fn format_1_opens_and_is_what_is_written() {
    let fixture = include_str!("fixtures/game-v1.ron").trim();
    let dir = dir_with(&[("game.chess", fixture), ("last-played", "(version:1,slot:Chess)")]);
    let mut driver = Driver::launch(dir.path(), None, DESKTOP);
    assert_eq!(
        (driver.game().kind(), driver.game().seed, driver.game().moves().len()),
        (Kind::Chess, 7, 4)
    );
    assert_eq!(driver.moves(), ["12-14", "26-24"]);
    driver.press("Redo");
    drop(driver);
    assert_eq!(
        store(dir.path()).get::<String>("game.chess").unwrap(),
        fixture.replace("viewed:2", "viewed:4")
    );
}

#[test]
fn an_unreadable_save_is_kept_aside_and_the_player_is_told() {
    let dir = TempDir::new().unwrap();
    for (number, bad) in [(1, "(version:1,rec"), (2, "(version:1,record:\"4-61\",viewed:1)")] {
        store(dir.path()).set_string("game.checkers", bad).unwrap();
        dismiss_and_play(
            &mut Driver::launch(dir.path(), None, DESKTOP),
            "A save could not be read",
        );
        assert_eq!(
            fs::read_to_string(dir.path().join(format!("unreadable-{number}-game.checkers.ron")))
                .unwrap(),
            bad
        );
    }
    let mut driver = Driver::launch(dir.path(), None, DESKTOP);
    assert_eq!((driver.moves().len(), driver.shows("could not")), (2, false));
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_player_is_told() {
    let sound = fs::read(dir_with(&[("game.chess", "text")]).path().join("saves.redb")).unwrap();
    for damaged in [&b"not a database"[..], &[7; 9000], &sound[..sound.len() / 2], &sound[..200]] {
        let dir = TempDir::new().unwrap();
        fs::write(dir.path().join("saves.redb"), damaged).unwrap();
        dismiss_and_play(&mut Driver::launch(dir.path(), None, DESKTOP), "kept aside");
        assert!(fs::read(dir.path().join("unreadable-1-saves.redb")).unwrap() == damaged);
        assert_eq!(Driver::launch(dir.path(), None, DESKTOP).moves().len(), 2);
    }
}

#[test]
fn a_save_from_a_newer_release_is_left_untouched() {
    let newer = "(version:2,games:[Hexagonal(moves:[1,2])])";
    let dir = dir_with(&[("game.checkers", newer)]);
    dismiss_and_play(&mut Driver::launch(dir.path(), None, DESKTOP), "newer Starboard");
    assert_eq!(store(dir.path()).get::<String>("game.checkers").unwrap(), newer);
}

#[test]
fn a_second_copy_plays_without_touching_the_saves() {
    let dir = TempDir::new().unwrap();
    let mut first = Driver::launch(dir.path(), Some(CHESS), DESKTOP);
    first.play("12-14");
    dismiss_and_play(
        &mut Driver::launch(dir.path(), None, DESKTOP),
        "Another copy of Starboard is running",
    );
    drop(first);
    assert_eq!(Driver::launch(dir.path(), None, DESKTOP).moves(), ["12-14"]);
}

#[test]
fn storage_that_cannot_be_written_gives_a_notice_and_a_playable_game() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut driver = Driver::launch(&file.path().join("saves"), None, DESKTOP);
    dismiss_and_play(&mut driver, "Saves cannot be kept in");
    driver.press_all(&["Menu", "Home", "Continue Star Checkers"]);
    assert_eq!(driver.moves().len(), 2);
}
