//! Coming back to a game, and storage that misbehaves.

use std::{collections::BTreeMap, fs, path::Path};

use bevy_pkv::PkvStore;
use starboard_engine::Kind;
use tempfile::TempDir;

use crate::driver::{DESKTOP, Driver};

const CHESS: &str = "[Setup \"KNBQR/KNBQR\"]";
const ONE_GAME: &str = "(version:1,value:(count:1,recent:[Listed(1)],resume:true))";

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
fn an_opened_record_is_saved_beside_the_game_in_progress() {
    let mut driver = Driver::with_record("*");
    driver.play("4-15");
    let mut driver = driver.relaunch(Some("6-19"));
    driver.play("112-103");
    let mut driver = driver.relaunch(Some("7-15"));
    assert_eq!(driver.moves(), ["7-15"]);
    driver.press_all(&["Menu", "Home", "Continue Star Checkers"]);
    assert_eq!(driver.moves(), ["6-19", "112-103"]);
    driver.press_all(&["Menu", "Home"]);
    driver.press_nth("Continue Star Checkers", 1);
    assert_eq!(driver.moves(), ["4-15"]);
}

#[test]
fn a_link_is_saved_at_once() {
    let mut driver = Driver::new();
    driver.paste("https://example.org/#record=4-15");
    assert_eq!(driver.relaunch(None).moves(), ["4-15"]);
}

#[test]
fn a_finished_game_is_not_resumed() {
    let mut driver = Driver::with_record("[FEN \"R5,K8,k10 w\"]");
    driver.play("8-15");
    let mut driver = driver.relaunch(None);
    assert!(driver.shows("Starboard") && !driver.shows("Continue"));
}

#[test]
fn format_1_opens_whole_and_is_what_is_written() {
    let fixture: BTreeMap<String, String> =
        ron::from_str(include_str!("fixtures/store-v1.ron")).unwrap();
    let dir = dir_with(&fixture.iter().map(|(key, value)| (&**key, &**value)).collect::<Vec<_>>());
    let mut driver = Driver::launch(dir.path(), None, DESKTOP);
    assert_eq!(
        (driver.game().kind(), driver.game().seed, driver.game().moves().len()),
        (Kind::Chess, 7, 4)
    );
    assert_eq!(driver.moves(), ["12-14", "26-24"]);
    driver.press("Redo");
    assert_holds_the_fixture(&mut driver);
    drop(driver);
    let written = store(dir.path()).get::<String>("game.2").unwrap();
    assert_eq!(written, fixture["game.2"].replace("viewed:2", "viewed:4"));
}

#[test]
fn a_backup_in_format_1_opens_whole() {
    let mut driver = Driver::new();
    driver.paste(include_str!("fixtures/backup-v1.ron"));
    driver.press_all(&["Back", "Continue Starchess"]);
    assert_eq!(driver.moves(), ["12-14", "26-24"]);
    assert_holds_the_fixture(&mut driver);
}

fn assert_holds_the_fixture(driver: &mut Driver) {
    driver.press_all(&["Menu", "Home", "Settings"]);
    assert!(
        driver.is_chosen("Maple") && driver.is_chosen("Fast") && driver.is_chosen("Hole numbers")
    );
    driver.press_all(&["Done", "Games"]);
    driver.assert_shows("You v Sharp. Lost. Star Checkers · 24 Dec 2026");
    driver.press_all(&["Back", "Daily Opening"]);
    for text in ["You: gave up", "Ann: gave up", "Played: 1"] {
        driver.assert_shows(text);
    }
}

#[test]
fn starting_and_moving_read_no_game_but_the_recent_ones() {
    let dir = TempDir::new().unwrap();
    let mut values = store(dir.path());
    // Reading any of these would raise a notice.
    for number in 1..=200 {
        values.set_string(format!("game.{number}"), "unreadable").unwrap();
    }
    values.set_string("games", "(version:1,value:(count:200,recent:[],resume:false))").unwrap();
    drop(values);
    let mut driver = Driver::launch(dir.path(), None, DESKTOP);
    driver.press_all(&["Star Checkers", "Start"]);
    driver.play("4-15");
    assert!(!driver.shows("could not"));
    drop(driver);
    assert!(store(dir.path()).get::<String>("game.201").unwrap().contains("1. 4-15"));
}

#[test]
fn a_game_that_the_index_missed_is_found_and_not_written_over() {
    let game = "(version:1,value:(record:\"[Seat1 \\\"Ann\\\"] 6-19\",viewed:1,nearest:0))";
    let dir = dir_with(&[("game.1", game)]);
    let mut driver = Driver::launch(dir.path(), Some("*"), DESKTOP);
    driver.play("4-15");
    driver.press_all(&["Menu", "Home", "Games"]);
    assert!(driver.shows("Ann v Blue") && driver.shows("Red v Blue"));
}

#[test]
fn a_damaged_index_hides_no_game_behind_a_deleted_one() {
    let game = "(version:1,value:(record:\"6-19\",viewed:1,nearest:0))";
    for index in ["(version:1,val", ONE_GAME] {
        let dir =
            dir_with(&[("games", index), ("game.1", game), ("game.3", game), ("game.40", game)]);
        let mut driver = Driver::launch(dir.path(), Some("[Seed \"1\"]"), DESKTOP);
        driver.app.world_mut().resource_mut::<starboard::Notices>().alerts.clear();
        driver.play("4-15");
        driver.open_list();
        assert_eq!(driver.rows().len(), 4);
        assert_eq!(driver.export().matches("6-19").count(), 3);
    }
}

#[test]
fn an_unreadable_save_is_kept_aside_and_the_player_is_told() {
    for bad in ["(version:1,val", "(version:1,value:(record:\"4-61\",viewed:1,nearest:0))"] {
        let dir = dir_with(&[("games", ONE_GAME), ("game.1", bad)]);
        dismiss_and_play(
            &mut Driver::launch(dir.path(), None, DESKTOP),
            "A save could not be read",
        );
        assert_eq!(fs::read_to_string(dir.path().join("unreadable-1-game.1.ron")).unwrap(), bad);
        let mut driver = Driver::launch(dir.path(), None, DESKTOP);
        assert_eq!((driver.moves().len(), driver.shows("could not")), (2, false));
    }
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_player_is_told() {
    let sound = fs::read(dir_with(&[("games", "text")]).path().join("saves.redb")).unwrap();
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
    let newer = "(version:3,games:[Hexagonal(moves:[1,2])])";
    for key in ["games", "game.1", "settings"] {
        let dir = dir_with(&[("games", ONE_GAME), (key, newer)]);
        let mut driver = Driver::launch(dir.path(), None, DESKTOP);
        dismiss_and_play(&mut driver, "newer Starboard");
        driver.press_all(&["Menu", "Settings", "Mute"]);
        drop(driver);
        assert_eq!(store(dir.path()).get::<String>(key).unwrap(), newer);
    }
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
    driver.press_all(&["Not saved", "Export all saves", "OK"]);
    assert!(
        matches!(driver.sent(), starboard::Outgoing::SaveFile { text, .. } if text.contains("4-15"))
    );
    driver.assert_shows("Not saved");

    driver.paste(include_str!("fixtures/backup-v1.ron"));
    driver.assert_shows("The import could not store 3 of its games and days");
    let remark = "Imported your settings, 0 days and 0 new games";
    driver.app.world_mut().resource_mut::<starboard::Notices>().alerts.clear();
    driver.assert_shows(remark);
}
