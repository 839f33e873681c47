//! Each limit refuses at once, and names itself.

use std::{sync::mpsc, thread};

use serde_json::{Value, json};

use crate::support::{Client, RACE, Server, a_move, wait_until};

#[track_caller]
fn assert_names(fault: &Value, code: &str, limit: &str) {
    assert!(fault["code"] == code && fault["message"].as_str().unwrap().contains(limit), "{fault}");
}

#[test]
fn messages_and_records_have_a_size() {
    let server = Server::start("");
    let (room, [mut ann, _bo]) = server.table(RACE, ["Ann", "Bo"]);
    ann.send(a_move(0, &"4".repeat(5000)));
    assert_names(&ann.next_of("error"), "too_large", "4096 bytes");
    assert_eq!(server.enter(&room, "Ann").play(0, "4-15")["turn"], 2);
    let (status, fault) = server.call("rooms", None, Some(json!({ "record": " ".repeat(33_000) })));
    assert_eq!(status, 413);
    assert_names(&fault, "too_large", "32768 bytes");
}

#[test]
fn an_address_has_so_many_rooms_and_sockets_and_a_room_so_many_watchers() {
    let server = Server::start("--max-rooms 2 --max-sockets 4 --max-watchers 1");
    let (room, _players) = server.table(RACE, ["Ann", "Bo"]);
    let other = server.room(RACE);
    let (status, fault) = server.call("rooms", None, Some(json!({ "record": RACE })));
    assert_eq!(status, 429);
    assert_names(&fault, "too_many_rooms", "2 new rooms an hour");

    let try_entering = |room: &str| {
        let mut client = Client::connect(&server.address, room);
        client.hello("Fay");
        (client.next().unwrap(), client)
    };
    let watcher = server.enter(&room, "Eve");
    assert_names(&try_entering(&room).0, "too_many_watchers", "1 watchers");
    let _fourth = server.enter(&other, "Gus");
    assert_names(&try_entering(&other).0, "too_many_sockets", "4 open sockets");
    drop(watcher);
    wait_until("room for another", || try_entering(&room).0["type"] == "room");
}

#[test]
fn a_forwarded_address_counts_only_when_the_flag_says_so() {
    for (flags, is_trusted) in [("--rate-limit 1", false), ("--rate-limit 1 --trust-proxy", true)] {
        let server = Server::start(flags);
        let status = |forwarded: String| {
            server.send("/api/v1/health", &[("X-Forwarded-For", &forwarded)], None).status()
        };
        assert_eq!((0..40).all(|host| status(format!("192.0.2.{host}")) == 200), is_trusted);
        assert!((0..40).any(|host| status(format!("192.0.2.{host}, 198.51.100.1")) == 429));
        assert!((0..40).any(|host| status(format!("2001:db8::{host}")) == 429));
        let refusal =
            (0..40).map(|_| server.call("health", None, None)).find(|it| it.0 == 429).unwrap();
        assert_names(&refusal.1, "rate_limited", "1 requests and messages a second");
    }
}

#[test]
fn a_busy_computer_takes_no_more_rooms_and_holds_up_no_person() {
    let server = Server::start("--max-queue 1 --rate-limit 0");
    let (_, [mut ann, mut bo]) = server.table(RACE, ["Ann", "Bo"]);
    let masters = "[Players \"6\"][Level1 \"master\"][Level2 \"master\"][Level3 \"master\"][Level4 \"master\"][Level5 \"master\"]";
    let mut waiting = Vec::new();
    let fault = loop {
        let (status, body) = server.call("rooms", None, Some(json!({ "record": masters })));
        if status != 201 {
            break body;
        }
        let mut client = server.enter(body["room"].as_str().unwrap(), "Cy");
        client.send(json!({ "type": "sit", "seat": 6 }));
        waiting.push(client);
        assert!(waiting.len() < 900, "the queue never filled");
    };
    assert_names(&fault, "busy", "1 jobs are waiting for the computer player");
    ann.play(0, "4-15");
    bo.play(1, "112-103");
    server.room(RACE);
}

#[test]
fn daily_results_that_fill_their_queue_hold_up_no_move() {
    let server = Server::start("--max-queue 1 --rate-limit 0");
    let (_, [mut ann, _bo]) = server.table(RACE, ["Ann", "Bo"]);
    // While this holds the daily database, no result gets any further.
    let jam = rusqlite::Connection::open(server.data.path().join("daily.sqlite")).unwrap();
    jam.execute_batch("BEGIN IMMEDIATE").unwrap();
    let route = format!("daily/{}", crate::daily::today());
    let (sender, refusals) = mpsc::channel();
    thread::scope(|scope| {
        for name in ["A", "B", "C", "D"] {
            let (server, route, sender) = (&server, &route, &sender);
            scope.spawn(move || {
                sender.send(server.call(
                    route,
                    Some(name),
                    Some(json!({ "moves": [], "resigned": true })),
                ))
            });
        }
        assert_names(&refusals.recv().unwrap().1, "busy", "the daily standings");
        ann.play(0, "4-15");
        jam.execute_batch("ROLLBACK").unwrap();
    });
}

#[test]
fn an_idle_room_leaves_memory_and_in_time_expires() {
    let server = Server::start("--idle 100ms");
    let (room, [mut ann, bo]) = server.table(RACE, ["Ann", "Bo"]);
    ann.play(0, "4-15");
    assert_eq!(server.open_rooms(), 1);
    drop((ann, bo));
    wait_until("an idle server", || server.open_rooms() == 0);
    server.enter(&room, "Bo").play(1, "112-103");

    let server = Server::start("--idle 1ms --expiry 1s");
    let room = server.room(RACE);
    wait_until("the room's end", || server.look(&room)["code"] == "not_found");
    assert_eq!(
        Client::connect(&server.address, &room)
            .refusal(json!({ "type": "hello", "key": "k".repeat(22) })),
        "not_found"
    );
    wait_until("an idle server", || server.open_rooms() == 0);
}
