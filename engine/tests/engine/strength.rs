//! Each level beats the one below. Run with `--nocapture` to see the scores.

use starboard_engine::{Game, Kind, Level, Position, Rng, Rules, checkers::TableSize};

use crate::support::{play_out, play_randomly};

/// The stronger level's percentage over pairs of games that share a seed and swap sides.
fn score(games: u64, start: Position, random_moves: usize, stronger: Level, weaker: Level) -> f64 {
    let points = (0..games).map(|round| {
        let mut game = Game::new(start);
        game.seed = round / 2;
        play_randomly(&mut game, &mut Rng::new(round / 2), random_moves);
        let stronger_seat = (round % 2) as usize;
        play_out(&mut game, |seat| if seat.index() == stronger_seat { stronger } else { weaker });
        game.outcome()
            .unwrap()
            .winner()
            .map_or(0.5, |seat| f64::from(seat.index() == stronger_seat))
    });
    let percent = points.sum::<f64>() * 100.0 / games as f64;
    println!(
        "{}: {stronger} scores {percent:.1}% against {weaker} in {games} games",
        start.kind().title()
    );
    percent
}

#[test]
fn checkers_levels_score_90_percent_against_the_one_below() {
    let start = Position::checkers(TableSize::Two);
    assert!(score(200, start, 4, Level::Normal, Level::Easy) >= 90.0);
    assert!(score(200, start, 4, Level::Sharp, Level::Normal) >= 90.0);
}

/// The levels place their own pieces, at random among the safe cells, which varies the openings.
fn chess_levels_score_75_percent_against_the_one_below(games: u64) {
    let start = Rules::new(Kind::Chess).start();
    assert!(score(games, start, 0, Level::Normal, Level::Easy) >= 75.0);
    assert!(score(games, start, 0, Level::Sharp, Level::Normal) >= 75.0);
}

#[test]
fn chess_levels_keep_their_order_in_a_short_match() {
    chess_levels_score_75_percent_against_the_one_below(12);
}

#[test]
#[ignore = "long"]
fn chess_levels_keep_their_order_in_a_long_match() {
    chess_levels_score_75_percent_against_the_one_below(200);
}
