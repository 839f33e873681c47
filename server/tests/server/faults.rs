//! What goes wrong on networks, and with people.

use std::{
    thread,
    time::{Duration, Instant},
};

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Client, RACE, Server, a_move, key, timed, wait_until};

#[test]
fn a_socket_that_dies_without_a_word_is_noticed_and_its_key_returns_to_its_seat() {
    let server = Server::start("--heartbeat 1s");
    let (room, [mut silent, mut bo]) = server.table(RACE, ["Ann", "Bo"]);
    silent.send(a_move(0, "4-15"));
    bo.until(|it| it["seats"][0]["online"] == false);

    let mut ann = server.enter(&room, "Ann");
    assert_eq!(ann.room["you"], json!([1]));
    ann.send(a_move(0, "4-15"));
    assert_eq!(ann.next().unwrap()["moves"], json!(["4-15"]));
    bo.until(|it| it["seats"][0]["online"] == true);
    bo.say("ping");
    assert_eq!(bo.next_of("pong"), json!({ "type": "pong" }));
}

#[test]
fn two_tabs_of_one_player_both_work() {
    let server = Server::start("");
    let (room, [mut first, mut bo]) = server.table(RACE, ["Ann", "Bo"]);
    let mut second = server.enter(&room, "Ann");
    first.play(0, "4-15");
    bo.play(1, "112-103");
    second.play(2, "6-19");
    first.until_ply(3);
    drop(first);
    assert_eq!(bo.play(3, "115-106")["seats"][0]["online"], true);
}

#[test]
fn of_many_who_take_the_last_seat_at_once_one_gets_it() {
    let server = Server::start("");
    let room = server.room("[Level1 \"easy\"]");
    let mut rivals: Vec<_> =
        (0..8).map(|number| server.enter(&room, &format!("P{number}"))).collect();
    rivals.iter_mut().for_each(|rival| rival.send(json!({ "type": "sit", "seat": 2 })));
    let mut seated = 0;
    for rival in &mut rivals {
        if rival.next_of("room")["you"] == json!([2]) {
            seated += 1;
        } else {
            assert_eq!(rival.next_of("error")["code"], "seat_taken");
            assert_eq!(rival.until_ply(1)["you"], json!([]));
        }
    }
    assert_eq!(seated, 1);
}

#[test]
fn a_duel_is_claimed_only_after_the_wait_and_an_untimed_one_waits_longer() {
    let server = Server::start("--absence 1s");
    let (room, [mut ann, bo]) = server.table(RACE, ["Ann", "Bo"]);
    ann.play(0, "4-15");
    assert_eq!(ann.refusal(json!({ "type": "claim" })), "not_allowed");
    drop(bo);
    assert!(
        ann.until(|it| it["seats"][1]["online"] == false)["claim_in"].as_u64()
            > Some(2 * 86_400_000)
    );
    assert_eq!(ann.refusal(json!({ "type": "claim" })), "not_allowed");
    assert_eq!(server.look(&room)["result"], "none");

    let (room, [mut ann, bo]) = server.table(&timed(600), ["Ann", "Bo"]);
    ann.play(0, "12-14");
    drop(bo);
    wait_until("the end of the wait", || server.look(&room)["claim_in"] == 0);
    assert_eq!(server.enter(&room, "Eve").refusal(json!({ "type": "claim" })), "not_your_turn");
    ann.say("claim");
    assert!(
        ann.until(|it| it["result"] == "p1win")["record"].as_str().unwrap().contains("abandoned")
    );
}

#[test]
fn at_a_larger_table_the_computer_keeps_a_seat_until_its_owner_returns() {
    let mut server = Server::start("--absence 200ms");
    let (room, [mut ann, bo, _cy]) = server.table("[Players \"3\"]", ["Ann", "Bo", "Cy"]);
    ann.play(0, "4-15");
    drop(bo);
    wait_until("the end of the wait", || server.look(&room)["claim_in"] == 0);
    ann.say("claim");
    assert_eq!(
        ann.until_ply(2)["seats"][1],
        json!({ "name": "Bo", "online": false, "level": "normal" })
    );
    server.stop(Signal::KILL);
    server.start_again();
    let back = server.enter(&room, "Bo").room;
    assert_eq!(
        (&back["you"], &back["seats"][1]),
        (&json!([2]), &json!({ "name": "Bo", "online": true }))
    );
    assert!(!back["record"].as_str().unwrap().contains("Resigned"));
}

