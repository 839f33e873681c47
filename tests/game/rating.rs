//! The ladder, and the player's rating.

use starboard_engine::{Kind, Level, Rating, Rung, Verdict};

use crate::driver::Driver;

/// White mates at once from this setup, with 28-24.
const MATE_IN_ONE: &str = "[Setup \"QRKBN/QRKBN\"][Level2 \"master\"][Seed \"7\"]";

fn opponent(driver: &Driver) -> Rung {
    driver.game().start().seats().find_map(|seat| driver.game().rung(seat)).unwrap()
}

fn wait_for_the_ending(driver: &mut Driver) {
    driver.wait_until("the ending", |it| it.shows_exactly("See the board"));
    driver.frames(2);
}

fn resign(driver: &mut Driver) {
    driver.wait_for_a_person();
    driver.press_all(&["Menu", "Resign", "Resign"]);
    wait_for_the_ending(driver);
}

fn mate(driver: &mut Driver) {
    driver.play("28-24");
    wait_for_the_ending(driver);
}

/// What Results says of each curve.
fn curves(driver: &mut Driver) -> Vec<String> {
    driver.press("Results");
    driver.texts().into_iter().filter(|it| it.contains("game by game")).collect()
}

fn after_beating_master() -> Rating {
    Rating::new(Kind::Chess).after(Rung::of(Kind::Chess, Level::Master), Verdict::Won)
}

#[test]
fn a_rung_from_the_ladder_is_seated_saved_and_named() {
    let rung = Rung::new(Kind::Checkers, 1).unwrap();
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "The ladder", &format!("Rung 1, rated {}", rung.rating())]);
    assert!(driver.is_chosen("Rung 1"));
    driver.press("Start");
    driver.play("4-15");
    driver.wait_for_a_person();
    let mut driver = driver.relaunch(None);
    assert_eq!((opponent(&driver), driver.moves().len()), (rung, 2));
    driver.open_list();
    assert!(driver.rows()[0].starts_with("You v Rung 1"));
}

#[test]
fn match_me_follows_the_results_and_the_ending_says_what_changed() {
    let mut driver = Driver::new();
    driver.press_all(&["Star Checkers", "Match me"]);
    driver.assert_shows("Normal is your match. A few games will find your place");
    driver.press("Start");
    resign(&mut driver);
    let start = Rating::new(Kind::Checkers);
    let first = start.after(start.even_match(), Verdict::Lost);
    let (points, rung) = (first.points(), first.even_match());
    driver.assert_shows(&format!("Your first rating is {points}. Your match is now {rung}."));
    driver.press("Match me");
    assert_eq!(opponent(&driver), rung);
    resign(&mut driver);
    let second = first.after(rung, Verdict::Lost);
    driver.assert_shows(&format!("is down {}, to {}.", points - second.points(), second.points()));

    driver.press("Home");
    let mut driver = driver.relaunch(None);
    driver.press_all(&["Star Checkers", "Match me", "Start"]);
    assert_eq!(opponent(&driver), second.even_match());
    driver.open_list();
    let curve = format!("{}, {points}, {}", start.points(), second.points());
    assert_eq!(curves(&mut driver), [format!("Star Checkers rating, game by game: {curve}")]);
}

#[test]
fn a_hint_unrates_the_game_even_through_a_reload() {
    let mut driver = Driver::with_record(MATE_IN_ONE);
    driver.press("Hint");
    driver.wait_until("the hint", |it| it.shows("Look at"));
    let mut driver = driver.relaunch(None);
    mate(&mut driver);
    driver.assert_shows("Not rated");
    driver.press_all(&["Home", "Games"]);
    assert_eq!(curves(&mut driver), [""; 0]);
}

#[test]
fn so_do_an_undo_the_review_and_the_editor() {
    for presses in [&["Undo"][..], &["Menu", "Review the game"], &["Menu", "Edit this position"]] {
        let mut driver = Driver::with_record("[Level2 \"easy\"]");
        driver.play("4-15");
        driver.wait_for_a_person();
        driver.press_all(presses);
        let mut driver = driver.relaunch(None);
        resign(&mut driver);
        driver.assert_shows("Not rated");
    }
}

#[test]
fn a_result_stands_when_its_ending_is_undone_or_its_game_deleted() {
    let mut driver = Driver::with_record(MATE_IN_ONE);
    mate(&mut driver);
    driver.press_all(&["See the board", "Undo"]);
    mate(&mut driver);
    assert!(!driver.shows("rating"));
    driver.press_all(&["Home", "Games", "Transfer", "Delete finished games", "Delete", "Results"]);
    driver.assert_shows("Games: 1");
    driver.assert_shows(&format!("Rating: {}", after_beating_master().points()));
}

#[test]
fn the_rating_travels_with_the_export_and_importing_twice_counts_nothing_twice() {
    let mut driver = Driver::with_record(MATE_IN_ONE);
    mate(&mut driver);
    driver.press_all(&["Home", "Games"]);
    let (curve, export) = (curves(&mut driver), driver.export());
    let mut other = Driver::new();
    for _ in 0..2 {
        other.paste(&export);
        other.frames(5);
        assert_eq!(curves(&mut other), curve);
    }
    other.assert_shows("Games: 1");
}

#[test]
fn two_devices_agree_on_a_game_that_each_finished_in_its_own_way() {
    let mut driver = Driver::new();
    driver.paste(MATE_IN_ONE);
    let mut twin = driver.twin();
    mate(&mut driver);
    resign(&mut twin);
    let exports = [&mut driver, &mut twin].map(|it| {
        it.press_all(&["Home", "Games"]);
        it.export()
    });
    for (device, export) in [&mut twin, &mut driver].into_iter().zip(exports) {
        device.paste(&export);
        device.frames(5);
        device.press("Results");
        device.assert_shows("Games: 1");
    }
    assert_eq!(curves(&mut driver), curves(&mut twin));
}
