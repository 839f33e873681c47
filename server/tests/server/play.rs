//! Games in rooms, by the messages that other programs rely on.

use serde_json::json;
use starboard_engine::{Level, Reason, Seat, computer, record};

use crate::support::{CHESS, Client, RACE, Server, a_move, key, timed};

#[test]
fn two_people_play_a_whole_game_while_a_third_watches() {
    let server = Server::start("");
    let room = server.room("[Game \"Starchess\"]");
    let [mut ann, mut bo, mut eve] = ["Ann", "Bo", "Eve"].map(|name| server.enter(&room, name));
    assert_eq!(
        (&ann.room["seats"], &ann.room["you"], &ann.room["clocks"]),
        (&json!([null, null]), &json!([]), &json!(null))
    );
    ann.send(json!({ "type": "sit", "seat": 1 }));
    assert_eq!(
        ann.until(|it| it["you"] == json!([1]))["seats"],
        json!([{ "name": "Ann", "online": true }, null])
    );
    assert_eq!(ann.refusal(a_move(0, "K@4")), "not_your_turn");
    bo.send(json!({ "type": "sit", "seat": 2 }));
    ann.until(|it| it["turn"] == 1);

    let mut game = record::read("[Game \"Starchess\"]").unwrap();
    while game.outcome().is_none() {
        let (mover, level) = if game.position().turn() == Seat::FIRST {
            (&mut ann, Level::Sharp)
        } else {
            (&mut bo, Level::Easy)
        };
        let mv = computer::choose(&game, level).unwrap();
        mover.play(game.moves().len(), &mv.to_string());
        game.play(mv).unwrap();
        assert_eq!(eve.until_ply(game.moves().len())["position"], game.position().to_string());
    }
    assert_eq!((&eve.room["result"], &eve.room["you"]), (&json!("p1win"), &json!([])));
    assert_eq!(bo.refusal(json!({ "type": "resign" })), "game_over");
    let stored = server.call(&format!("rooms/{room}/record"), None, None).1;
    let stored = record::read(stored.as_str().unwrap()).unwrap();
    assert_eq!(
        (stored.moves(), stored.player(Seat::SECOND).name.as_deref()),
        (game.moves(), Some("Bo"))
    );
}

#[test]
fn a_refusal_goes_to_its_sender_alone_and_changes_nothing() {
    let server = Server::start("");
    let (room, [mut ann, mut bo]) = server.table(RACE, ["Ann", "Bo"]);
    let mut eve = server.enter(&room, "Eve");
    assert_eq!(bo.refusal(a_move(0, "112-103")), "not_your_turn");
    assert_eq!(eve.refusal(a_move(0, "4-15")), "not_your_turn");
    assert_eq!(eve.refusal(json!({ "type": "resign" })), "not_your_turn");
    assert_eq!(eve.refusal(json!({ "type": "sit", "seat": 1 })), "seat_taken");
    assert_eq!(ann.refusal(json!({ "type": "resign", "seat": 2 })), "not_your_turn");
    assert_eq!(ann.refusal(a_move(0, "4-61")), "illegal_move");
    assert_eq!(ann.refusal(a_move(0, "")), "illegal_move");
    assert_eq!(ann.refusal(a_move(usize::MAX, "4-15")), "stale");
    assert_eq!(ann.refusal(json!({ "type": "offer_draw" })), "not_allowed");
    for message in [
        json!([]),
        json!({ "type": "dance" }),
        json!({ "type": "move", "index": -1, "move": "4-15" }),
        json!({ "type": "sit", "seat": 0 }),
        json!({ "type": "sit", "seat": 3 }),
        json!({ "type": "say", "phrase": "anything at all" }),
        json!({ "type": "hello", "key": key("Bo") }),
    ] {
        assert_eq!(ann.refusal(message.clone()), "bad_message", "{message}");
    }
    assert_eq!(Client::connect(&server.address, &room).refusal(a_move(0, "4-15")), "bad_message");
    ann.play(0, "4-15");
    assert_eq!(bo.next().unwrap()["moves"], json!(["4-15"]));
}

