//! Agreement with expected values that a separate model of the rules computed.

use std::collections::BTreeSet;

use starboard_engine::{
    Rng,
    chess::{DeadPawns, Setup},
};

use crate::support::{converse, setup};

pub fn rows<const N: usize>(table: &'static str) -> Vec<[&'static str; N]> {
    let rows: Vec<_> = table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
        .collect();
    assert!(!rows.is_empty());
    rows
}

fn assert_position(script: &str, result: &str, moves: &str) {
    let answers = converse(&format!("{script}\nquery result\nquery moves"));
    assert_eq!(answers[0], format!("response {result}"), "{script}");
    let mut listed: Vec<_> = answers[1].split(' ').skip(1).collect();
    let mut expected: Vec<_> = moves.split_whitespace().collect();
    listed.sort_unstable();
    expected.sort_unstable();
    assert_eq!(listed, expected, "{script}");
}

#[test]
fn checkers_moves_and_results() {
    for [position, result, moves] in rows(include_str!("cases/checkers-moves.tsv")) {
        let script = format!("position fen {position}");
        assert_position(&script, result, moves);
        assert_eq!(converse(&format!("{script}\nquery fen")), [format!("response {position}")]);
    }
}

#[test]
fn house_rules_moves_and_results() {
    for [words, position, result, moves] in rows(include_str!("cases/house-rules-moves.tsv")) {
        let script = format!("setoption name HouseRules value {words}\nposition fen {position}");
        assert_position(&script, result, moves);
        assert_eq!(converse(&format!("{script}\nquery fen")), [format!("response {position}")]);
    }
}

#[test]
fn house_rules_perft() {
    for [words, players, depth, nodes] in rows(include_str!("cases/house-rules-perft.tsv")) {
        let script = format!(
            "setoption name HouseRules value {words}\nsetoption name Players value {players}\nposition startpos\ngo perft {depth}"
        );
        assert_eq!(converse(&script), [format!("nodes {nodes}")], "{script}");
    }
}

#[test]
fn chess_moves_and_results() {
    for [position, dead_pawns, result, moves] in rows(include_str!("cases/chess-moves.tsv")) {
        let script = format!(
            "setoption name Game value chess\nsetoption name DeadPawns value {dead_pawns}\nposition fen {position}"
        );
        assert_position(&script, result, moves);
        assert_eq!(converse(&format!("{script}\nquery fen")), [format!("response {position}")]);
    }
}

#[test]
fn edges() {
    for [_, game, position, play, result, moves] in rows(include_str!("cases/edges.tsv")) {
        let [play, moves] = [play, moves].map(|list| if list == "-" { "" } else { list });
        let script =
            format!("setoption name Game value {game}\nposition fen {position} moves {play}");
        assert_position(&script, result, moves);
    }
}

#[test]
fn perft() {
    for [game, start, dead_pawns, counts] in rows(include_str!("cases/perft.tsv")) {
        let script = match DeadPawns::from_name(dead_pawns) {
            Some(rule) => format!(
                "setoption name DeadPawns value {dead_pawns}\nposition fen {}",
                setup(start, rule)
            ),
            None => format!("setoption name Players value {start}\nposition startpos"),
        };
        for (depth, count) in (1..).zip(counts.split(' ')) {
            let answer =
                converse(&format!("setoption name Game value {game}\n{script}\ngo perft {depth}"));
            assert_eq!(answer, [format!("nodes {count}")], "{start} {dead_pawns} at depth {depth}");
        }
    }
}

#[test]
fn lost_setups_are_mates() {
    for [rank, mate_in] in rows(include_str!("cases/chess-lost-setups.tsv")) {
        let position = setup(&format!("{rank}/{rank}"), DeadPawns::Frozen);
        let answers = converse(&format!(
            "setoption name Game value chess\nposition fen {position}\ngo mate 2"
        ));
        assert!(answers[0].contains(&format!("score mate {mate_in} ")), "{rank}: {answers:?}");
    }
}

#[test]
fn random_setups_are_all_the_mirrored_ones_that_are_not_lost() {
    let lost = rows::<2>(include_str!("cases/chess-lost-setups.tsv"));
    let drawn: BTreeSet<String> =
        (0..2000).map(|seed| Setup::random(&mut Rng::new(seed)).to_string()).collect();
    assert_eq!(drawn.len(), 120 - lost.len());
    for text in drawn {
        let (white, black) = text.split_once('/').unwrap();
        assert_eq!(white, black);
        assert!(lost.iter().all(|[rank, _]| *rank != white), "{white} is lost");
    }
}
