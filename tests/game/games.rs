//! The list of games, replay, and games and saves on their way in and out.

use starboard::{Incoming, Outgoing};
use starboard_engine::record;

use crate::driver::{Driver, backup_of};

const MATE: &str = "[FEN \"R5,K8,k10 w\"][Level2 \"easy\"][Date \"2026.03.01\"] 8-15";
const WON: &str = "[Setup \"KNBQR/RQBNK\"][Level2 \"easy\"][Date \"2026.03.01\"] 12-14 1-0";
const LOST: &str = "[Level2 \"sharp\"][Date \"2026.03.02\"] 4-15 112-103 6-19 113-104 0-1";

#[test]
fn finished_and_set_aside_games_are_listed_and_tallied() {
    let mut driver = Driver::new();
    driver.paste(&backup_of([WON, LOST]));
    driver.assert_shows("2 new games.");
    driver.press_all(&["Back", "Star Checkers", "Start"]);
    driver.play("4-15");
    driver.press_all(&["Menu", "New game", "Start"]);
    driver.assert_shows("Your last game is set aside");
    driver.press_all(&["Menu", "New game", "Start"]);
    let mut driver = driver.relaunch(None);
    driver.open_list();
    assert_eq!(
        driver.rows(),
        [
            "You v Normal. Unfinished. Star Checkers · 25 Dec 2026 · 0 moves.",
            "You v Normal. Unfinished. Star Checkers · 25 Dec 2026 · 1 move.",
            "You v Sharp. Lost. Star Checkers · 2 Mar 2026 · 2 moves.",
            "You v Easy. Won. Starchess · 1 Mar 2026 · 1 move.",
        ]
    );
    driver.press("Results");
    for text in [
        "Star Checkers against Sharp: 1 lost",
        "Starchess against Easy: 1 won",
        "Normal: not played",
    ] {
        driver.assert_shows(text);
    }
}

#[test]
fn a_game_is_stepped_through_and_played_on_without_changing_it() {
    let mut driver = Driver::new();
    driver.paste(LOST);
    driver.open_list();
    let row = driver.rows().remove(0);
    driver.press_all(&[&row, "First move", "Next move"]);
    assert_eq!(driver.moves(), ["4-15"]);
    driver.hit("ArrowRight ArrowRight ArrowLeft");
    assert_eq!(driver.moves(), ["4-15", "112-103"]);
    driver.press_all(&["Last move", "Previous move"]);
    assert_eq!(driver.moves().len(), 3);
    driver.press_all(&["112-103", "Play on"]);
    driver.play("7-16");
    driver.wait_for_a_person();
    driver.open_list();
    assert_eq!(
        driver.rows(),
        ["You v Sharp · practice. Unfinished. Star Checkers · 2 Mar 2026 · 2 moves.", &row]
    );
}

#[test]
fn playing_differently_after_the_end_keeps_the_finished_game() {
    let mut driver = Driver::with_record("[FEN \"R5,K8,k10 w\"]");
    driver.play("8-15");
    driver.wait_until("the ending", |driver| driver.shows("See the board"));
    driver.frames(2);
    driver.press_all(&["See the board", "Undo"]);
    driver.play("5-4");
    driver.open_list();
    let results = driver.rows().concat();
    assert!(results.contains("White won") && results.contains("Unfinished"), "{results}");
}

#[test]
fn two_people_play_by_message_beside_their_own_games() {
    let mut players = [Driver::with_record("[Seed \"1\"]"), Driver::with_record("[Seed \"2\"]")];
    players[1].play("7-16");
    for (turn, mv) in ["4-15", "112-103", "6-19", "113-104"].into_iter().enumerate() {
        players[turn % 2].play(mv);
        players[turn % 2].press_all(&["Menu", "Share or export", "Copy the code"]);
        let message = format!("Your move: {}", players[turn % 2].copied());
        players[1 - turn % 2].paste(&message);
    }
    assert_eq!(players[0].game(), players[1].game());
    let [mut first, mut second] = players;
    first.open_list();
    assert_eq!(first.rows().len(), 1);
    second.press_all(&["Menu", "Home"]);
    second.press_nth("Continue Star Checkers", 1);
    assert_eq!(second.moves(), ["7-16"]);
}

