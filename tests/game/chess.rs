//! Playing Starchess.

use starboard_engine::{
    HouseRule, Level, Reason, Seat,
    chess::{Role, Setup},
    lineup::Spot,
};

use crate::driver::{Driver, cell};

#[test]
fn placing_by_hand_against_the_computer_and_playing_to_the_end() {
    let mut driver = Driver::new();
    driver.press_all(&["Starchess", "Place by hand"]);
    driver.press_nth("Easy", 1);
    driver.press("Start");
    driver.assert_shows("Place a piece");
    driver.play_to_the_end(Level::Sharp);
    assert!(Setup::of(driver.game().positions()[10].as_chess().unwrap()).is_some());
}

#[test]
fn friends_play_a_random_setup_with_the_house_rule_to_the_end() {
    let mut driver = Driver::new();
    driver.press_all(&[
        "Starchess",
        "Friends on one device",
        "House rules",
        "Active dead pawns",
        "Done",
        "Start",
    ]);
    let start = driver.game().start();
    assert!(
        Setup::of(start.as_chess().unwrap()).is_some()
            && start.rules().has(HouseRule::ActiveDeadPawns)
    );
    driver.assert_shows("White to move");
    driver.play_to_the_end(Level::Normal);
}

#[test]
fn playing_black_puts_black_nearest_and_the_computer_starts() {
    let mut driver = Driver::new();
    driver.press_all(&["Starchess", "Play Black", "Start"]);
    driver.wait_for_a_person();
    assert_eq!(driver.moves().len(), 1);
    assert!(driver.pixel(cell(21)).y > driver.pixel(cell(17)).y);
}

#[test]
fn a_piece_goes_only_on_its_own_back_rank() {
    let mut driver = Driver::with_record("[Game \"Starchess\"]");
    driver.tap(Spot::Hand(Seat::FIRST, Role::Queen));
    driver.tap(cell(19));
    driver.assert_shows("A piece is placed on its own back rank");
    driver.tap(cell(17));
    assert_eq!(driver.moves(), ["Q@17"]);
    driver.assert_shows("Black to place");
}

#[test]
fn promotion_asks_can_be_cancelled_and_can_mate() {
    let mut driver = Driver::with_record("[FEN \"k10,K21,P26 w\"]");
    driver.tap(cell(26));
    driver.tap(cell(27));
    driver.assert_shows("Promote the pawn");
    driver.press("Cancel");
    assert!(driver.moves().is_empty());
    driver.play("26-27=N");
    driver.wait_until("the ending", |driver| driver.shows("See the board"));
    driver.assert_shows("Checkmate on move 1.");
    driver.assert_shows("White wins");
    driver.press_all(&["See the board", "Undo"]);
    driver.assert_table_matches_game();
    driver.assert_shows("White to move");
}

#[test]
fn check_is_announced_and_refusals_teach() {
    let mut driver = Driver::with_record("[FEN \"K17,r20,R28,k27 w\"]");
    driver.assert_shows("Check!");
    driver.tap(cell(28));
    driver.assert_shows("That one cannot get your king out of check.");
    driver.tap(cell(17));
    driver.tap(cell(18));
    driver.assert_shows("That leaves your king in check.");
}

#[test]
fn limping_pawns_dead_pawns_and_mummies_are_explained() {
    let mut driver = Driver::with_record("[FEN \"P2,K4,P5+,n12,k34 w\"] 5-12");
    for (number, explanation) in
        [(12, "Limping pawn:"), (2, "Dead pawn:"), (35, "Dead pawn cell:"), (37, "Mummy:")]
    {
        let pixel = driver.pixel(cell(number));
        driver.move_mouse(pixel);
        driver.assert_shows(explanation);
    }
}

#[test]
fn friends_can_decline_and_agree_a_draw() {
    let mut driver = Driver::with_record("[Setup \"KNBQR/KNBQR\"]");
    driver.press_all(&["Menu", "Offer a draw", "Decline"]);
    assert_eq!(driver.game().outcome(), None);
    driver.press_all(&["Menu", "Offer a draw", "Accept"]);
    assert_eq!(driver.game().outcome().unwrap().reason, Reason::Agreement);
    driver.assert_shows("A draw");
}

#[test]
fn the_computer_declines_an_early_draw_and_takes_a_late_one_when_worse() {
    let mut driver = Driver::with_record("[Setup \"KNBQR/KNBQR\"][Level2 \"sharp\"]");
    driver.press_all(&["Menu", "Offer a draw"]);
    driver.wait_until("a refusal", |driver| driver.shows("The computer declines"));

    // The kings walk rounds of three and five cells, so no position stands three times.
    let (white, black) = ([4, 5, 11], [34, 33, 32, 26, 27]);
    let step = |walk: &[u8], turn: usize| {
        format!("{}-{} ", walk[turn % walk.len()], walk[(turn + 1) % walk.len()])
    };
    let moves: String = (0..20).map(|turn| step(&white, turn) + &step(&black, turn)).collect();
    let mut driver =
        Driver::with_record(&format!("[FEN \"K4,R17,k34 w\"][Level2 \"sharp\"] {moves}"));
    driver.press_all(&["Menu", "Offer a draw"]);
    driver.wait_until("the draw", |driver| driver.shows("Both players agreed"));
}

#[test]
fn resigning_asks_first_and_a_rematch_changes_sides() {
    let mut driver = Driver::with_record("[Setup \"KNBQR/KNBQR\"][Level2 \"easy\"]");
    driver.press_all(&["Menu", "Resign", "Play on"]);
    assert_eq!(driver.game().outcome(), None);
    driver.press_all(&["Menu", "Resign", "Resign"]);
    driver.assert_shows("Black wins");
    driver.assert_shows("White resigned.");
    driver.press("Rematch");
    assert_eq!(driver.game().people().collect::<Vec<_>>(), [Seat::SECOND]);
}
