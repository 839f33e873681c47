//! The protocol and the command line.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Output, Stdio},
};

use starboard_engine::protocol::{Host, Session};

use crate::support::converse;

const CHESS: &str = "setoption name Game value chess";

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starboard-engine"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn piped(input: &[u8]) -> Vec<String> {
    let mut engine = spawn(&[]);
    engine.stdin.take().unwrap().write_all(input).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn replay(record: &str) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(record.as_bytes()).unwrap();
    spawn(&["replay", file.path().to_str().unwrap()]).wait_with_output().unwrap()
}

#[test]
fn the_handshake_lists_every_option() {
    let answers = converse("ugi\nisready");
    assert_eq!(answers[answers.len() - 2..], ["ugiok", "readyok"]);
    for option in ["Game", "Players", "Level", "DeadPawns", "Seed", "Rung"] {
        assert!(answers.iter().any(|line| line.starts_with(&format!("option name {option} "))));
    }
}

#[test]
fn queries_follow_the_position() {
    let answers = converse(
        "setoption name Players value 1\nposition startpos moves 4-15\nquery fen\nquery p1turn\nquery gameover",
    );
    assert_eq!(answers, ["response 1,2,3,5,6,7,8,9,10,15 1 1", "response true", "response false"]);
}

#[test]
fn play_may_go_on_past_a_draw_that_the_result_reports() {
    let answers = converse(&format!(
        "{CHESS}\nposition fen K4,k34 w moves 4-5\nquery result\nquery gameover\ngo perft 1"
    ));
    assert_eq!(answers, ["response draw", "response true", "nodes 2"]);
}

#[test]
fn the_house_rule_applies_to_the_position_already_set() {
    let answers = converse(&format!(
        "{CHESS}\nposition fen P2,K4,k34 w\nsetoption name DeadPawns value active\nquery result"
    ));
    assert_eq!(answers, ["response none"]);
}

#[test]
fn a_finished_game_has_no_best_move() {
    assert_eq!(
        converse(&format!("{CHESS}\nposition fen R5,K8,k10 w moves 8-15\ngo")),
        ["bestmove none"]
    );
}

#[test]
fn a_bad_line_names_its_cause_and_changes_nothing() {
    let before = "setoption name Seed value 7\nposition startpos moves 4-15";
    let probe = "query fen\ngo nodes 2000";
    let expected = converse(&format!("{before}\n{probe}"));
    for (line, cause) in [
        ("dance", "unknown command \"dance\""),
        ("position", "position startpos|fen"),
        ("position fen 1,1/2 1", "hole 1 is used twice"),
        ("position startpos moves 7-15 4-15", "bad move \"4-15\" (number 2 in the list)"),
        ("setoption name Colour value red", "unknown option \"Colour\""),
        ("setoption name Players value 5", "1, 2, 3, 4 or 6"),
        ("setoption name Game value go", "checkers or chess"),
        ("setoption name Level value hard", "no level \"hard\""),
        ("setoption name Seed value 1.5", "a whole number"),
        ("setoption name Seed", "setoption name NAME value VALUE"),
        ("go nodes many", "nodes cannot be \"many\""),
        ("go depth", "depth cannot be \"\""),
        ("go perft 9999", "from 0 to 64"),
        ("go fast", "unknown argument of go \"fast\""),
        ("go mate 2", "Starchess only"),
        ("query weather", "unknown query \"weather\""),
    ] {
        let answers = converse(&format!("{before}\n{line}\n{probe}"));
        assert!(
            answers[0].starts_with("info string error: ") && answers[0].contains(cause),
            "{answers:?}"
        );
        assert_eq!(answers[1..], expected);
    }
}

#[test]
fn a_node_budget_is_kept_and_earlier_searches_change_nothing() {
    let ask = "position fen K4,P5+,p9+,N11,q16,B17,Q22,n27,k34 w\ngo nodes 500";
    let fresh = converse(&format!("{CHESS}\n{ask}"));
    assert!(fresh[0].contains(" nodes 500 "), "{fresh:?}");
    let used = converse(&format!("{CHESS}\ngo\nposition fen K4,Q11,k34 w\ngo\n{ask}"));
    assert_eq!(used[used.len() - 2..], fresh);
}

#[test]
fn every_kind_of_go_gives_a_move() {
    for go in ["", "nodes 0", "depth 0", "movetime 0", "p1time 1000 p2time -5 p1inc 10 p2inc 10"] {
        let answers = converse(&format!("{CHESS}\nposition fen K4,Q11,k34 w\ngo {go}"));
        assert!(answers[1].starts_with("bestmove ") && answers[1].contains('-'), "{answers:?}");
    }
}

