//! Making rooms, the site, and the command line.

use std::{fs, io::Read};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{RACE, Server, command};

#[test]
fn a_record_that_makes_no_room_is_refused_with_its_cause() {
    let server = Server::start("");
    for (record, cause) in [
        ("", "empty"),
        ("4-61", "4-61"),
        ("[HouseRules \"flying\"]", "flying"),
        ("[Level1 \"easy\"][Level2 \"easy\"]", "one for a person"),
        ("4-15 1-0", "the game is over"),
    ] {
        let (status, fault) = server.call("rooms", Some("Ann"), Some(json!({ "record": record })));
        assert_eq!((status, &fault["code"]), (422, &json!("bad_record")));
        assert!(fault["message"].as_str().unwrap().contains(cause), "{fault}");
    }
    let code = |route: &str, who, body| {
        let (status, fault) = server.call(route, who, body);
        format!("{status} {}", fault["code"].as_str().unwrap())
    };
    assert_eq!(code("rooms", None, Some(json!({ "record": 7 }))), "400 bad_message");
    assert_eq!(code("rooms", Some("no spaces"), Some(json!({ "record": RACE }))), "401 bad_key");
    assert_eq!(code("rooms", None, None), "405 bad_message");
    for room in ["0123456789abcdef01234567", "short", "%ff%fe", "%27%20OR%201"] {
        assert_eq!(code(&format!("rooms/{room}/record"), None, None), "404 not_found");
    }
    assert_ne!(server.room(RACE), server.room(RACE));
}

#[test]
fn the_site_is_compressed_cached_and_told_its_server() {
    let site = TempDir::new().unwrap();
    let script = "console.log('star');".repeat(50);
    fs::create_dir(site.path().join("release-1")).unwrap();
    for (name, text) in [
        ("index.html", "<meta name=\"starboard-server\" content=\"https://old.example/\" />"),
        ("release-1/game.wasm", &script),
        (".hidden", "secret"),
    ] {
        fs::write(site.path().join(name), text).unwrap();
    }
    let server = Server::start(&format!("--site {}", site.path().display()));
    let mut page = server.send("/?from=chat", &[], None);
    assert_eq!(page.headers()["cache-control"], "no-cache");
    assert_eq!(
        page.body_mut().read_to_string().unwrap(),
        "<meta name=\"starboard-server\" content=\".\" />"
    );

    let game = server.send("/release-1/game.wasm", &[("Accept-Encoding", "br, gzip")], None);
    assert_eq!(game.headers()["content-type"], "application/wasm");
    assert_eq!(game.headers()["cache-control"], "public, max-age=31536000, immutable");
    let mut text = String::new();
    flate2::read::GzDecoder::new(game.into_body().into_reader()).read_to_string(&mut text).unwrap();
    assert_eq!(text, script);
    let plain = server.send("/release-1/game.wasm", &[("Accept-Encoding", "gzip;q=0")], None);
    assert!(!plain.headers().contains_key("content-encoding"));
    for path in ["/.hidden", "/release-1/../../lock", "/release-1"] {
        assert_eq!(server.send(path, &[], None).status(), 404);
    }
    let from_elsewhere = server.send("/api/v1/health", &[("Origin", "https://site.example")], None);
    assert_eq!(from_elsewhere.headers()["access-control-allow-origin"], "*");
}

#[test]
fn it_says_why_it_cannot_start() {
    let (running, fresh) = (Server::start(""), TempDir::new().unwrap());
    let file = fresh.path().join("file");
    fs::write(&file, "").unwrap();
    for (data, flags, cause) in [
        (running.data.path(), String::new(), "another server is using"),
        (&file, String::new(), "cannot keep data in"),
        (fresh.path(), format!("--site {}", fresh.path().display()), "it has no index.html"),
        (fresh.path(), "--expiry soon".into(), "give a time such as"),
    ] {
        let output = command(data, &flags).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.contains(cause), "{error}");
    }
}
