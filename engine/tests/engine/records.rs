//! Reading and writing records.

use starboard_engine::{Kind, Level, Reason, Seat, record};

use crate::support::result;

const CLEAN: &str = "[Game \"Starchess\"]\n[Setup \"KNBQR/RQBNK\"]\n\n1. 12-14 26-24 *\n";

#[test]
fn the_clean_form_is_written_back_unchanged() {
    assert_eq!(record::write(&record::read(CLEAN).unwrap()), CLEAN);
}

#[test]
fn typed_and_resaved_forms_give_the_same_game() {
    let clean = record::read(CLEAN).unwrap();
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(unit).collect()
    };
    let forms: [Vec<u8>; 14] = [
        format!("Club night 2026-12-25 (round 2): Ann’s 1-0\n=====\n\n{CLEAN}").into(),
        format!("1. My game\n```\n{CLEAN}```\nSent from my phone\n").into(),
        CLEAN.to_uppercase().replace("1. ", "1) ").into(),
        CLEAN.replace("1. ", "1 ").replace("14 ", "14, ").into(),
        "[Setup ‘KNBQR/RQBNK’]\u{2028}12‑14\u{202f}26—24\u{1a}".into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        format!("\u{feff}{CLEAN}").into(),
        CLEAN.to_lowercase().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        b"[Setup \x93KNBQR/RQBNK\x94] 1.12\x9614\xa026-24".into(),
        "[Setup \"KNBQR/RQBNK\"] 12 - 14! {best (?)} (18-19 {or )} (5-6)) $1 ; so\n1... 26 x 24".into(),
        "[SetUp \"1\"][FEN \"K4,P5+,p9+,r10,N11,P12+,p15+,q16,B17,P18+,p20+,b21,Q22,P23+,p26+,n27,R28,P29+,p33+,k34 w\"] 12-14 26-24".into(),
    ];
    for form in forms {
        assert_eq!(
            record::read_bytes(&form).as_ref(),
            Ok(&clean),
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn absent_tags_take_their_defaults_and_unknown_ones_are_kept() {
    let game =
        record::read("[Club \"The \\\"Stars\\\"\"]\n[Level2 \"Sharp\"]\n[Seat1 \"Red\"]\n4-15")
            .unwrap();
    assert_eq!((game.kind(), game.start().players()), (Kind::Checkers, 2));
    assert_eq!(game.tags, [("Club".into(), "The \"Stars\"".into())]);
    assert_eq!(game.player(Seat::SECOND).level, Some(Level::Sharp));
    assert_eq!(game.people().collect::<Vec<_>>(), [Seat::FIRST]);
}

#[test]
fn a_name_cannot_add_tags_or_moves() {
    let mut game = record::read("*").unwrap();
    game.player_mut(Seat::FIRST).name = Some("a\"]\n[Level1 \"easy\"] 4-15 \\".into());
    let read = record::read(&record::write(&game)).unwrap();
    assert_eq!(read.player(Seat::FIRST).name.as_deref(), Some("a\"] [Level1 \"easy\"] 4-15 \\"));
    assert_eq!((read.player(Seat::FIRST).level, read.moves().len()), (None, 0));
}

#[test]
fn a_stated_result_ends_an_unfinished_game() {
    for (text, expected, reason) in [
        ("[Termination \"resignation\"] 4-15 0-1", "p2win", Reason::Resignation),
        ("[Game \"Starchess\"][Termination \"time\"] 1-0", "p1win", Reason::Time),
        ("[Game \"Starchess\"] ½–½", "draw", Reason::Agreement),
        ("[Players \"3\"] 0-1-0", "p2win", Reason::Resignation),
        ("[Players \"3\"] 1/2-0-1/2", "draw", Reason::Resignation),
        ("[Result \"0-1\"] 4-15", "p2win", Reason::Resignation),
    ] {
        let game = record::read(text).unwrap();
        assert_eq!(
            (result(&game).as_str(), game.outcome().unwrap().reason),
            (expected, reason),
            "{text}"
        );
        assert_eq!(record::read(&record::write(&game)), Ok(game));
    }
}

#[test]
fn forced_passes_may_be_left_out() {
    let fen = "[FEN \"1,2,3,4,5,6,7,8,9,10/15,16,17,18,19,27,28,29,30,31/32,57,58,59,60,61,62,63,64,65 1\"]";
    let written = record::read(&format!("{fen} pass 27-38")).unwrap();
    assert_eq!(record::read(&format!("{fen} 27-38")), Ok(written));
}

#[test]
fn a_bad_record_names_its_line_and_cause() {
    for (text, message) in [
        ("", "line 1: the record is empty"),
        (
            "1. 4-15 112-103\n2. 15-61",
            "line 2: move 2, \"15-61\": no step or chain of hops leads from 15 to 61",
        ),
        (
            "A title\n\n[Seed \"1\"]\n4-15 oops",
            "line 4: move 1, \"oops\": a move names the holes that it joins, as in 4-15",
        ),
        ("[FEN \"R5,K8,k10 w\"]\n8-15 10-9", "line 2: move 1, \"10-9\": the game is over"),
        (
            "[FEN \"R5,K8,k10 w\"]\n8-15 0-1",
            "line 2: the result is given as 0-1, but the game ended 1-0",
        ),
        ("\n[Game \"Go\"]", "line 2: Game cannot be \"Go\"; it is Star Checkers or Starchess"),
        ("[Players \"5\"]", "line 1: Players cannot be \"5\"; it is 1, 2, 3, 4 or 6"),
        ("[Players \"3\"] 1-0", "line 1: \"1-0\" is not a result for this table"),
        ("[Level3 \"easy\"]", "line 1: the tag \"Level3\" does not fit a table of this size"),
        ("[FEN \"K4 w\"]", "line 1: FEN: Black has 0 kings, but needs exactly one"),
        ("[Seed \"1\"]\n[seed \"2\"]", "line 2: the tag \"seed\" is given twice"),
        ("[Game Starchess]", "line 1: a tag is written as [Name \"value\"], on one line"),
        ("4-15\n{ oh\n", "line 2: the comment that opens here is never closed"),
        ("4-15 1/2-1/2", "line 1: Star Checkers has no draw by agreement"),
        (
            "4-15 *\n[Game \"Starchess\"]",
            "line 2: a second game begins, where only one is expected",
        ),
    ] {
        assert_eq!(record::read(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_file_may_hold_several_games() {
    let games = [CLEAN, "1. 4-15 112-103 0-1\n", "6-19 *\n", "[Players \"3\"]\n4-15\n", CLEAN];
    let apart: Vec<_> = games.iter().map(|text| record::read(text).unwrap()).collect();
    assert_eq!(record::read_all(&games.concat()).as_ref(), Ok(&apart));
    let titled = games[..4].iter().zip(1..).map(|(text, number)| format!("Game {number}\n{text}"));
    assert_eq!(record::read_all(&titled.collect::<Vec<_>>().join("\u{feff}")).unwrap(), apart[..4]);
    assert_eq!(
        record::read_all(&format!("{CLEAN}{}", CLEAN.replace("26-24", "26-23"))).unwrap_err().line,
        8
    );
}

#[test]
fn records_beyond_the_limits_are_refused() {
    for (text, cause) in [
        (" ".repeat(record::MAX_BYTES + 1), "is larger than 4194304 bytes"),
        ("(".repeat(1_000_000), "has more than 200 nested variations"),
        ("*\n".repeat(1_000_000), "has more than 10000 games"),
        ("[A \"\"]".repeat(500_000), "has more than 200 tags"),
        (format!("[A \"{}\"]", "a".repeat(3_000)), "has more than 2000 characters in a tag"),
        ("4 - ".repeat(1_000_000), "has more than 2000 characters in a move"),
        ("4-15 ".repeat(500_000), "has more than 30000 words in a game"),
    ] {
        assert_eq!(
            record::read_all(&text).unwrap_err().cause.to_string(),
            format!("the record {cause}")
        );
    }
}
