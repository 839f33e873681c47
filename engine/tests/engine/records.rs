//! Reading and writing records.

use std::{fs, process::Command};

use starboard_engine::{
    Kind, Level, Reason, Seat,
    record::{self, Fault},
};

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
fn a_bad_game_loses_no_other() {
    let clean = record::read(CLEAN).unwrap();
    let commented = CLEAN.replace(" *", " {even} *");
    for (from, to, fault) in [
        ("26-24", "26-23", "line 8: move 1, \"26-23\": a pawn moves straight forward"),
        ("\"Starchess\"", "Starchess", "line 5: a tag is written as"),
        ("RQBNK\"]", "RQBNK", "line 6: a tag is written as"),
        ("12-14", "12-14 {oh", "line 8: the comment that opens here is never closed"),
        ("26-24 *", "{oh", "line 8: the comment that opens here is never closed"),
        ("26-24 *", "(26-25", "line 8: the variation that opens here is never closed"),
        ("12-14 26-24", "e4 e5", "line 8: this is a game of orthodox chess"),
    ] {
        for last in [CLEAN, &commented] {
            let text = format!("{CLEAN}{}{last}", CLEAN.replace(from, to));
            let [first, bad, third] = record::read_each(&text).unwrap().try_into().unwrap();
            assert_eq!([first, third], [Ok(clean.clone()), Ok(clean.clone())], "{text}");
            let message = bad.unwrap_err().to_string();
            assert!(message.starts_with(&format!("game 2, {fault}")), "{message}");
        }
    }
    let untagged = record::read_each("4-15 {oh 1-0\n6-19 *").unwrap();
    assert_eq!(untagged[1].as_ref().ok(), record::read("6-19").as_ref().ok());
    let quoting = CLEAN.replace("26-24", "{as in\n[Event \"Final\"]\n} 26-24");
    assert_eq!(record::read(&quoting), Ok(clean));
}

#[test]
fn the_command_line_prints_the_good_games_and_reports_the_bad() {
    let folder = tempfile::tempdir().unwrap();
    let fork = "[FEN \"K4,P12,P23,n18,k34 w\"]\nx18 *";
    fs::write(folder.path().join("club.pgn"), format!("[FEN \"R5,K8,k10 w\"] K15\n{fork}"))
        .unwrap();
    for (command, printed) in [("replay", "R5,k10,K15 b 1\np1win\n"), ("review", "8-15")] {
        let mut engine = Command::new(env!("CARGO_BIN_EXE_starboard-engine"));
        let output = engine.current_dir(&folder).args([command, "club.pgn"]).output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains(printed), "{command}");
        assert_eq!(
            String::from_utf8(output.stderr).unwrap(),
            "error: club.pgn: game 2, line 3: move 1, \"x18\": \
             that could be the pawn on 12 or the one on 23; say which, as in 12-18\n"
        );
        assert_eq!(output.status.code(), Some(1));
    }
    let missing = record::open_each(&folder.path().join("none.pgn")).unwrap_err();
    assert!(missing.to_string().starts_with("cannot read "));
}

#[test]
fn orthodox_chess_is_told_that_it_is() {
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let fault = |text: &str| record::read_each(text).unwrap().remove(0).unwrap_err().fault;
    for text in [
        "[White \"Ann\"]\n[Variant \"Standard\"]\n\n1. e4 e5 2. Nf3 1-0",
        "[Game \"Chess\"] 1.♘f3 d5",
        "e2e4 e7e5",
        "1. b2-b4 e7-e5",
        "1. Ng1-f3",
        "1. P-K4 P-K4",
        &format!("[SetUp \"1\"][FEN \"{fen}\"] *"),
        fen,
    ] {
        assert_eq!(fault(text), Fault::OrthodoxChess, "{text}");
        assert!(record::read(text).unwrap_err().to_string().contains("orthodox chess"));
    }
    for text in ["[Game \"Star Checkers\"] a2-a4", "b2-b4 i6-i5 e7-e5", "a4-a7"] {
        assert!(matches!(fault(text), Fault::Record(_)), "{text}");
    }
}

#[test]
fn other_files_are_told_that_they_are_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    let photograph = [&b"\xff\xd8\xff\xe0\0\x10JFIF\0"[..], &vec![7; record::MAX_BYTES]].concat();
    for bytes in [
        &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..],
        &photograph,
        b"GIF89a\x01\0\x01\0\n[\x80\n*\n",
        b"PK\x03\x04\x14\0\0\0\x08\0",
        b"%PDF-1.7\n1 0 obj\n<< /Kids [3 0 R] >>",
        b"<svg viewBox=\"0 0 1 1\"/>",
    ] {
        fs::write(&file, bytes).unwrap();
        assert_eq!(record::open_each(&file).unwrap_err().fault, Fault::NotARecord);
        assert!(record::read_bytes(bytes).unwrap_err().to_string().contains("a picture"));
    }
}

#[test]
fn text_is_decoded_with_or_without_a_byte_order_mark() {
    let text = "[Seat1 \"Zoë’s €\"]";
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in [format!("{text}♘😀"), format!("\u{feff}{text}")] {
            assert_eq!(record::decode(&Vec::from_iter(text.encode_utf16().flat_map(unit))), text);
        }
    }
    assert_eq!(record::decode(text.as_bytes()), text);
    assert_eq!(record::decode(b"[Seat1 \"Zo\xeb\x92s \x80\"]"), text);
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
