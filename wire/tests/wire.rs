//! Addresses as people send them, and rooms that a client must not misread.

use starboard_engine::{Match, Seats, record};
use starboard_wire::{
    AddressError, Code, Invitation, Key, RoomView, Server, ServerMessage, ViewError,
};

const ROOM: &str = "0123456789abcdef01234567";

fn invitation(server: &str) -> Invitation {
    Invitation { server: server.parse().unwrap(), room: ROOM.parse().unwrap() }
}

#[test]
fn a_server_is_one_server_however_it_is_typed() {
    for typed in [" HTTPS://Example.org/Star/ ", "https://example.org/Star/index.html?x#y"] {
        assert_eq!(
            typed.parse::<Server>().unwrap().url("health"),
            "https://example.org/Star/api/v1/health"
        );
    }
    for typed in
        ["example.org", "ftp://example.org", "https://", "https://a b", "https://me@example.org"]
    {
        assert_eq!(typed.parse::<Server>(), Err(AddressError::Server), "{typed}");
    }
    let Invitation { server, room } = invitation("https://[::1]:8443");
    assert_eq!(server.socket(&room), format!("wss://[::1]:8443/api/v1/rooms/{ROOM}"));
}

#[test]
fn an_invitation_is_found_in_a_message_and_carries_its_server() {
    let sent = invitation("http://192.168.1.5:8080");
    for site in ["", "http://192.168.1.5:8080/index.html", "https://pages.example/star/"] {
        for message in ["{}", "Join me ({}).", "<{}>\nSee you", "here: {}."] {
            let text = message.replace("{}", &sent.link(site));
            assert_eq!(Invitation::find(&text, None), Some(Ok(sent.clone())), "{text}");
        }
    }
    assert_eq!(sent.link(""), format!("http://192.168.1.5:8080/#room={ROOM}"));
    assert_eq!(Invitation::find(&format!("#room={ROOM}"), Some(&sent.server)), Some(Ok(sent)));
    assert_eq!(
        Invitation::find("https://example.org/#room=0123", None),
        Some(Err(AddressError::Room))
    );
    assert_eq!(Invitation::find("https://example.org/#game=abc", None), None);
}

#[test]
fn a_key_never_shows_in_a_report() {
    let key = Key::from_random(u128::MAX);
    assert!(!format!("{key:?}").contains("ff") && key.as_str().parse() == Ok(key));
}

#[test]
fn a_room_from_a_later_server_is_read_rightly_or_not_at_all() {
    let hosted = Match::host(record::read("[HouseRules \"long-hops\"] 4-15").unwrap()).unwrap();
    let view = RoomView::of(&hosted, Seats::default());
    assert_eq!(
        view.read().map(|it| (it.game().clone(), it.pending())),
        Ok((hosted.game().clone(), hosted.pending()))
    );
    assert_eq!(RoomView { version: 2, ..view.clone() }.read(), Err(ViewError::Version(2)));
    let with_record =
        |from, to| RoomView { record: view.record.replace(from, to), ..view.clone() }.read();
    assert!(with_record("long-hops", "flying").unwrap_err().to_string().contains("flying"));
    assert_eq!(with_record("4-15", "6-19"), Err(ViewError::Rules));

    let read = |text| serde_json::from_str::<ServerMessage>(text).unwrap();
    assert_eq!(read(r#"{"type": "fireworks", "count": 3}"#), ServerMessage::Other);
    assert_eq!(
        read(r#"{"type": "error", "code": "new", "message": "no"}"#),
        ServerMessage::Error(Code::Other.with("no"))
    );
}
