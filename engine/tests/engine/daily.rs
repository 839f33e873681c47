//! The Daily Opening. The golden games must never change: people compare results across releases.

use std::{collections::HashSet, process::Command};

use starboard_engine::{
    Game, Level, Seat,
    checkers::{Hole, Holes},
    computer,
    daily::{self, Date, Report},
    link::Link,
    record,
};

use crate::support::converse;

fn day(text: &str) -> Date {
    daily::parse_date(text).unwrap()
}

fn days(count: usize) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(day("2025-06-01")), |date| date.tomorrow().ok()).take(count)
}

/// Each date with the whole game of its par.
fn golden() -> impl Iterator<Item = (Date, &'static str)> {
    let rows = include_str!("golden/daily.tsv").lines().map(|row| row.split_once('\t').unwrap());
    rows.map(|(date, moves)| (day(date), moves))
}

fn red_of(moves: &str) -> Vec<&str> {
    moves.split(' ').skip(4).step_by(2).collect()
}

fn text(game: &Game) -> String {
    game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn openings_are_fair_and_never_repeat_within_a_year() {
    let holes = |numbers: [u8; 4]| numbers.map(|n| Hole::new(n).unwrap()).into_iter().collect();
    let seals: [(u8, Holes); 2] = [(1, holes([2, 3, 4, 6])), (121, holes([116, 118, 119, 120]))];
    let games: Vec<Game> = days(4 * 366).map(daily::game).collect();
    for game in &games {
        let race = |index: usize| game.positions()[index].as_checkers().unwrap();
        let gains = [0, 1, 2, 3].map(|index| {
            race(index).gain(race(index).parse_move(&game.moves()[index].to_string()).unwrap())
        });
        assert!(gains.iter().all(|&gain| gain > 0), "{}", text(game));
        assert!(gains[0] + gains[2] == gains[1] + gains[3] && gains[0] + gains[2] >= 4);
        for (tip, doors) in seals {
            let occupied = race(4).occupied();
            assert!(occupied.contains(Hole::new(tip).unwrap()) || !(doors - occupied).is_empty());
        }
    }
    for year in games.windows(366).step_by(30) {
        assert_eq!(year.iter().map(Game::position).collect::<HashSet<_>>().len(), 366);
    }
}

#[test]
fn the_opponent_and_par_match_the_golden_games() {
    assert_eq!(golden().count(), 4);
    for (date, moves) in golden() {
        let game = daily::replay(date, red_of(moves)).unwrap();
        assert_eq!(text(&game), moves);
        assert_eq!(daily::score(&game), Some(red_of(moves).len() as u32 + 2));
        assert_eq!(daily::par(date).unwrap(), daily::red_moves(&game).collect::<Vec<_>>());
    }
}

#[test]
fn the_opponent_is_about_as_strong_as_sharp_and_always_finishes() {
    let (mut wins, mut games) = (0, 0);
    for (date, seat) in days(100).flat_map(|date| Seat::all(2).map(move |seat| (date, seat))) {
        let mut game = daily::game(date);
        while game.outcome().is_none() {
            let mv = match game.position().turn() == seat {
                true => daily::reply(game.position()),
                false => computer::choose(&game, Level::Sharp),
            };
            game.play(mv.unwrap()).unwrap();
        }
        assert!(game.moves().len() < 160, "{}", text(&game));
        wins += u32::from(game.outcome().unwrap().winner() == Some(seat));
        games += 1;
    }
    println!("the daily opponent wins {wins} of {games} against Sharp");
    assert!((70..=130).contains(&wins), "{wins} of {games}");
}

#[test]
fn a_made_up_score_is_refused() {
    let (date, moves) = golden().next().unwrap();
    let report = Report::of(&daily::replay(date, red_of(moves)).unwrap(), "Zoë").unwrap();
    let (code, score) = (Link::Daily(report.clone()).address(""), report.score().unwrap());
    assert_eq!(Link::find(&format!("Look ({code}).")), Some(Ok(Link::Daily(report))));

    let refusal = |code: &str| Link::find(code).unwrap().unwrap_err().to_string();
    assert_eq!(
        refusal(&code.replace(&format!(".{score}."), ".12.")),
        format!("it claims a win in 12, but its moves give a win in {score}")
    );
    assert!(refusal(&code.replace(&date.to_string(), "2026-03-03")).starts_with("move "));
    for cut in 1..code.len() - "starboard:daily=".len() {
        refusal(&code[..code.len() - cut]);
    }
    let unfinished = Report::of(&daily::replay(date, &red_of(moves)[..5]).unwrap(), "").unwrap();
    assert_eq!(
        refusal(&Link::Daily(unfinished).address("").replace(".x.", ".7.")),
        "it claims a win in 7, but its moves give no win"
    );
}

#[test]
fn a_record_is_a_daily_game_only_with_that_days_opening() {
    let written = record::write(&daily::game(day("2026-12-25")));
    let date_of = |text: &str| daily::date_of(&record::read(text).unwrap());
    assert_eq!(date_of(&written), Some(day("2026-12-25")));
    assert_eq!(date_of(&written.replace("12-25", "12-26")), None);
}

#[test]
fn the_protocol_gives_replies_and_par() {
    let (date, moves) = golden().next().unwrap();
    let all: Vec<_> = moves.split(' ').collect();
    let script = format!(
        "position startpos moves {}\ndaily reply\ndaily par {date}\ndaily par 2026-02-30",
        all[..5].join(" ")
    );
    assert_eq!(
        converse(&script),
        [
            format!("bestmove {}", all[5]),
            format!("response {}", red_of(moves).join(" ")),
            "info string error: \"2026-02-30\" is not a date; write it as YYYY-MM-DD".into()
        ]
    );
}

#[test]
fn the_command_prints_the_days_record_or_the_cause() {
    let run = |arguments: &[&str]| {
        let program = env!("CARGO_BIN_EXE_starboard-engine");
        let output = Command::new(program).arg("daily").args(arguments).output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    let (date, moves) = golden().next().unwrap();
    let (succeeded, printed) = run(&[&date.to_string(), red_of(moves)[0]]);
    assert!(succeeded);
    assert_eq!(text(&record::read(&printed).unwrap()).split(' ').count(), 6);
    assert!(moves.starts_with(&text(&record::read(&printed).unwrap())));
    assert_eq!(
        run(&["2026-12-25", "61-62"]),
        (false, "error: move 3, \"61-62\": hole 61 is empty\n".into())
    );
    assert!(!run(&["25.12.2026"]).0);
}