#[test]
fn a_move_sent_twice_is_played_once() {
    let server = Server::start("");
    let (_, [mut ann, mut bo]) = server.table(RACE, ["Ann", "Bo"]);
    ann.play(0, "4-15");
    bo.play(1, "112-103");
    ann.until_ply(2);
    ann.send(a_move(0, "4-15"));
    assert_eq!(ann.next().unwrap()["moves"], json!(["4-15", "112-103"]));
    assert_eq!(ann.refusal(a_move(0, "6-19")), "stale");
}

#[test]
fn one_key_holds_several_seats_and_the_computer_plays_its_own() {
    let server = Server::start("");
    let room = server
        .room("[Players \"3\"][Level2 \"sharp\"][Seat1 \"Forgotten\"][HouseRules \"long-hops\"]");
    let mut home = server.enter(&room, "Ann");
    assert_eq!(
        home.room["seats"],
        json!([null, { "name": "Sharp", "online": true, "level": "sharp" }, null])
    );
    assert_eq!(home.refusal(json!({ "type": "sit", "seat": 2 })), "seat_taken");
    for message in [
        json!({ "type": "sit", "seat": 3 }),
        json!({ "type": "stand", "seat": 3 }),
        json!({ "type": "sit", "seat": 1 }),
    ] {
        home.send(message);
    }
    home.send(json!({ "type": "sit", "seat": 3, "name": "Cy" }));
    assert_eq!(home.until(|it| it["you"] == json!([1, 3]))["seats"][2]["name"], "Cy");
    home.play(0, "4-15");
    assert_eq!(home.until_ply(2)["turn"], 3);
    home.say("resign");
    let room = home.until_ply(3);
    assert_eq!((&room["seats"][2]["level"], &room["turn"]), (&json!("normal"), &json!(1)));
    assert!(room["record"].as_str().unwrap().contains("long-hops"));
}

#[test]
fn an_offer_is_about_one_position() {
    let server = Server::start("");
    let (_, [mut ann, mut bo]) = server.table(CHESS, ["Ann", "Bo"]);
    let answer = |accept| json!({ "type": "answer", "accept": accept });
    bo.say("offer_draw");
    ann.until(|it| it["pending"]["draw"] == 2);
    assert_eq!(bo.refusal(answer(true)), "not_allowed");
    ann.play(0, "12-14");
    assert_eq!(ann.refusal(answer(true)), "not_allowed");

    bo.say("offer_draw");
    ann.until(|it| it["pending"]["draw"] == 2);
    assert_eq!(ann.refusal(json!({ "type": "answer", "accept": true, "index": 0 })), "stale");
    ann.send(answer(false));
    bo.until(|it| it["pending"]["declined"] == json!([2]));
    assert_eq!(bo.refusal(json!({ "type": "offer_draw" })), "not_allowed");
    ann.say("offer_draw");
    bo.until(|it| it["pending"]["draw"] == 1);
    bo.send(answer(true));
    ann.until(|it| it["result"] == "draw");

    let (_, [mut alone]) = server.table(&format!("{CHESS}[Level2 \"easy\"]"), ["Ann"]);
    alone.say("offer_draw");
    assert_eq!(alone.until(|it| it["pending"]["declined"] == json!([1]))["result"], "none");
}

#[test]
fn a_takeback_needs_everybody_and_gives_no_time() {
    let server = Server::start("");
    let (_, [mut ann, mut bo, mut cy]) = server.table("[Players \"3\"]", ["Ann", "Bo", "Cy"]);
    ann.play(0, "4-15");
    ann.say("ask_takeback");
    bo.until(|it| it["pending"]["takeback"] == 1);
    bo.send(json!({ "type": "answer", "accept": true }));
    assert_eq!(cy.until(|it| it["pending"]["undecided"] == json!([3]))["moves"], json!(["4-15"]));
    cy.send(json!({ "type": "answer", "accept": true }));
    assert_eq!(ann.until_ply(0)["pending"]["takeback"], json!(null));

    let (_, [mut ann, mut bo]) =
        server.table(&format!("{CHESS}[TimeControl \"600+30\"]"), ["Ann", "Bo"]);
    assert_eq!(ann.play(0, "12-14")["clocks"][0], 630_000);
    ann.say("ask_takeback");
    bo.until(|it| it["pending"]["takeback"] == 1);
    bo.send(json!({ "type": "answer", "accept": true }));
    assert_eq!(ann.until_ply(0)["clocks"][0], 600_000);
}