#[test]
fn a_record_goes_out_by_file_and_clipboard_and_comes_back_in_any_encoding() {
    let mut driver = Driver::with_record(LOST);
    driver.press_all(&["Share", "Copy the record"]);
    let text = driver.copied();
    assert_eq!(record::read(&text), record::read(LOST));
    driver.press_all(&["Share", "Save the record as a file"]);
    let name = "checkers-2026-12-25.pgn".into();
    assert_eq!(driver.sent(), Outgoing::SaveFile { name, text: text.clone() });

    let mut other = Driver::new();
    let bytes =
        format!("\u{feff}Our game\r\n{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    other.app.world_mut().write_message(Incoming { source: "“a.txt”".into(), bytes });
    other.frames(3);
    assert_eq!(other.game(), driver.game());
    other.paste("[Seed \"1\"]\n1. 4-15 4-16");
    other.assert_shows(
        "The fault is in line 2. Move 1, \"4-16\", cannot be played. Hole 4 is empty.",
    );
}

#[test]
fn all_saves_move_to_another_device_and_replace_nothing_there() {
    let mut old = Driver::new();
    old.press_all(&[
        "Settings",
        "Slate",
        "Done",
        "Daily Opening",
        "Play",
        "Menu",
        "Resign",
        "Resign",
    ]);
    old.paste(LOST);
    old.paste("[Seed \"5\"] 4-15");
    old.open_list();
    let text = old.export();

    let mut new = Driver::new();
    new.paste(MATE);
    for added in ["3 new games", "0 new games"] {
        new.paste(&text);
        new.assert_shows(added);
    }
    assert_eq!(new.rows().len(), 4);
    let mut new = new.relaunch(None);
    assert_eq!((new.game().seed, new.moves()), (5, vec!["4-15".into()]));
    new.press_all(&["Menu", "Settings"]);
    assert!(new.is_chosen("Slate"));
    new.press_all(&["Done", "Menu", "Home", "Daily Opening"]);
    new.assert_shows("You: gave up");

    for (bad, cause) in [
        (text.replace("(version:1,", "(version:3,"), "newer Starboard"),
        (text[..text.len() / 2].into(), "could not be opened. It is cut short or damaged."),
    ] {
        new.paste(&bad);
        new.assert_shows(cause);
        new.press("OK");
    }
}

#[test]
fn a_damaged_game_in_an_export_is_named_and_the_rest_are_taken_in() {
    let mut driver = Driver::new();
    driver.paste(
        &include_str!("fixtures/backup-v1.ron").replace("1. 4-15 112-103", "1. 4-15 112-61"),
    );
    driver.assert_shows("The import left out 1 damaged game. The fault is in line 6.");
    driver.press("OK");
    assert_eq!(driver.rows(), ["You v Normal. Unfinished. Starchess · 25 Dec 2026 · 2 moves."]);
}

#[test]
fn a_game_that_arrives_while_a_new_one_is_being_chosen_is_the_one_on_the_table() {
    let mut driver = Driver::new();
    let button = driver.control("Starchess", 0);
    driver.move_mouse(button);
    driver.frames(1);
    driver.click(button);
    driver.frames(1);
    driver.paste("4-15");
    driver.play("112-103");
    assert_eq!(driver.moves(), ["4-15", "112-103"]);
}

#[test]
fn a_game_opened_during_an_import_is_the_one_to_come_back_to() {
    let mut driver = Driver::new();
    driver.app.world_mut().write_message(Incoming::pasted(include_str!("fixtures/backup-v1.ron")));
    driver.paste("6-19");
    assert_eq!(driver.relaunch(None).moves(), ["6-19"]);
}

#[test]
fn a_large_file_is_taken_in_whole() {
    let mut driver = Driver::new();
    driver.paste(&backup_of(
        (1..=400).map(|seed| format!("[Seed \"{seed}\"][Level2 \"easy\"] 4-15 1-0")),
    ));
    driver.wait_until("the report", |driver| driver.shows("400 new games"));
    let mut driver = driver.relaunch(None);
    driver.press_all(&["Games", "Results"]);
    driver.assert_shows("against Easy: 400 won");
}

#[test]
fn deleting_asks_first_and_spares_unfinished_games() {
    let mut driver = Driver::new();
    driver.paste(&format!("{LOST}\n[Seed \"3\"] 4-15 *"));
    driver.assert_shows("Found 2 games, and added 2.");
    for (answer, left) in [("Keep", 2), ("Delete", 1)] {
        driver.press_all(&["Transfer", "Delete finished games", answer, "List"]);
        assert_eq!(driver.rows().len(), left);
    }
    assert!(driver.rows()[0].contains("Unfinished"));
}
