//! Comments, signs and variations: read, written, edited and merged.

use starboard_engine::{
    Action, Game, Kind, Match, Mode, Move, Refusal, Rng, Rules,
    checkers::TableSize,
    link::Link,
    notes::{Annotation, MAX_DEPTH, MAX_TEXT, NoteError, Sign},
    record::{self, Notation},
};

use crate::support::{play_randomly, played};

const SETUP: &str = "[Setup \"KNBQR/RQBNK\"]";

fn read(moves: &str) -> Game {
    record::read(&format!("{SETUP} {moves}")).unwrap()
}

fn movetext(game: &Game) -> String {
    record::write(game).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn line(moves: &str) -> Vec<Move> {
    played(*read("").start(), moves).moves().into()
}

#[test]
fn notes_are_written_back_as_they_were_read() {
    let text = "{Start} 1. 12-14!? $14 {Bold} (1. 5-6 9-8?? (1... 15-14) 2. 6-7) (1. 29-30) 1... 26-24 2. 14-20 *";
    let game = read(text);
    assert_eq!(movetext(&game), text);
    assert_eq!(game, read("12-14 26-24 14-20"));
    let Some(Ok(Link::Game(sent))) = Link::find(&Link::Game(game.clone()).address("")) else {
        panic!()
    };
    assert_eq!(sent.notes(), game.notes());
}

#[test]
fn notes_are_read_as_people_write_them() {
    for (typed, clean) in [
        ("12-14 ! 26-24 ⁈ ±", "1. 12-14! 26-24?! $16 *"),
        ("12-14$1 26-24 +/=", "1. 12-14! 26-24 $14 *"),
        (
            "12-14 ; the usual\n26-24 {two\r\n  lines} {more} * {the end}",
            "1. 12-14 {the usual} 1... 26-24 {two lines more the end} *",
        ),
        ("12-14 ({Or} 5-6 *) 26-24", "1. 12-14 (1. 5-6 {Or}) 1... 26-24 *"),
        ("12-14 (26-25 5-6) 26-24", "1. 12-14 26-24 (1... 26-25 2. 5-6) *"),
        (
            "12-14 (see page 12) 26-24 (1... 26-19)",
            "1. 12-14 {see page 12} 1... 26-24 {1... 26-19} *",
        ),
        ("12-14 (5-6 9-8) (5-6 9-7)", "1. 12-14 (1. 5-6 9-8 (1... 9-7)) *"),
        ("(12-14 26-24) *", "(1. 12-14 26-24) *"),
        ("12-14 (12-14 26-24)", "1. 12-14 (1. 12-14 26-24) *"),
    ] {
        assert_eq!(movetext(&read(typed)), clean, "{typed}");
    }
    assert!(record::read("[FEN \"k10,K21,P26 w\"] 26-27 = N#").unwrap().notes().is_empty());
}

#[test]
fn editing_changes_the_notes_and_never_the_game() {
    let mut game = read("12-14 26-24 1-0");
    let before = game.clone();
    for (moves, change, text) in [
        ("5-6 9-8", Annotation::Add, "1. 12-14 (1. 5-6 9-8) 1... 26-24"),
        (
            "29-30",
            Annotation::Judge(Some(Sign::MISTAKE)),
            "1. 12-14 (1. 5-6 9-8) (1. 29-30?) 1... 26-24",
        ),
        ("29-30", Annotation::Promote, "1. 12-14 (1. 29-30?) (1. 5-6 9-8) 1... 26-24"),
        ("5-6", Annotation::Delete, "1. 12-14 (1. 29-30?) 1... 26-24"),
        ("29-30", Annotation::Delete, "1. 12-14 26-24"),
        ("12-14", Annotation::Comment("a } b".into()), "1. 12-14 ; a } b 1... 26-24"),
        ("12-14", Annotation::Comment(" ".into()), "1. 12-14 26-24"),
    ] {
        game.annotate(&line(moves), change).unwrap();
        assert_eq!((movetext(&game), &game), (format!("{text} 1-0"), &before));
    }
    assert!(game.notes().is_empty());
    assert_eq!(game.annotate(&line("12-14"), Annotation::Delete), Err(NoteError::OwnMove));
    assert!(game.annotate(&[line("12-14"), line("12-14")].concat(), Annotation::Add).is_err());
}

#[test]
fn only_the_study_board_takes_notes_and_it_takes_no_moves() {
    let (game, note) = (read("12-14"), Action::Annotate(line("5-6"), Annotation::Add));
    assert_eq!(Match::new(game.clone(), Mode::Play).apply(note.clone()), Err(Refusal::NotStudying));
    let mut study = Match::new(game, Mode::Study);
    study.apply(note).unwrap();
    assert_eq!(study.apply(Action::Undo), Err(Refusal::Study));
    assert_eq!(study.game().continuations(&[]), [line("12-14"), line("5-6")].concat());
    assert!(study.branch(1).game().notes().is_empty());
    assert!(Match::host(study.game().clone()).unwrap().game().notes().is_empty());
}

#[test]
fn a_move_that_is_undone_and_replaced_keeps_its_notes_as_a_variation() {
    let mut game = read("12-14 26-24 {Why not?}");
    game.truncate(1);
    game.play_text("26-25").unwrap();
    assert_eq!(movetext(&game), "1. 12-14 26-25 (1... 26-24 {Why not?}) *");
}

#[test]
fn two_copies_merge_their_notes_once() {
    let (mut ours, theirs) = (read("12-14! {Mine} (5-6)"), read("12-14? {Yours} (29-30)"));
    assert!(ours.adopt_notes(&theirs) && !ours.adopt_notes(&theirs));
    assert_eq!(movetext(&ours), "1. 12-14! {Mine Yours} (1. 5-6) (1. 29-30) *");
}

#[test]
fn notes_past_a_limit_are_cut_and_the_game_is_kept() {
    let long = "é".repeat(MAX_TEXT);
    let deep = format!("12-14 {}{}", "(5-6 ".repeat(MAX_DEPTH + 1), ")".repeat(MAX_DEPTH + 1));
    for text in [format!("12-14 {{{long}}}"), deep] {
        let game = read(&text);
        assert!(game.notes().is_cut() && game.moves().len() == 1);
    }
    assert_eq!(read("").annotate(&[], Annotation::Comment(long)), Err(NoteError::Full));
}

#[test]
fn any_notes_on_any_table_read_back_in_both_notations() {
    let comments = ["plain", "{braces}", "(brackets", "[Tag \"x\"] %", "; * 1-0", "ünï 小"];
    for seed in 0..120 {
        let mut rng = Rng::new(seed);
        let size = rng.pick(&TableSize::ALL).unwrap();
        let mut game =
            Game::new(Rules::new(Kind::BOTH[seed as usize % 2]).at(size).fitting().start());
        play_randomly(&mut game, &mut rng, seed as usize % 30);
        for _ in 0..25 {
            let sheet = game.score_sheet();
            let from = sheet
                .get(rng.below(sheet.len() as u32 + 1) as usize)
                .map_or(Vec::new(), |it| it.line(&sheet));
            let mut variation = game.through(&from).unwrap();
            variation.truncate(from.len());
            let more = rng.below(4) as usize;
            play_randomly(&mut variation, &mut rng, more);
            let change = match rng.below(8) {
                0 => Annotation::Promote,
                1 => Annotation::Delete,
                2 => Annotation::Judge(rng.pick(&Sign::JUDGEMENTS)),
                3 | 4 => Annotation::Comment(rng.pick(&comments).unwrap().into()),
                _ => Annotation::Add,
            };
            let outcome = game.annotate(variation.moves(), change);
            assert!(matches!(outcome, Ok(()) | Err(NoteError::OwnMove)), "{outcome:?}");
        }
        for text in [Notation::Protocol, Notation::Screen].map(|it| record::write_in(&game, it)) {
            let back = record::read(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(record::write(&back), record::write(&game), "{text}");
            assert_eq!(back.notes(), game.notes(), "{text}");
        }
    }
}

#[test]
fn a_bare_position_is_told_from_other_text() {
    let read =
        |text| record::read_position(text, Rules::default()).map(|it| it.map(|it| it.to_string()));
    assert_eq!(read("\u{feff}K8, k10, Q19 w\r\n"), Some(Ok("K8,k10,Q19 w".into())));
    assert_eq!(read("1,2/120,121 2"), Some(Ok("1,2/120,121 2".into())));
    assert!(read("K8,Q19 w").unwrap().unwrap_err().to_string().contains("king"));
    assert_eq!([read("Hello, you"), read("1. 4-15"), read("")], [None, None, None]);
}
