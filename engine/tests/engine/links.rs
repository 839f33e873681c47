//! Links and codes.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use starboard_engine::{
    link::{self, Link, LinkError},
    record,
};

#[test]
fn a_link_is_found_in_a_message_in_every_form() {
    let link = Link::Game(record::read("[Seat1 \"A+B & 100%\"] 4-15").unwrap());
    for text in [
        "https://example.org/#record=%5BSeat1%20%22A+B%20&%20100%%22%5D%204-15".into(),
        format!("Move #3: <{}>. Good luck", link.address("https://example.org/a/?b#old")),
        format!("“{}”", link.address("")),
    ] {
        assert_eq!(Link::find(&text), Some(Ok(link.clone())), "{text}");
    }
    assert_eq!(Link::find("https://example.org/#rules game=over"), None);
}

#[test]
fn a_link_of_the_first_release_opens() {
    assert_eq!(
        Link::find(
            "starboard:game=eNoBKgDV_1tHYW1lICJTdGFyIENoZWNrZXJzIl0KCjEuIDQtMTUgMTEyLTEwMyAqCglsCpw"
        ),
        Some(Ok(Link::Game(record::read("4-15 112-103").unwrap())))
    );
}

#[test]
fn a_link_that_was_cut_short_is_refused() {
    let code = Link::Game(record::read("4-15 112-103 6-19").unwrap()).address("");
    for end in "starboard:game=".len()..code.len() {
        assert_eq!(Link::find(&code[..end]), Some(Err(LinkError::Damaged)), "{end}");
    }
}

#[test]
fn a_link_cannot_unpack_to_more_than_the_limit() {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 50 << 20], 1);
    let small = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; link::MAX_BYTES + 1], 9);
    for bytes in [packed, small] {
        let text = format!("#game={}", BASE64_URL_SAFE_NO_PAD.encode(bytes));
        assert_eq!(Link::find(&text), Some(Err(LinkError::TooLarge)));
    }
}
