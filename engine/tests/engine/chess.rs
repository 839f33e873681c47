//! The rules of Starchess that the case tables do not reach.

use starboard_engine::{Game, Kind, Position, Reason, chess::DeadPawns};

use crate::support::{game, played, position, result, setup};

const PAWNS: &str = "P5+,p9+,P12+,p15+,P18+,p20+,P23+,p26+,P29+,p33+";

fn reason(game: &Game) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason)
}

#[test]
fn placing_goes_by_turns_and_ends_in_the_setup() {
    let start = Position::chess(DeadPawns::Frozen);
    assert_eq!(start.to_string(), format!("{PAWNS} w placing"));
    assert_eq!(start.legal_moves().len(), 25);
    let placed = played(start, "R@28 k@34 K@4 N@27 N@11 B@21 B@17 Q@16 Q@22 R@10");
    assert_eq!(*placed.position(), setup("KNBQR/RQBNK", DeadPawns::Frozen));
}

#[test]
fn the_knight_reaches_twelve_cells_from_the_centre() {
    let moves = position("K4,N19,k34 w").legal_moves();
    let targets: Vec<_> = moves
        .iter()
        .filter_map(|mv| mv.to_string().strip_prefix("19-")?.parse::<u8>().ok())
        .collect();
    assert_eq!(targets, [2, 3, 5, 9, 11, 16, 22, 27, 29, 33, 35, 36]);
}

#[test]
fn the_third_repetition_draws() {
    let shuffle = "4-11 34-27 11-4 27-34";
    let mut twice = game("K4,R17,k34 w", &format!("{shuffle} 4-11 34-27 11-4"));
    assert_eq!(reason(&twice), None);
    twice.play_text("27-34").unwrap();
    assert_eq!(reason(&twice), Some(Reason::Repetition));
}

#[test]
fn fifty_quiet_moves_draw_unless_the_last_one_mates() {
    assert_eq!(reason(&game("R5,K8,k10 w 99", "5-4")), Some(Reason::FiftyMoves));
    assert_eq!(reason(&game("R5,K8,k10 w 99", "8-15")), Some(Reason::Checkmate));
    assert_eq!(reason(&game("K4,P18,k34 w 99", "18-19")), None);
}

#[test]
fn the_house_rule_revives_dead_pawns() {
    let active = Position::parse(Kind::Chess, "P2,K4,k34 w", DeadPawns::Active).unwrap();
    assert_eq!(result(&played(active, "2-3")), "none");
    assert_eq!(reason(&game("P2,K4,k34 w", "")), Some(Reason::BareKings));
}

#[test]
fn moves_are_shown_richly_and_read_in_any_form() {
    let start = position("K4,k7,n21,P26,Q28 w");
    for (shown, typed) in [
        ("Q28-32", &["28-32", "q28 32", "Q 28 – 32!?"][..]),
        ("26x21=Q", &["26-21=Q", "26X21q", "26 × 21 = q"]),
        ("26-27=N", &["26-27=N", "p26-27n+"]),
    ] {
        for text in typed {
            assert_eq!(start.describe(start.parse_move(text).unwrap()), shown, "{text}");
        }
    }
    let check = position("K4,k10,Q28 w");
    assert_eq!(check.describe(check.parse_move("28-6").unwrap()), "Q28-6+");
}

#[test]
fn refusals_teach_the_rule() {
    let placing = format!("K4,{PAWNS},k34 w placing");
    for (start, text, cause) in [
        ("K4,R17,k34 w", "17-23", "a rook moves only up and down"),
        ("K4,B17,k34 w", "17-18", "a bishop moves only along the four diagonals"),
        ("K4,R17,P18,k34 w", "17-19", "the rook cannot pass over another man"),
        ("K17,N18,r20,k34 w", "18-4", "that leaves your king in check"),
        ("K4,P12,k34 w", "12-14", "a pawn that has captured is limping, and has no double step"),
        ("K4,P13,k34 w", "13-15", "a pawn may go two cells only on its first move"),
        ("K4,P12+,n13,k34 w", "12-13", "a pawn captures diagonally, never straight ahead"),
        ("K4,P12+,k34 w", "12-18", "a pawn moves diagonally only to capture"),
        ("P2,K4,R28,k33 b", "2-3", "it is Black's turn"),
        ("P2,K4,R17,k34 w", "2-3", "a pawn on a dead pawn cell can no longer move"),
        (
            "K4,P9,k34 w",
            "9-10",
            "a pawn on the far rank must become a queen, rook, bishop or knight",
        ),
        (
            "K4,P9,k34 w",
            "9-10=K",
            "a pawn on the far rank must become a queen, rook, bishop or knight",
        ),
        ("K4,P8,k34 w", "8-9=Q", "only a pawn that reaches the far rank is promoted"),
        ("K4,R17,k34 w", "Q17-18", "the man on 17 is a rook, not a queen"),
        ("K4,R17,k34 w", "17-38", "there is no cell \"38\"; they run from 1 to 37"),
        ("K4,R17,k34 w", "Q@11", "all the pieces are placed already"),
        (&placing, "5-6", "all the pieces must be placed before anything moves"),
        (&placing, "K@11", "there is no king left to place"),
        (&placing, "Q@10", "a piece is placed on its own back rank, and 10 is not on it"),
        (&placing, "Q@4", "cell 4 is taken"),
    ] {
        assert_eq!(
            position(start).parse_move(text).unwrap_err().to_string(),
            cause,
            "{start}: {text}"
        );
    }
}

#[test]
fn bad_positions_name_their_cause() {
    for (text, cause) in [
        ("K4 w", "Black has 0 kings"),
        ("K4,K17,k34 w", "White has 2 kings"),
        ("K4,Q4,k34 w", "cell 4 is used twice"),
        ("K4,P10,k34 w", "the pawn on 10 stands on its promotion rank"),
        ("K4,P13+,k34 w", "only a pawn on a starting cell"),
        ("K4,R28,k34 w", "Black is in check"),
        ("K4,X5,k34 w", "\"X5\" is not a man"),
        ("K4,k38 w", "\"k38\" is not a man"),
        ("K4,k34 x", "w or b"),
        ("K4,k34 w soon", "neither a fifty-move clock"),
        ("K4,k34 w placing", "all ten pawns"),
        (&format!("{PAWNS} b placing"), "cannot be Black's turn"),
        (&format!("K19,{PAWNS} b placing"), "the one on 19"),
        (&format!("Q4,Q11,k10,{PAWNS} b placing"), "White has only one queen"),
        (&format!("{} placing", setup("KNBQR/RQBNK", DeadPawns::Frozen)), "placing is over"),
    ] {
        let error = Position::parse(Kind::Chess, text, DeadPawns::Frozen).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
