//! Many games and days at once.

use starboard::Incoming;

use crate::driver::{Driver, backup_of};

const OLD_BACKUP: &str = include_str!("fixtures/backup-v1.ron");

#[test]
fn two_imports_that_overlap_add_each_game_once() {
    let text =
        backup_of((1..=400).map(|seed| format!("[Seed \"{seed}\"][Level2 \"easy\"] 4-15 1-0")));
    let mut driver = Driver::new();
    driver.app.world_mut().write_message_batch([&text, &text].map(Incoming::pasted));
    driver.wait_until("the second report", |driver| driver.shows("and 0 new games"));
    driver.press("Results");
    driver.assert_shows("against Easy: 400 won");
}

#[test]
fn nothing_is_reported_before_it_is_stored() {
    let text: String = (1..=450).map(|seed| format!("[Seed \"{seed}\"] 4-15 1-0\n")).collect();
    let mut driver = Driver::new();
    driver.app.world_mut().write_message(Incoming::pasted(text));
    driver.wait_until("the report", |driver| driver.shows("added"));
    driver.assert_shows("Found 450 games, and added 450");
    let mut driver = driver.relaunch(None);
    driver.press("Games");
    assert_eq!(driver.export().matches("4-15").count(), 450);
}

#[test]
fn the_good_games_of_a_file_are_opened_and_the_bad_one_is_named() {
    let mut driver = Driver::new();
    driver.paste("4-15 *\n4-61 *\n6-19 *");
    driver.assert_shows("The import left out 1 damaged game. The fault is in game 2, line 2.");
    driver.press("OK");
    assert_eq!(driver.rows().len(), 2);
}

#[test]
fn a_daily_result_is_believed_only_if_its_moves_give_it() {
    let mut driver = Driver::new();
    driver.paste(&OLD_BACKUP.replacen("standing:Lost", "standing:Won(4294967295)", 1));
    driver.assert_shows("Its moves do not give the result that it claims");
    driver.press_all(&["OK", "Back", "Daily Opening"]);
    assert!(driver.shows("Ann: gave up") && driver.shows("Played: 0"));
}

#[test]
fn years_of_days_are_spread_over_frames() {
    let first: starboard_engine::daily::Date = "2020-01-01".parse().unwrap();
    let day = r#"(own:Some((name:"",moves:"",standing:Lost)),practised:false,par:None,friends:[])"#;
    let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok()).take(1825);
    let days: String = dates.map(|date| format!("\"{date}\":{day},")).collect();
    let mut driver = Driver::new();
    driver.paste(&backup_of([""; 0]).replace("days:{}", &format!("days:{{{days}}}")));
    driver.assert_shows("to go");
    driver.wait_until("the report", |driver| driver.shows("1825 days"));
    driver.press_all(&["Back", "Daily Opening"]);
    driver.assert_shows("Played: 1825");
}
