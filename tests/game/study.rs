//! The study board: variations and notes, the engine's lines, the review, and what leaves it.

use bevy::prelude::*;
use starboard::Picture;
use starboard_engine::record;

use crate::driver::{Driver, PHONE};

const FINISHED: &str = "[Setup \"KNBQR/RQBNK\"][GameId \"7\"] 12-14 26-24 14-20 1-0";

fn movetext(driver: &Driver) -> String {
    record::write(driver.active().record()).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn studying(text: &str) -> Driver {
    let mut driver = Driver::new();
    driver.paste(text);
    driver
}

#[test]
fn a_move_begins_a_variation_that_is_annotated_promoted_deleted_and_saved() {
    let mut driver = studying(FINISHED);
    driver.hit("Home");
    driver.play("5-6");
    driver.play("9-8");
    driver.assert_table_matches_game();
    driver.hit("Home");
    driver.play("29-30");
    driver.press_all(&["Annotate", "Mistake", "Comment"]);
    driver.type_text("Too slow, 4 me");
    driver.press("Promote");
    let text = "1. 12-14 (1. 29-30? {Too slow, 4 me}) (1. 5-6 9-8) 1... 26-24 2. 14-20 1-0";
    assert_eq!(movetext(&driver), text);
    driver.assert_paints("Too slow");

    let mut driver = driver.relaunch(None);
    driver.press("Games");
    let row = driver.rows().remove(0);
    driver.press(&row);
    assert_eq!(movetext(&driver), text);
    driver.press("9-8");
    assert_eq!(driver.moves(), ["5-6", "9-8"]);
    driver.press_all(&["Previous move", "Annotate", "Delete from here", "Last move"]);
    assert_eq!(driver.moves(), ["12-14", "26-24", "14-20"]);
    assert!(!movetext(&driver).contains("5-6"));
    driver.press("Back");
    assert_eq!(driver.rows().len(), 1);
}

#[test]
fn notes_travel_in_links_and_exports_and_merge_with_the_stored_copy() {
    let mut driver = studying(&FINISHED.replace("26-24", "26-24 {Here} (26-25)"));
    let link = driver.share();
    let mut other = studying(&FINISHED.replace("12-14", "12-14!"));
    other.paste(&link);
    let merged = "1. 12-14! 26-24 {Here} (1... 26-25) 2. 14-20 1-0";
    assert_eq!(movetext(&other), merged);

    other.open_list();
    driver.paste(&other.export());
    driver.wait_until("the import", |driver| driver.shows("1 game brought up to date"));
    let [row] = &driver.rows()[..] else { panic!("{:?}", driver.rows()) };
    driver.press(row);
    assert_eq!(movetext(&driver), merged);
}

#[test]
fn studying_a_game_in_play_leaves_it_as_it_was_and_ends_its_rating() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "Start"]);
    driver.play("4-15");
    driver.wait_for_a_person();
    let played = driver.moves();
    driver.press_all(&["Menu", "Study board"]);
    driver.play("6-19");
    driver.hit_with_command("z");
    driver.press("Menu");
    assert!(!driver.shows("Resign"));
    driver.press_all(&["Back to the game", "Back"]);
    assert_eq!(driver.moves(), played);
    assert!(driver.game().tag("Aided").is_some() && movetext(&driver).contains("6-19)"));
    driver.play("7-16");
}

#[test]
fn the_engines_lines_deepen_and_can_be_played_through() {
    let mut driver = Driver::in_new_dir(Some(FINISHED), PHONE);
    driver.press_all(&["First move", "Engine"]);
    let depth = |driver: &mut Driver| driver.texts().into_iter().find(|it| it.contains("depth"));
    driver.wait_until("the lines", |driver| depth(driver).is_some());
    let first = depth(&mut driver);
    driver.wait_until("a deeper look", |driver| depth(driver) != first);
    driver.wait_until("the last look", |driver| depth(driver).is_some_and(|it| !it.ends_with('…')));
    let lines: Vec<_> =
        driver.texts().into_iter().filter(|it| it.ends_with("Play the line")).collect();
    assert_eq!(lines.len(), 3);
    driver.press(&lines[2]);
    assert!(driver.moves().len() > 2);
    driver.assert_table_matches_game();
}

#[test]
fn a_pasted_position_is_studied_from_the_tables_and_is_no_unfinished_game() {
    let mut driver = studying("Q7,K8,k10 w");
    driver.press("Engine");
    driver.wait_until("the tables", |driver| driver.shows("Q7-13: Draws"));
    driver.assert_shows("Q7-26#: Mates in 1");
    driver.play("7-6");
    driver.press_all(&["Moves", "Share", "Copy the position"]);
    assert_eq!(driver.copied(), "Q6,K8,k10 b 1");

    let mut driver = driver.relaunch(None);
    assert!(!driver.shows("Continue"));
    driver.press("Games");
    driver.press("A position. Study. Starchess · 25 Dec 2026.");
    driver.press("Next move");
    assert_eq!(driver.moves(), ["7-6"]);
}

#[test]
fn the_review_finds_the_next_mistake_shows_why_and_exports_its_grades() {
    let mut driver = studying(
        "[FEN \"K4,P5+,P12+,Q17,p9+,p26+,q16,k34,p33+ w\"] 5-6 9-8 12-13 33-32 4-5 34-33 17-20 0-1",
    );
    driver.press("Review");
    driver.wait_until("the review", |driver| driver.shows("TURNING POINTS"));
    driver.hit("Home");
    while driver.active().viewed() != 6 {
        driver.press("Next mistake");
    }
    driver.wait_until("the refutation", |driver| driver.shows("x20, which wins a queen"));
    driver.press("Show why");
    assert!(driver.moves()[7].ends_with("-20"));
    driver.press_all(&["Back to the game", "Moves", "Share", "Add the review’s grades"]);
    driver.press_all(&["Moves as on the screen", "Copy the record"]);
    assert!(driver.copied().replace('\n', " ").contains("Q17-20?? {blunder"));
    assert!(!movetext(&driver).contains("??"));
}

#[test]
fn a_position_is_saved_as_a_diagram() {
    #[derive(Resource, Default)]
    struct Saved(Vec<Picture>);
    for (text, game) in [(FINISHED, "chess"), ("[Players \"6\"] 4-15 1-0-0-0-0-0", "checkers")] {
        let mut driver = studying(text);
        let keep = |mut sent: MessageReader<Picture>, mut saved: ResMut<Saved>| {
            saved.0.extend(sent.read().cloned())
        };
        driver.app.init_resource::<Saved>().add_systems(Last, keep);
        driver.press_all(&["Share", "Diagram as SVG", "Share", "Diagram as PNG"]);
        let [svg, png] = &driver.app.world().resource::<Saved>().0[..] else { panic!() };

        assert!(svg.name == format!("{game}-2026-12-25.svg") && svg.bytes.starts_with(b"<svg"));
        assert!(png.name.ends_with(".png") && png.bytes.starts_with(b"\x89PNG"));
    }
}