#[test]
fn a_rematch_needs_both_and_changes_sides() {
    let server = Server::start("");
    let (_, [mut ann, mut bo]) = server.table(&timed(600), ["Ann", "Bo"]);
    assert_eq!(ann.refusal(json!({ "type": "rematch" })), "not_allowed");
    ann.play(0, "12-14");
    ann.say("resign");
    ann.say("rematch");
    let ended = bo.until(|it| it["rematch"] == json!([1]));
    let ended = record::read(ended["record"].as_str().unwrap()).unwrap();
    assert_eq!(
        ended.outcome().map(|it| (it.winner(), it.reason)),
        Some((Some(Seat::SECOND), Reason::Resignation))
    );
    bo.say("rematch");
    let room = bo.until(|it| it["result"] == "none");
    assert_eq!(
        (&room["you"], &room["seats"][0]["name"], &room["clocks"]),
        (&json!([1]), &json!("Bo"), &json!([600_000, 600_000]))
    );
    assert_ne!(record::read(room["record"].as_str().unwrap()).unwrap().id(), ended.id());
}

#[test]
fn a_won_race_goes_on_for_places_by_consent() {
    let server = Server::start("");
    let record = "[HouseRules \"head-start\"][FEN \"103/19/15 1\"][Level3 \"easy\"]";
    let (_, [mut ann, mut bo]) = server.table(record, ["Ann", "Bo"]);
    assert_eq!(ann.play(0, "103-112")["result"], "p1win");
    ann.say("play_on");
    bo.until(|it| it["play_on"] == json!([1]));
    bo.say("play_on");
    assert_eq!(bo.until(|it| it["result"] == "none")["turn"], 2);
}

#[test]
fn players_say_phrases_but_not_without_end() {
    let server = Server::start("");
    let (room, [mut ann, mut bo]) = server.table(RACE, ["Ann", "Bo"]);
    let phrase = json!({ "type": "say", "phrase": "good_luck" });
    (0..20).for_each(|_| bo.send(phrase.clone()));
    assert_eq!(ann.next_of("said"), json!({ "type": "said", "seat": 2, "phrase": "good_luck" }));
    assert_eq!(bo.next_of("error")["code"], "rate_limited");
    assert_eq!(server.enter(&room, "Eve").refusal(phrase), "not_allowed");
}

#[test]
fn names_stay_text() {
    let server = Server::start("");
    let names = ["\"][Level2 \"easy\"] 4-15 {", "<i>'); DROP TABLE rooms;--小明\\"];
    let room = server.room(RACE);
    let mut home = server.enter(&room, "Ann");
    assert_eq!(
        home.refusal(json!({ "type": "sit", "seat": 1, "name": "é".repeat(65) })),
        "bad_message"
    );
    for (name, seat) in names.iter().zip(1..) {
        home.send(json!({ "type": "sit", "seat": seat, "name": format!("\n{name}\0") }));
    }
    home.until(|it| it["turn"] == 1);
    let mut response = server.send(&format!("/api/v1/rooms/{room}/record"), &[], None);
    assert_eq!(response.headers()["content-type"], "text/plain; charset=utf-8");
    assert_eq!(response.headers()["x-content-type-options"], "nosniff");
    let game = record::read(&response.body_mut().read_to_string().unwrap()).unwrap();
    assert!(game.moves().is_empty() && game.people().count() == 2);
    assert_eq!([Seat::FIRST, Seat::SECOND].map(|it| game.player(it).name.clone().unwrap()), names);
}
