//! What is on disk: after a kill, when it is full, and from one release to the next.

use std::{fs, thread, time::Duration};

use rusqlite::Connection;
use rustix::process::{Signal, kill_process};
use serde_json::{Value, json};
use starboard_engine::{Game, Rng, record};
use tempfile::TempDir;

use crate::support::{Client, RACE, Server, a_move, command, key};

/// Plays at random for both seats until the server dies. Gives the move that was not confirmed.
fn play_until_cut_off(client: &mut Client, confirmed: &mut Game, rng: &mut Rng) -> Option<String> {
    while confirmed.outcome().is_none() {
        let mv = rng.pick(&confirmed.position().legal_moves()).unwrap();
        client.send(a_move(confirmed.moves().len(), &mv.to_string()));
        let Some(room) = client.next() else { return Some(mv.to_string()) };
        confirmed.play(mv).unwrap();
        assert_eq!(room["moves"], moves_of(confirmed));
    }
    None
}

fn moves_of(game: &Game) -> Value {
    game.moves().iter().map(ToString::to_string).collect()
}

#[test]
fn killing_it_under_load_loses_no_confirmed_move_and_doubles_none() {
    let (mut server, mut interrupted) = (Server::start("--rate-limit 0"), 0);
    let new_game = |server: &Server| {
        let room = server.room(RACE);
        let mut client = server.enter(&room, "Ann");
        (1..=2).for_each(|seat| client.send(json!({ "type": "sit", "seat": seat })));
        client.until(|it| it["turn"] == 1);
        (room, record::read(RACE).unwrap())
    };
    let mut games: Vec<_> = (0..12).map(|_| new_game(&server)).collect();
    for _ in 0..10 {
        let mut clients: Vec<_> = games.iter().map(|(room, _)| server.enter(room, "Ann")).collect();
        let unconfirmed: Vec<_> = thread::scope(|scope| {
            let players: Vec<_> = (clients.iter_mut().zip(&mut games))
                .map(|(client, (_, game))| {
                    scope.spawn(|| play_until_cut_off(client, game, &mut Rng::new(rand::random())))
                })
                .collect();
            thread::sleep(Duration::from_micros(rand::random_range(5_000..150_000)));
            kill_process(server.pid(), Signal::KILL).unwrap();
            players.into_iter().map(|player| player.join().unwrap()).collect()
        });
        server.stop(Signal::KILL);
        server.start_again();
        for ((room, game), unconfirmed) in games.iter_mut().zip(unconfirmed) {
            let mut client = server.enter(room, "Ann");
            let (stored, confirmed) =
                (client.room["moves"].as_array().unwrap().clone(), moves_of(game));
            assert!(stored.starts_with(confirmed.as_array().unwrap()));
            if let Some(text) = unconfirmed {
                client.send(a_move(game.moves().len(), &text));
                game.play_text(&text).unwrap();
                assert_eq!(client.next().unwrap()["moves"], moves_of(game));
                interrupted += 1;
            }
            if game.outcome().is_some() {
                (*room, *game) = new_game(&server);
            }
        }
    }
    assert!(interrupted > 12);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_the_move_and_keeps_the_room() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let mut server = Server::start("");
    let (room, [mut ann, mut bo]) = server.table(RACE, ["Ann", "Bo"]);
    ann.play(0, "4-15");
    let allow = |bytes| {
        prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current: bytes, maximum: None })
            .unwrap()
    };
    allow(Some(0));
    assert_eq!(bo.refusal(a_move(1, "112-103")), "storage");
    assert_eq!(server.call("rooms", None, Some(json!({ "record": RACE }))).0, 507);
    assert_eq!(server.enter(&room, "Eve").room["moves"], json!(["4-15"]));
    allow(None);
    bo.play(1, "115-106");
    assert_eq!(ann.next_of("room")["moves"], json!(["4-15", "115-106"]));
    server.stop(Signal::KILL);
    server.start_again();
    assert_eq!(server.look(&room)["moves"], json!(["4-15", "115-106"]));
}

#[test]
fn version_1_of_the_schema_opens() {
    let data = TempDir::new().unwrap();
    for (name, dump) in [
        ("rooms.sqlite", include_str!("../fixtures/rooms-v1.sql")),
        ("daily.sqlite", include_str!("../fixtures/daily-v1.sql")),
    ] {
        Connection::open(data.path().join(name)).unwrap().execute_batch(dump).unwrap();
    }
    let golden =
        include_str!("../../../engine/tests/engine/golden/margins.tsv").lines().next().unwrap();
    let [day, margin, moves] = *golden.split('\t').collect::<Vec<_>>() else { panic!() };
    let copy = "INSERT INTO results SELECT ?, key_hash, NULL, ? FROM results";
    Connection::open(data.path().join("daily.sqlite"))
        .unwrap()
        .execute(copy, [day, moves])
        .unwrap();
    let server = Server::start_in(data, "--expiry 3650d");
    let lost = server.call(&format!("daily/{day}"), Some("Ann"), None).1;
    assert_eq!(
        (&lost["margins"], lost["you"]["margin"].to_string()),
        (&json!({ margin: 1 }), margin.into())
    );
    let mut bo = server.enter("0123456789abcdef01234567", "Bo");
    assert_eq!(
        (&bo.room["you"], &bo.room["pending"]["draw"], &bo.room["seats"][0]["name"]),
        (&json!([2]), &json!(1), &json!("Ann"))
    );
    bo.play(1, "26-24");
    let standings = server.call("daily/2026-12-25", Some("Ann"), None).1;
    assert_eq!(
        standings,
        json!({ "players": 1, "wins": {}, "losses": 1, "margins": {}, "you": { "score": null, "margin": null, "rank": 1 } })
    );
}

#[test]
fn a_newer_or_damaged_database_is_left_alone() {
    let data = TempDir::new().unwrap();
    let file = data.path().join("rooms.sqlite");
    Connection::open(&file).unwrap().execute_batch("PRAGMA user_version = 2").unwrap();
    for (bytes, cause) in
        [(fs::read(&file).unwrap(), "needs a newer server"), (vec![7; 5000], "not a database")]
    {
        fs::write(&file, &bytes).unwrap();
        let error = String::from_utf8(command(data.path(), "").output().unwrap().stderr).unwrap();
        assert!(error.contains(cause) && fs::read(&file).unwrap() == bytes, "{error}");
    }
}

#[test]
fn a_backup_made_while_it_runs_opens_and_holds_no_key() {
    let server = Server::start("");
    let (room, [mut ann, _bo]) = server.table(RACE, ["Ann", "Bo"]);
    ann.play(0, "4-15");
    let copy = TempDir::new().unwrap();
    let file = copy.path().join("rooms.sqlite");
    Connection::open(server.data.path().join("rooms.sqlite"))
        .unwrap()
        .execute("VACUUM INTO ?", [file.to_str()])
        .unwrap();
    let stored = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    assert!(stored.contains("4-15") && !stored.contains(&key("Ann")));
    Server::start_in(copy, "").enter(&room, "Bo").play(1, "112-103");
}
