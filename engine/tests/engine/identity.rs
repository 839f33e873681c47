//! Copies of one game.

use std::cmp::Ordering::{Equal, Greater, Less};

use starboard_engine::{Game, link::Link, record};

fn game(text: &str) -> Game {
    record::read(text).unwrap()
}

#[test]
fn an_id_travels_in_records_and_links_and_outweighs_names() {
    let mut ours = game("[Seed \"7\"] 4-15");
    let nameless = ours.identity();
    ours.set_id(0xabc);
    assert!(record::write(&ours).contains("[GameId \"0000000000000abc\"]"));
    let Some(Ok(Link::Game(mut theirs))) = Link::find(&Link::Game(ours.clone()).address("")) else {
        panic!("no link")
    };
    theirs.player_mut(starboard_engine::Seat::SECOND).name = Some("Bo".into());
    assert!(theirs.identity() == ours.identity() && ours.identity() != nameless);
}

#[test]
fn without_an_id_the_start_seed_players_and_tags_tell() {
    let identity = |text| game(text).identity();
    assert_eq!(identity("[Seed \"7\"] 4-15"), identity("[Seed \"7\"] 4-15 112-103 0-1"));
    for other in ["[Seed \"8\"]", "[Seed \"7\"][Seat1 \"A\"]", "[Seed \"7\"][Date \"2026.01.01\"]"]
    {
        assert_ne!(identity("[Seed \"7\"] 4-15"), identity(other));
    }
}

#[test]
fn the_copy_that_has_gone_further_is_the_later_unless_they_have_parted() {
    for (one, other, expected) in [
        ("4-15", "4-15", Some(Equal)),
        ("4-15", "4-15 112-103", Some(Less)),
        ("4-15 1-0", "4-15", Some(Greater)),
        ("4-15 1-0", "4-15 112-103", None),
        ("4-15 1-0", "4-15 0-1", None),
        ("4-15 112-103", "4-15 113-104", None),
    ] {
        assert_eq!(game(one).compare_progress(&game(other)), expected, "{one} and {other}");
    }
}
