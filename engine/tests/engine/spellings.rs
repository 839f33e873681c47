//! Moves and records as people, books and other programs spell them.

use starboard_engine::{Kind, Reason, Seat, record};

use crate::{
    cases::rows,
    support::{position, result},
};

const SETUP: &str = "[Setup \"KNBQR/RQBNK\"]\n";

fn assert_same(clean: &str, forms: &[&str], tags: &str) {
    let clean = record::read(&format!("{tags}{clean}")).unwrap();
    for form in forms {
        assert_eq!(record::read(&format!("{tags}{form}")).as_ref(), Ok(&clean), "{form}");
    }
}

#[test]
fn every_spelling_in_the_table_is_read() {
    for [spelling, text, end, expected] in rows(include_str!("cases/records.tsv")) {
        let game = record::read(&text.replace("\\n", "\n")).expect(spelling);
        let fields: Vec<_> = game.position().to_string().split(' ').map(String::from).collect();
        assert_eq!((&*fields[..2].join(" "), &*result(&game)), (end, expected), "{spelling}");
        assert_eq!(record::read(&record::write(&game)), Ok(game), "{spelling}");
    }
}

#[test]
fn a_short_move_is_read_when_one_man_can_make_it() {
    let start = position("K4,k7,n21,P23+,P26,Q28 w");
    for (long, short) in [
        ("4-11", &["K11", "k 11", "♔11", "♚\u{fe0e}11!?", "K-11", "K11+/-", "♔4-11"][..]),
        ("23-25", &["25", "P25", "♟\u{fe0f}25"]),
        ("26-21=Q", &["x21=Q", "21Q", "Px21(Q)", ":21/♕"]),
    ] {
        for text in short {
            assert_eq!(start.parse_move(text).expect(text).to_string(), long);
        }
    }
    // The queen on 18 is pinned, so only the other can be meant.
    let pinned = position("Q5,K17,Q18,r20,k34 w");
    assert_eq!(pinned.parse_move("Q12").unwrap().to_string(), "5-12");
}

#[test]
fn a_short_move_is_refused_with_its_cause() {
    let start = position("K4,P12,R17,n18,P23,k33 w");
    for (text, cause) in [
        ("x18", "that could be the pawn on 12 or the one on 23; say which, as in 12-18"),
        ("R22", "a rook moves only up and down"),
        ("B19", "no bishop can move to 19"),
        ("20", "no pawn can move to 20"),
        ("K38", "there is no cell \"38\"; they run from 1 to 37"),
        ("12-", "a move is written as 12-14, 26-27=N or K@22"),
    ] {
        assert_eq!(start.read_move(text).unwrap_err().to_string(), cause);
        assert!(start.parse_move(text).is_err());
    }
    let message = record::read(&format!("[FEN \"{start}\"] x18")).unwrap_err().to_string();
    assert!(message.contains("the pawn on 12 or the one on 23"), "{message}");
}

#[test]
fn a_pawns_move_is_told_from_a_move_number() {
    let forms = [
        "1. 13 25 2. 24 32 3. 30 14 4. 19 8 5. K11 K33 6. 6 7",
        "1 13 25 2 24 32 3 30 14 4 19 8 5 K11 K33 6 6 7",
        "13 25 24 32 30 14 19 8 K11 K33 6 7",
        "1.13 1...25 2.24 32 3.30 14 4.19 8 5.K11 K33 6. 6 ... 7.",
        "1. 13 25 2. 24 32 3. 30 14 4. 19 8 5. K11 K33 6 5-6 {so} 6 ... 8-7 7. *",
    ];
    let clean = "12-13 26-25 23-24 33-32 29-30 15-14 18-19 9-8 4-11 34-33 5-6 8-7";
    assert_same(clean, &forms, "[FEN \"K4,P5+,p9+,P12+,p15+,P18+,P23+,p26+,P29+,p33+,k34 w\"]");
    assert_same("12-13 26-25 0-1", &["23. 13 25 24. 0-1", "23. 13 25 24. Resigns"], SETUP);
}

#[test]
fn a_capture_after_a_space_may_be_a_move_or_half_of_one() {
    let forms = ["1. 19 x19", "1. 18 x19 25 x19", "1 19 ×19"];
    assert_same("18-19 25-19", &forms, "[FEN \"K4,P18,p25,k34 w\"]");
}

