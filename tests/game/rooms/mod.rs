//! The desktop game's plugins in rooms, against a second copy of themselves and a real server.

mod stage;

pub use stage::Stage;
use starboard_engine::{Level, Mover, computer, daily};

use crate::driver::Driver;

fn duel(stage: &Stage, choices: &[&str], colour: &str) -> (Driver, Driver) {
    let (mut ann, mut bo) = (stage.player("Ann"), stage.player("Bo"));
    bo.accept(&ann.invite(choices), colour);
    bo.wait_for("Ann to");
    (ann, bo)
}

#[test]
fn a_whole_game_is_played_reviewed_listed_and_played_again() {
    let stage = Stage::new("");
    let (mut ann, mut bo) = duel(&stage, &["Starchess", "Place by hand"], "Black");
    ann.wait_for("Place a piece");
    ann.hit("h");
    assert!(!ann.shows("Hint") && !ann.shows("Thinking") && ann.shows("Bo, connected"));
    let mut game = ann.game().clone();
    game.seed = 0;
    while game.outcome().is_none() {
        let (mover, level) = if game.moves().len() % 2 == 0 {
            (&mut ann, Level::Sharp)
        } else {
            (&mut bo, Level::Easy)
        };
        let mv = computer::choose(&game, level).unwrap();
        mover.play_in_turn(&mv.to_string());
        game.play(mv).unwrap();
    }
    ann.wait_for("You win!");
    bo.wait_for("See the board");
    assert!(bo.shows("Ann wins") && bo.game().moves() == game.moves());
    bo.press("Review the game");
    bo.wait_for("Who was ahead");

    ann.wait_for("See the board");
    ann.press("Rematch");
    ann.wait_for("Asked…");
    bo.hit("Escape");
    bo.wait_for("Accept rematch");
    bo.press("Accept rematch");
    bo.wait_for("Place a piece");
    ann.wait_for("Bo to place");
    ann.open_list();
    assert_eq!(ann.rows().len(), 1);
    ann.assert_shows("Ann v Bo. Ann won");
}

#[test]
fn offers_takebacks_and_phrases_reach_the_other_player() {
    let stage = Stage::new("");
    let (mut ann, mut bo) = duel(&stage, &["Starchess", "15 + 10"], "Black");
    let first = ann.active().position().legal_moves()[0].to_string();
    ann.play_in_turn(&first);
    ann.hit_with_command("z");
    ann.assert_shows("only by consent");
    ann.press("Takeback");
    bo.wait_for("Ann asks for their move back");
    bo.press("Accept");
    ann.wait_for("The move is taken back");
    assert!(ann.moves().is_empty());

    ann.play_in_turn(&first);
    ann.press_all(&["Say", "Good luck!"]);
    bo.wait_for("Ann: Good luck!");
    // The clock of a room runs whatever is on the screen.
    bo.press_all(&["Menu", "Settings"]);
    bo.wait_until("a running clock", |it| {
        it.game().clocks.unwrap().left(starboard_engine::Seat::SECOND).as_secs() < 899
    });
    bo.press_all(&["Done", "Menu", "Offer a draw"]);
    ann.wait_for("Bo offers a draw");
    ann.press("Decline");
    bo.wait_for("Your offer is declined");
    bo.press_all(&["Menu", "Resign", "Resign"]);
    ann.wait_for("Bo resigned");
}

#[test]
fn a_move_made_while_cut_off_shows_at_once_and_is_sent_later() {
    let stage = Stage::new("");
    let (mut ann, mut bo) = duel(&stage, &[], "Blue");
    ann.wait_for("Your move");
    stage.cut();
    ann.wait_for("Cut off");
    ann.play_in_turn("4-15");
    ann.assert_table_matches_game();
    stage.mend();
    ann.wait_for("Bo to move");
    bo.play_in_turn("112-103");
    ann.wait_for("Your move");
    assert_eq!(ann.moves(), ["4-15", "112-103"]);
}

#[test]
fn a_move_that_comes_too_late_is_taken_back() {
    let stage = Stage::new("");
    let (mut ann, mut bo) = duel(&stage, &[], "Blue");
    ann.wait_for("Your move");
    ann.assert_table_matches_game();
    bo.press_all(&["Menu", "Resign", "Resign"]);
    bo.wait_for("Ann wins");
    // A typed move is made before the frame shows its news.
    ann.app.world_mut().write_message(starboard::TypedMove("4-15".into()));
    ann.wait_for("See the board");
    assert!(ann.shows("Bo resigned") && ann.moves().is_empty());
    ann.press("See the board");
    ann.assert_table_matches_game();
}

