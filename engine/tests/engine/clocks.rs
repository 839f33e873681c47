//! Timed games.

use std::time::Duration;

use starboard_engine::{Reason, Seat, record};

use crate::support::result;

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn a_move_earns_the_increment_and_a_record_keeps_the_readings() {
    let mut game = record::read("[Setup \"KNBQR/RQBNK\"][TimeControl \"60+2\"]").unwrap();
    assert!(!game.spend(Seat::FIRST, SECOND * 15 / 2));
    game.play_text("12-14").unwrap();
    assert_eq!(game.clocks.unwrap().left(Seat::FIRST), SECOND * 109 / 2);
    assert!(record::write(&game).contains("[TimeControl \"60+2\"]\n[Clocks \"54500 60000\"]"));
    assert_eq!(record::read(&record::write(&game)), Ok(game));
}

#[test]
fn a_clock_keeps_time_at_any_frame_rate() {
    for frames_a_second in [60, 144, 240, 2_000] {
        let mut game = record::read("[Game \"Starchess\"][TimeControl \"60\"]").unwrap();
        for _ in 0..10 * frames_a_second {
            game.spend(Seat::FIRST, SECOND / frames_a_second);
        }
        let left = game.clocks.unwrap().left(Seat::FIRST);
        assert!(left.abs_diff(SECOND * 50) <= SECOND / 1_000, "{left:?} at {frames_a_second}");
        assert_eq!(record::read(&record::write(&game)), Ok(game));
    }
}

#[test]
fn running_out_of_time_loses_unless_the_other_has_a_bare_king() {
    for (fen, expected) in
        [("K4,r10,k34 w", "p2win"), ("K4,R11,k34 w", "draw"), ("p2,K4,R11,k34 w", "draw")]
    {
        let mut game = record::read(&format!("[FEN \"{fen}\"][TimeControl \"5\"]")).unwrap();
        assert!(game.spend(Seat::FIRST, SECOND * 9));
        game.flag().unwrap();
        assert_eq!(
            (result(&game).as_str(), game.outcome().unwrap().reason),
            (expected, Reason::Time)
        );
        assert_eq!(record::read(&record::write(&game)), Ok(game));
    }
}

#[test]
fn another_kind_of_time_control_is_kept_as_a_tag() {
    let game = record::read("[Game \"Starchess\"][TimeControl \"40/7200\"]").unwrap();
    assert_eq!((game.clocks, game.tag("TimeControl")), (None, Some("40/7200")));
}
