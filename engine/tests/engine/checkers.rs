//! The rules of Star Checkers that the case tables do not reach.

use starboard_engine::{
    Game, Kind, Level, Move, MoveError, Position, Reason, Seat,
    checkers::{Hole, Point, TableSize},
    chess::DeadPawns,
};

use crate::support::{game, played, position, result};

#[test]
fn points_hold_the_holes_of_the_specification() {
    let numbers = |point: Point| point.holes().iter().map(Hole::number).collect::<Vec<_>>();
    let expected: [[u8; 10]; 6] = [
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        [11, 12, 13, 14, 24, 25, 26, 36, 37, 47],
        [66, 76, 77, 87, 88, 89, 99, 100, 101, 102],
        [112, 113, 114, 115, 116, 117, 118, 119, 120, 121],
        [75, 85, 86, 96, 97, 98, 108, 109, 110, 111],
        [20, 21, 22, 23, 33, 34, 35, 45, 46, 56],
    ];
    assert_eq!(Point::ALL.map(numbers), expected);
}

#[test]
fn a_chain_is_shown_with_its_fewest_hops_and_read_in_any_form() {
    let start = position("6,9,29/121 1");
    let mv = start.parse_move("6-40").unwrap();
    assert_eq!(start.describe(mv), "6-17-40");
    for text in ["6-17-40", "6 17 40", " 6 – 17—40 ", "6\u{2212}40"] {
        assert_eq!(start.parse_move(text), Ok(mv), "{text}");
    }
}

#[test]
fn refusals_name_their_cause() {
    let start = Position::checkers(TableSize::Two);
    for (text, cause) in [
        ("61-62", "hole 61 is empty"),
        ("112-103", "the marble on 112 belongs to another player"),
        ("1-2", "hole 2 is taken"),
        ("7-7", "a marble must end in another hole than it began"),
        ("7-61", "no step or chain of hops leads from 7 to 61"),
        ("7-16-15", "a chain is made of hops, and 7-16 is not one"),
        ("7-122", "there is no hole \"122\"; they run from 1 to 121"),
        ("pass", "a player who can move may not pass"),
        ("e2e4", "a move names the holes that it joins, as in 4-15"),
    ] {
        assert_eq!(start.parse_move(text).unwrap_err().to_string(), cause);
    }
}

#[test]
fn bad_positions_name_their_cause() {
    for (text, cause) in [
        ("1,2/2 1", "hole 2 is used twice"),
        ("1,1/2 1", "hole 1 is used twice"),
        ("1/2/3/4/5 1", "not 5"),
        ("1/ 1", "player 2 has 0 marbles"),
        ("1,2,3,4,5,6,7,8,9,10,11/121 1", "player 1 has 11 marbles"),
        ("1/122 1", "\"122\" is not a hole"),
        ("1/2 3", "must be from 1 to 2"),
        ("1/2 0", "must be from 1 to 2"),
        ("1/2 1 -4", "not a count of moves"),
        ("1/2", "the holes and who moves"),
    ] {
        let error =
            Position::parse(Kind::Checkers, text, DeadPawns::Frozen).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn when_two_points_are_full_the_last_mover_wins_or_else_the_next_in_turn() {
    let armies = "112,113,114,115,116,117,118,119,120,121/20,21,22,23,33,34,35,45,46,56/61";
    assert_eq!(result(&game(&format!("{armies} 2"), "")), "p1win");
    assert_eq!(result(&game(&format!("{armies} 3"), "")), "p2win");
    assert_eq!(result(&game(&format!("{armies} 1"), "")), "p1win");
}

#[test]
fn at_the_limit_most_marbles_home_wins_and_equals_share() {
    let mut race = game("61,120,121/1,50 2 399", "");
    assert_eq!(result(&race), "none");
    race.play_text("50-51").unwrap();
    assert_eq!(
        (result(&race).as_str(), race.outcome().unwrap().reason),
        ("p1win", Reason::MoveLimit)
    );
    assert_eq!(race.play_text("61-62"), Err(MoveError::GameOver));

    assert_eq!(result(&game("61,121/1,50 1 400", "")), "draw");
    assert_eq!(result(&game("61/23/11 1 599", "")), "none");
    let shared = game("61/23/11 1 600", "").outcome().unwrap();
    assert_eq!(shared.winners.iter().map(Seat::number).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn squatting_loses_at_the_limit_between_two_players_only() {
    let squatter = "2,3,4,6,116,117,118,119,120,121";
    let ending =
        game(&format!("{squatter}/5,7,8,9,10,15,16,17,18,19 1 400"), "").outcome().unwrap();
    assert_eq!((ending.winner(), ending.reason), (Some(Seat::SECOND), Reason::Squatting));
    assert_eq!(result(&game(&format!("{squatter}/5,112 1 400"), "")), "p1win");
    assert_eq!(result(&game(&format!("{squatter}/61/62 1 600"), "")), "p1win");
}

#[test]
fn the_countdown_starts_at_move_150() {
    let countdown =
        |played: u32| position(&format!("1/121 1 {played}")).as_checkers().unwrap().countdown();
    assert_eq!([296, 298, 398].map(countdown), [None, Some(51), Some(1)]);
}

#[test]
fn a_walled_in_player_passes() {
    let mut race = game(
        "1,2,3,4,5,6,7,8,9,10/15,16,17,18,19,27,28,29,30,31/32,57,58,59,60,61,62,63,64,65 1",
        "",
    );
    assert!(race.position().must_pass());
    race.play(Move::PASS).unwrap();
    assert_eq!(race.position().turn(), Seat::SECOND);
}

#[test]
fn resigning_loses_between_two_and_hands_the_seat_over_at_a_larger_table() {
    let mut duel = played(Position::checkers(TableSize::Two), "4-15");
    assert!(duel.agree_draw().is_err());
    duel.resign(Seat::FIRST).unwrap();
    assert_eq!(result(&duel), "p2win");

    let mut trio = game("121/61/62 1", "");
    trio.resign(Seat::FIRST).unwrap();
    assert_eq!((trio.player(Seat::FIRST).level, trio.outcome()), (Some(Game::STAND_IN), None));
    assert!(trio.call_off().is_err());
    for seat in Seat::all(3) {
        trio.player_mut(seat).level = Some(Level::Easy);
    }
    trio.call_off().unwrap();
    assert_eq!(result(&trio), "draw");
}

#[test]
fn a_seat_past_the_last_counts_on_round_the_table() {
    for size in TableSize::ALL {
        for nth in 0..12 {
            let [far, near] = [12, size.players()].map(|count| Seat::FIRST.after(nth, count));
            assert_eq!(size.start(far), size.start(near));
        }
    }
}