#[test]
fn the_end_of_input_finishes_a_bounded_search_and_ends_an_infinite_one() {
    assert_eq!(piped(b"go perft 4"), ["nodes 115600"]);
    assert!(piped(b"go infinite\n").last().unwrap().starts_with("bestmove "));
}

#[test]
fn bytes_that_are_not_text_get_an_error() {
    let answers = piped(b"\xff\xfe\r\nisready\r\nquit\r\nisready\r\n");
    assert!(answers[0].starts_with("info string error: "));
    assert_eq!(answers[1..], ["readyok"]);
}

#[test]
fn an_infinite_search_answers_pings_and_waits_for_stop() {
    let mut engine = spawn(&[]);
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut ask = |line: &str| {
        writeln!(input, "{line}").unwrap();
        lines.find(|answer| !answer.starts_with("info")).unwrap()
    };
    assert_eq!(ask("go infinite\nisready"), "readyok");
    assert_eq!(ask("isready"), "readyok");
    assert!(ask("stop").starts_with("bestmove "));
    assert_eq!(ask("go perft 60\nstop\nisready"), "readyok");
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_second_go_cannot_make_an_infinite_search_deaf() {
    let mut engine = spawn(&[]);
    // The input stays open, since its end would stop the search too.
    let mut input = engine.stdin.take().unwrap();
    input.write_all(b"go infinite\ngo nodes 10\nstop\nquit\n").unwrap();
    let output = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(output.matches("bestmove ").count(), 2, "{output}");
}

#[test]
fn a_par_gives_way_to_stop_but_not_to_quit() {
    assert_eq!(piped(b"daily par 2026-12-25\nstop\n"), ["response none"]);
    assert!(piped(b"daily par 2026-12-25\nquit\n")[0].starts_with("response 10-30 1-42 "));
}

#[test]
fn a_count_within_reach_is_answered_before_the_quit_sent_with_it() {
    assert_eq!(piped(b"go perft 5\nquit\n"), piped(b"go perft 5\n"));
    assert!(piped(b"go perft 5\nquit\n")[0].starts_with("nodes "));
    assert!(piped(b"go nodes 50000\nquit\n")[1].starts_with("bestmove "));
}

#[test]
fn a_count_out_of_reach_ends_with_quit_or_with_the_input() {
    let stopped = ["info string error: perft was stopped before it had finished"];
    assert_eq!(piped(b"go perft 64\n"), stopped);
    let mut engine = spawn(&[]);
    let mut input = engine.stdin.take().unwrap();
    writeln!(input, "{CHESS}\ngo perft 64\nquit").unwrap();
    let output = engine.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim_end(), stopped[0]);
}

#[test]
fn a_later_quit_ends_any_count() {
    let mut engine = spawn(&[]);
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    input.write_all(b"isready\ngo perft 9\n").unwrap();
    assert_eq!(lines.next().unwrap(), "readyok");
    std::thread::sleep(std::time::Duration::from_secs(1));
    writeln!(input, "quit").unwrap();
    assert!(lines.next().unwrap().contains("perft was stopped"));
    assert!(engine.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn no_search_outlives_its_reader() {
    for go in ["depth 60", "movetime 100000000", "perft 9"] {
        let mut engine = spawn(&[]);
        writeln!(engine.stdin.take().unwrap(), "go {go}").unwrap();
        drop(engine.stdout.take());
        assert!(engine.wait().unwrap().success());
    }
}

/// A clock that gains a millisecond whenever it is read.
struct Stopwatch(u64);

impl Host for Stopwatch {
    fn say(&mut self, _: &str) {}

    fn now(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }

    fn interrupted(&mut self) -> bool {
        false
    }
}

#[test]
fn movetime_keeps_a_margin_and_spends_the_rest() {
    for (given, spent) in [(20, 10..15), (100, 70..75), (300, 250..255)] {
        let mut clock = Stopwatch(0);
        Session::default().handle(&format!("go movetime {given}"), &mut clock);
        assert!(spent.contains(&clock.0), "{} ms of {given}", clock.0);
    }
}

#[test]
fn replay_prints_the_final_position_and_result() {
    let output = replay("[FEN \"R5,K8,k10 w\"]\n1. K8-15# 1-0");
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stdout), "R5,k10,K15 b 1\np1win\n");
}

#[test]
fn replay_explains_a_bad_record_and_fails() {
    let output = replay("[Game \"Star Checkers\"]\n\n1. 4-61");
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 3: move 1, \"4-61\": no step"));
    assert!(!spawn(&["replay", "no such file"]).wait_with_output().unwrap().status.success());
}