#[test]
fn annotations_and_escapes_are_skipped() {
    let forms = [
        "1. 12-13+- 26-25 -+ 2. 5-6= 33-32 ± *",
        "1. 13 = 25 += 2. 6$1$14 32∞*",
        "%a { b\n1. 13 (1. 14\n% :-)\n) 25 ch 2. 6‼ 32 =/+",
    ];
    assert_same("12-13 26-25 5-6 33-32", &forms, SETUP);
    assert_same("26-27=N", &["27(N)", "26-27 = N", "27=♘ !"], "[FEN \"K4,k7,P26 w\"]");
    assert_same("K@22 Q@10", &["1. K22 Q10", "[Variant \"star-chess\"] ♔@22 ♛@10"], "");
}

#[test]
fn a_result_may_be_spelled_as_in_a_book() {
    let wins = ["1. 13 1:0", "1. 13 Resigns", "1. 13 Black resigns. 1-0", "[Result \"1 - 0\"] 13"];
    assert_same("12-13 1-0", &wins, SETUP);
    assert_same("12-13 0-1", &["13 White resigns"], SETUP);
    assert_same("12-13 1/2-1/2", &["13 ½", "13 1/2", "13 ½:½"], SETUP);
}

#[test]
fn coordinates_name_the_holes_of_the_central_diamond() {
    for (start, text, mv) in
        [("1/61 1", "a1-b1", "1-2"), ("7/61 1", "D1–E1", "7-15"), ("121/61 1", "i9 i8", "121-119")]
    {
        assert_eq!(position(start).parse_move(text).unwrap().to_string(), mv);
    }
    assert_eq!(record::read_all("4-15 *\n1. a4-a5 *"), record::read_all("4-15 *\n10-19 *"));
}

#[test]
fn other_programs_tags_name_the_game_and_the_seats() {
    let text = "[Variant \"Starchess\"][White \"Ann \"Ace\" Lee\"][Black \"?\"][Site\n\"Pécs\"\n]";
    let game = record::read(text).unwrap();
    let names = [Seat::FIRST, Seat::SECOND].map(|seat| game.player(seat).name.as_deref());
    assert_eq!((game.kind(), names), (Kind::Chess, [Some("Ann \"Ace\" Lee"), None]));
    assert_eq!(game.tag("Site"), Some("Pécs"));
    let both = record::read("[Seat1 \"Bo\"][White \"Ann\"]").unwrap();
    assert_eq!(both.player(Seat::FIRST).name.as_deref(), Some("Bo"));
}

#[test]
fn pgns_terminations_are_understood_or_kept() {
    for (word, end, reason, is_kept) in [
        ("Time forfeit", "0-1", Reason::Time, false),
        ("Ann won on time", "1-0", Reason::Time, false),
        ("Normal", "1-0", Reason::Resignation, true),
        ("abandoned", "0-1", Reason::Resignation, true),
        ("adjudication", "1/2-1/2", Reason::Resignation, true),
    ] {
        let game = record::read(&format!("[Termination \"{word}\"] 4-15 {end}")).unwrap();
        assert_eq!(game.outcome().unwrap().reason, reason, "{word}");
        assert_eq!(game.tag("Termination"), is_kept.then_some(word));
        assert_eq!(record::read(&record::write(&game)), Ok(game));
    }
}

#[test]
fn only_a_draw_that_must_be_claimed_can_be_played_past() {
    let repeated = format!("[FEN \"K19,R4,k34,r10 w\"] {}", "K20 K33 K19 K34 ".repeat(2));
    let reason = |text: &str| record::read(text).unwrap().outcome().map(|outcome| outcome.reason);
    assert_eq!(reason(&repeated), Some(Reason::Repetition));
    assert_eq!(reason(&format!("{repeated} R5")), None);
    assert_eq!(reason("[FEN \"K19,R4,k34,r10 w 100\"] Rx10"), None);
    let dead = record::read("[FEN \"K19,k34 w\"] K20").unwrap_err();
    assert!(dead.to_string().ends_with("the game is over"));
}
