//! Starting up and saving a move, with 5,000 stored games and with ten.

use std::time::Instant;

use bevy::{prelude::*, render::settings::WgpuSettings};
use starboard::{ActiveMatch, Launch, TypedMove};
use starboard_engine::{Game, Level, Position, checkers::TableSize, computer, record};
use tempfile::TempDir;

const ROUNDS: usize = 7;
const MOVES_A_ROUND: usize = 10;

pub fn run() {
    let dirs = [10, 5_000].map(fill);
    let (mut launches, mut saves) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
    for case in [0, 1].repeat(ROUNDS) {
        let mut app = crate::windowless(WgpuSettings { backends: None, ..default() });
        app.insert_resource(Launch { data_dir: Some(dirs[case].path().into()), ..default() });
        let began = Instant::now();
        crate::start(app.add_plugins(starboard::plugin));
        launches[case].push(began.elapsed());
        app.update();
        for _ in 0..MOVES_A_ROUND {
            let game = app.world().resource::<ActiveMatch>().game().clone();
            let mv = computer::choose(&game, Level::Easy).unwrap();
            app.world_mut().write_message(TypedMove(mv.to_string()));
            let began = Instant::now();
            app.update();
            saves[case].push(began.elapsed());
            assert_eq!(app.world().resource::<ActiveMatch>().viewed(), game.moves().len() + 1);
        }
    }
    crate::report("Starting up", ["10 games", "5,000 games"], launches);
    crate::report("The frame that saves a move", ["10 games", "5,000 games"], saves);
}

/// A store of finished games, and one in progress.
fn fill(count: usize) -> TempDir {
    let fresh = Game::new(Position::checkers(TableSize::Two));
    let mut finished = fresh.clone();
    while let Some(mv) = computer::choose(&finished, Level::Normal) {
        finished.play(mv).unwrap();
    }
    let dir = TempDir::new().unwrap();
    let mut store = crate::store(dir.path());
    for number in 1..=count {
        let text = record::write(if number == count { &fresh } else { &finished });
        let value = format!("(version:1,value:(record:{text:?},viewed:999,nearest:0))");
        store.set_string(format!("game.{number}"), &value).unwrap();
    }
    let index = format!("(version:1,value:(count:{count},recent:[Listed({count})],resume:true))");
    store.set_string("games", &index).unwrap();
    dir
}