#[test]
fn rooms_wait_on_the_home_screen_through_a_relaunch_and_an_export() {
    let stage = Stage::new("");
    let (mut ann, mut bo) = duel(&stage, &[], "Blue");
    bo.press_all(&["Menu", "Home"]);
    bo.invite(&[]);
    ann.play_in_turn("4-15");
    ann.wait_for("the game will wait");

    let mut bo = bo.relaunch(None);
    bo.wait_for("Your room");
    bo.wait_for("With Ann");
    assert!(bo.control("With Ann", 0).y < bo.control("Your room", 0).y);
    bo.press("Games");
    let mut phone = Driver::new();
    phone.paste(&bo.export());
    phone.press("Back");
    phone.wait_for("With Ann");
    phone.press("With Ann");
    phone.play_in_turn("112-103");
    ann.wait_for("Your move");
    ann.press_all(&["Menu", "Resign", "Resign"]);
    ann.wait_for("Bo wins");

    bo.press("Back");
    bo.wait_for("is now under Games");
    assert!(!bo.shows("With Ann"));
    bo.press("Games");
    bo.assert_shows("Ann v Bo. Bo won");
}

#[test]
fn two_share_a_device_a_third_watches_and_the_computer_stands_in() {
    let stage = Stage::new("--absence 100ms");
    let (mut home, mut bo, mut eve) = (stage.player("Ann"), stage.player("Bo"), Driver::new());
    let invitation = home.invite(&["3"]);

    home.tab_to("Sit as Yellow");
    bo.accept(&invitation, "Green");
    bo.wait_for("Ann to move");
    eve.paste(&invitation);
    eve.wait_for("Watching");
    assert!(!eve.shows("Takeback"));

    drop(bo);
    home.play_in_turn("4-15");
    home.wait_for("Play for them");
    home.press("Play for them");
    home.wait_until(
        "the third seat's turn",
        |it| matches!(it.active().live().mover(), Mover::Person(seat) if seat.number() == 3),
    );
    eve.wait_for("Yellow to move");
    eve.assert_table_matches_game();
    assert_eq!(eve.moves(), home.moves());
}

#[test]
fn with_no_server_in_reach_nothing_is_offered_and_a_dead_link_says_why() {
    let stage = Stage::new("");
    let mut alone = Driver::new();
    assert!(!alone.shows("Play a friend"));
    alone.paste(&format!("{}/#room=0123456789abcdef01234567", stage.address));
    alone.wait_for("There is no such room");
    alone.press("OK");
    alone.paste(&format!("{}/#room=0123", stage.address));
    alone.assert_shows("cut short or damaged");

    let mut ann = stage.player("Ann");
    ann.wait_for("Play a friend");
    stage.cut();
    ann.press_all(&["Play a friend", "Invite"]);
    ann.wait_for("No room could be made. The server cannot be reached");
    ann.press_all(&["OK", "Back"]);
    ann.wait_until("a plain home screen", |it| {
        it.shows("Daily Opening") && !it.shows("Play a friend")
    });
}

#[test]
fn a_daily_result_is_sent_only_by_consent_and_later_if_need_be() {
    let (stage, today) =
        (Stage::new(""), jiff::Timestamp::now().to_zoned(jiff::tz::TimeZone::UTC).date());
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| stage.player(name));
    let begin = |driver: &mut Driver| {
        driver.set_today(&today.to_string());
        driver.frames(2);
        driver.tab_to("Daily Opening");
        driver.press("Play");
    };
    begin(&mut bo);
    bo.press_all(&["Menu", "Resign", "Resign"]);
    bo.wait_for("See the results");
    bo.press("See the results");
    bo.wait_for("No, thanks");

    begin(&mut ann);
    for mv in daily::par(today).unwrap() {
        ann.wait_for_a_person();
        ann.play(&mv.to_string());
    }
    ann.wait_for("See the results");
    ann.press("See the results");
    ann.wait_for("No, thanks");
    ann.press("Compare");
    ann.wait_for("Your rank: 1 of 1");

    stage.cut();
    bo.press_all(&["Compare", "Back"]);
    let mut bo = bo.relaunch(None);
    bo.set_today(&today.to_string());
    stage.mend();
    bo.tab_to("Daily Opening");
    bo.wait_for("Your rank: 2 of 2");
    bo.assert_shows(", 1 gave up");
}
