//! Killing the game outright, in the middle of whatever it is doing.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use starboard::TypedMove;
use starboard_engine::{Level, computer};
use tempfile::TempDir;

use crate::driver::{DESKTOP, Driver};

const TEST: &str = "crash::a_kill_loses_at_most_the_move_in_progress";
/// Set for the copy of this test that plays and is killed.
const VICTIM_DIR: &str = "STARBOARD_VICTIM_DIR";

/// Makes a move in every frame, and reports each once its frame is over.
fn play_until_killed(dir: &Path) {
    let mut driver = Driver::launch(dir, None, DESKTOP);
    while let Some(mv) = computer::choose(driver.game(), Level::Easy) {
        driver.app.world_mut().write_message(TypedMove(mv.to_string()));
        driver.frames(1);
        println!("\nmade {}", driver.moves().join(" "));
    }
}

#[test]
fn a_kill_loses_at_most_the_move_in_progress() {
    if let Some(dir) = env::var_os(VICTIM_DIR) {
        return play_until_killed(dir.as_ref());
    }
    let dir = TempDir::new().unwrap();
    Driver::launch(dir.path(), Some("[Players \"6\"]"), DESKTOP).play("4-15");
    for round in 0..6 {
        let mut victim = Command::new(env::current_exe().unwrap());
        victim.args(["--exact", TEST, "--nocapture"]).env(VICTIM_DIR, dir.path());
        let mut victim = victim.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut reports = lines.filter_map(|line| line.strip_prefix("made ").map(str::to_owned));
        let first = reports.next().unwrap();
        // The delay only moves the kill to another part of a frame.
        thread::sleep(Duration::from_micros(round * 6_100));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let reported = reports.last().unwrap_or(first);

        let mut driver = Driver::launch(dir.path(), None, DESKTOP);
        assert!(driver.moves().join(" ").starts_with(&reported), "{reported}");
        assert!(!driver.shows("could not"));
    }
}
