//! The ending tables, against the mate search and against play.

use starboard_engine::{
    Game, Kind, Level, Limits, Position, Rng, Score, Seat, chess::DeadPawns, computer,
};

use super::{follow, master_wins, think};
use crate::support::{converse, game};

/// Random unfinished games with the kings and these other `men`.
fn scattered(men: &str, rule: DeadPawns) -> impl Iterator<Item = Game> {
    let mut rng = Rng::new(7);
    let attempts = std::iter::repeat_with(move || {
        let men: Vec<_> = "Kk"
            .chars()
            .chain(men.chars())
            .map(|man| format!("{man}{}", 1 + rng.below(37)))
            .collect();
        let text = format!("{} {}", men.join(","), if rng.chance(50) { 'w' } else { 'b' });
        Position::parse(Kind::Chess, &text, rule).ok().map(Game::new)
    });
    attempts.flatten().filter(|game| game.outcome().is_none())
}

/// The moves to mate by the tables alone: positive for a win, negative for a loss, zero for a draw.
fn by_table(game: &Game) -> i32 {
    match think(game, 0).score {
        Some(Score::Mate(moves)) => moves,
        _ => 0,
    }
}

fn endings() -> impl Iterator<Item = (Game, DeadPawns)> {
    let frozen =
        ["Q", "r", "B", "n", "P", "Qr", "Bn", "NN", "rb", "Rp"].map(|men| (men, DeadPawns::Frozen));
    let all = frozen.into_iter().chain([("p", DeadPawns::Active)]);
    all.flat_map(|(men, rule)| scattered(men, rule).take(150).map(move |game| (game, rule)))
}

#[test]
fn the_tables_agree_with_the_mate_search_and_with_themselves() {
    let mut short_mates = 0;
    for (game, rule) in endings() {
        let (position, moves) = (game.position(), by_table(&game));
        let answer = converse(&format!(
            "setoption name Game value chess\nsetoption name DeadPawns value {}\nposition fen {position}\ngo mate 3",
            rule.name()
        ));
        if (1..=3).contains(&moves) {
            short_mates += 1;
            assert!(answer[0].contains(&format!("score mate {moves} ")), "{position}: {answer:?}");
        } else {
            assert_eq!(answer, ["bestmove none"], "{position} is mate in {moves}");
        }
        // The verdict must be the best of those that its moves lead to.
        let by_move = |mv| {
            let next = Game::new(position.play(mv).unwrap());
            match next.outcome() {
                Some(outcome) => i32::from(outcome.winner().is_some()),
                None => Some(-by_table(&next)).map_or(0, |moves| moves + i32::from(moves > 0)),
            }
        };
        let best = position
            .legal_moves()
            .into_iter()
            .map(by_move)
            .max_by_key(|moves| (moves.signum(), -moves));
        assert_eq!(best, Some(moves), "{position}");
    }
    assert!(short_mates >= 20, "only {short_mates} were compared");
}

#[test]
fn a_win_comes_no_later_than_announced() {
    for mut game in scattered("Qr", DeadPawns::Frozen).filter(|game| by_table(game) > 5).take(5) {
        let (result, moves, seat) =
            (think(&game, 0), by_table(&game) as usize, game.position().turn());
        assert_eq!(result.line().count(), 2 * moves - 1);
        assert!(follow(&game, &result).as_chess().unwrap().is_mate());
        assert!(master_wins(&mut game, seat, 0, Level::Sharp) && game.moves().len() < 2 * moves);
    }
}

#[test]
fn a_draw_is_held_on_any_budget() {
    for mut game in scattered("Rp", DeadPawns::Frozen).filter(|game| by_table(game) == 0).take(4) {
        master_wins(&mut game, Seat::FIRST, 0, Level::Master);
        assert_eq!(game.outcome().unwrap().winner(), None, "from {}", game.start());
    }
}

#[test]
fn tables_that_were_often_interrupted_give_the_same_answer() {
    let ending = game("K4,Q11,n20,k34 w", "");
    let fresh = std::thread::scope(|scope| scope.spawn(|| think(&ending, 0)).join().unwrap());
    let mut attempts = 0;
    let resumed = std::iter::repeat_with(|| {
        let mut polls = 0..20;
        attempts += 1;
        let limits = Limits { nodes: Some(0), depth: None };
        computer::think(&ending, Level::Master, limits, &mut || polls.next().is_none()).unwrap()
    })
    .find(|result| result.score.is_some());
    assert!(attempts > 5);
    assert_eq!(resumed, Some(fresh));
}
