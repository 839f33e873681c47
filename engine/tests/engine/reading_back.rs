//! Whatever is written reads back: as a record, and in both forms of link.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::{prelude::*, sample::subsequence, test_runner::RngSeed};
use starboard_engine::{Game, Rng, Seat, link::Link, record};

use crate::support::play_randomly;

const STARTS: &[&str] = &[
    "[Game \"Chinese Checkers\"] a4-a5",
    "[Players \"1\"]",
    "[Players \"6\"][FEN \"startpos\"]",
    "[Variant \"Starchess\"][DeadPawns \"active\"] K22",
    "[Setup \"KNBQR/RQBNK\"] 1. 13 25 0-1",
    "[FEN \"K19,R4,k34,r10 w\"] K20 K33 K19 K34 K20 K33 K19 K34 R5",
];
const TAGS: &[&str] = &[
    "[White \"Ann\"]",
    "[Black \"?\"]",
    "[SetUp \"1\"]",
    "[TimeControl \"60+1\"]",
    "[Clocks \"unknown\"]",
    "[Termination \"unterminated\"]",
    "[Level1 \"easy\"]",
];

fn assert_reads_back(game: Game) {
    let text = record::write(&game);
    assert!(record::read(&text).unwrap() == game, "{text}");
    assert_eq!(record::outline(&text).unwrap().moves, game.moves().len());
    let link = Link::Game(game);
    // This escapes all that the page's `encodeURIComponent` does, and more.
    let recovery = format!("#record={}", utf8_percent_encode(&text, NON_ALPHANUMERIC));
    for address in [link.address("https://example.org/"), recovery] {
        assert!(Link::find(&address).unwrap().unwrap() == link, "{text}");
    }
}

fn add_own_tags(game: &mut Game) {
    game.seed = u64::MAX;
    for seat in game.start().seats() {
        game.player_mut(seat).name.get_or_insert("\"\\".repeat(990));
    }
    for name in ["Date", "Daily", "GameId", "Resigned"] {
        game.tags.push((name.into(), "1".into()));
    }
}

fn foreign_tags(count: usize, value: &str) -> String {
    (0..count).map(|number| format!("[T{number} «{value}»]\n")).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(121),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_that_was_read_and_played_on_reads_back(
        start in prop::sample::select(STARTS),
        tags in subsequence(TAGS, 0..=TAGS.len()),
        count in 195..=200_usize,
        value in "[\\\\'‘{}();%#$*é😀\0\t a]{0,12}",
        (kept, moves, ending) in (0..12_usize, 0..60_usize, 0..5),
        seed: u64,
    ) {
        let text = format!("{}{}{start}", foreign_tags(count - tags.len(), &value), tags.concat());
        let mut game = record::read(&text).unwrap();
        add_own_tags(&mut game);
        game.truncate(kept);
        play_randomly(&mut game, &mut Rng::new(seed), moves);
        // An ending that does not fit the game is refused, and changes nothing.
        _ = match ending {
            0 => game.resign(Seat::FIRST).and_then(|()| game.call_off()),
            1 => game.agree_draw(),
            2 if game.clocks.is_some() => game.flag(),
            _ => Ok(()),
        };
        assert_reads_back(game);
    }
}

#[test]
fn the_largest_record_reads_back() {
    let shuffle = "19-20 34-33 20-19 33-34 ";
    let text = |shuffles| {
        let tags = foreign_tags(200, &"😀".repeat(1_996));
        format!("{tags}[FEN \"K19,R4,k34,r10 w\"] {}", shuffle.repeat(shuffles))
    };
    let mut game = record::read(&text(2_500)).unwrap();
    add_own_tags(&mut game);
    assert_reads_back(game);
    assert!(record::read(&text(2_501)).unwrap_err().to_string().ends_with("the game is over"));
    let error = record::read(&foreign_tags(201, "")).unwrap_err();
    assert_eq!(error.to_string(), "line 201: the record has more than 200 tags");
}

#[test]
fn a_name_that_is_too_long_is_cut_to_fit() {
    let mut game = record::read("4-15").unwrap();
    game.player_mut(Seat::FIRST).name = Some("\"".repeat(5_000));
    let read = record::read(&record::write(&game)).unwrap();
    assert_eq!(read.player(Seat::FIRST).name, Some("\"".repeat(1_995)));
}