#[test]
fn a_restart_keeps_every_room_and_charges_no_clock_for_it() {
    for signal in [Signal::TERM, Signal::KILL] {
        let mut server = Server::start("");
        let (room, [mut ann, mut bo]) = server.table(&timed(600), ["Ann", "Bo"]);
        let began = Instant::now();
        ann.play(0, "12-14");
        thread::sleep(Duration::from_millis(300));
        ann.say("offer_draw");
        let before = bo.until(|it| it["pending"]["draw"] == 1);
        thread::sleep(Duration::from_millis(300));
        let (is_clean, log) = server.stop(signal);
        assert_eq!(
            (is_clean, log.contains("stopped")),
            (signal == Signal::TERM, signal == Signal::TERM)
        );
        assert!(!log.contains(&key("Ann")) && bo.next().is_none_or(|it| it["type"] == "room"));
        thread::sleep(Duration::from_secs(2));
        server.start_again();

        let after = server.enter(&room, "Bo").room;
        for field in ["moves", "position", "pending", "you"] {
            assert_eq!(before[field], after[field]);
        }
        let charged = 600_000 - after["clocks"][1].as_u64().unwrap();
        assert!(charged >= if is_clean { 590 } else { 290 }, "{charged}");
        assert!(u128::from(charged) + 2000 <= began.elapsed().as_millis(), "{charged}");
    }
}

#[test]
fn a_flag_falls_with_nobody_connected_even_after_a_restart() {
    let mut server = Server::start("--idle 100ms");
    let (room, [mut ann, bo]) = server.table(&timed(2), ["Ann", "Bo"]);
    ann.play(0, "12-14");
    drop((ann, bo));
    server.stop(Signal::KILL);
    server.start_again();
    // The room leaves memory only once its clock has stopped, and nothing here has opened it.
    wait_until("an idle server", || server.open_rooms() == 0);
    let ended = server.look(&room);
    assert_eq!((&ended["result"], &ended["clocks"][1]), (&json!("p1win"), &json!(0)));
}

#[test]
fn a_clock_is_credited_the_lag_up_to_the_cap() {
    let server = Server::start("");
    let charged_with = |delay: u64| {
        let (room, [mut ann, _]) = server.table(&timed(600), ["Ann", "Bo"]);
        let mut bo =
            Client::connect(&server.slow_way(Duration::from_millis(delay)), &room).greeted("Bo");
        let began = Instant::now();
        ann.send(a_move(0, "12-14"));
        bo.until_ply(1);
        bo.send(a_move(1, "26-24"));
        (
            600_000 - ann.until_ply(2)["clocks"][1].as_u64().unwrap(),
            began.elapsed().as_millis() as u64,
        )
    };
    let (charged, passed) = charged_with(200);
    assert!(charged + 400 <= passed, "{charged} of {passed}");
    assert!(charged_with(600).0 >= 1200 - 500 - 1);
}

#[test]
fn a_client_that_floods_is_dropped_and_its_neighbours_play_on() {
    let server = Server::start("");
    let (room, [mut ann, mut bo]) = server.table(RACE, ["Ann", "Bo"]);
    let mut eve = server.enter(&room, "Eve");
    (0..3000).for_each(|_| eve.say("ping"));
    ann.play(0, "4-15");
    let last = std::iter::from_fn(|| eve.next()).last().unwrap();
    assert_eq!(last["message"], "the rate limit is 150 messages a second on one socket");
    bo.play(1, "112-103");
}

#[test]
fn a_client_that_reads_nothing_is_dropped_and_nobody_waits_for_it() {
    let server = Server::start("--rate-limit 0 --heartbeat 1h");
    let padding: String =
        (0..12).map(|number| format!("[Note{number} \"{}\"]", "x".repeat(1900))).collect();
    let room = server.room(&format!("{padding}[Players \"3\"]"));
    let [mut deaf, mut bo] = ["Ann", "Bo"].map(|name| server.enter(&room, name));
    deaf.send(json!({ "type": "sit", "seat": 1 }));
    bo.until(|it| it["seats"][0]["online"] == true);
    // Each change sends the whole room, which soon fills every buffer on the way to Ann.
    let mut changes = ["sit", "stand"].iter().cycle().take(20_000);
    while bo.room["seats"][0]["online"] == true {
        let kind = *changes.next().expect("she was never dropped");
        bo.send(json!({ "type": kind, "seat": 2 }));
        bo.until(|it| it["seats"][1].is_null() == (kind == "stand"));
    }
    assert_eq!(server.look(&room)["seats"][0], json!({ "name": "Ann", "online": false }));
}

#[test]
fn an_older_or_newer_client_is_told_so() {
    let server = Server::start("");
    let room = server.room(RACE);
    for (version, behind) in [(0, "game needs"), (2, "server needs")] {
        let mut client = Client::connect(&server.address, &room);
        client.send(json!({ "type": "hello", "key": key("Ann"), "version": version }));
        let error = client.next().unwrap();
        assert_eq!(error["code"], "unsupported_version");
        assert!(error["message"].as_str().unwrap().contains(behind) && client.next().is_none());
    }
    let mut response = server.send("/api/v2/health", &[], None);
    assert!(response.body_mut().read_to_string().unwrap().contains("unsupported_version"));

    let mut later = Client::connect(&server.address, &room);
    later.send(json!({ "type": "hello", "key": key("Ann"), "version": 1, "mood": "sunny" }));
    assert_eq!(later.next().unwrap()["version"], 1);
}
