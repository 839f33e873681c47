//! Master at Starchess.

use starboard_engine::{Game, Kind, Level, Rng, Rules, Score};

use super::{fair_setup, think, wins};
use crate::support::{chess_rules, game, go_mate, play_randomly};

#[test]
#[ignore = "long"]
fn it_beats_sharp_under_either_rule_for_dead_pawns() {
    for rules in chess_rules() {
        assert!(wins(fair_setup(rules), 3, 30_000, Level::Sharp) >= 5, "{rules:?}");
    }
}

/// The game after Master has placed from `seat` against a random placer.
fn placed(seat: usize, rules: Rules, seed: u64) -> Game {
    let (mut game, rng) = (Game::new(rules.start()), &mut Rng::new(seed));
    game.seed = seed;
    for turn in 0..10 {
        match turn % 2 == seat {
            true => game.play(think(&game, 0).best).unwrap(),
            false => play_randomly(&mut game, rng, 1),
        }
    }
    game
}

#[test]
fn it_never_places_itself_into_a_quick_mate() {
    for seed in 0..30 {
        let rules = chess_rules()[seed as usize % 2];
        let position = *placed(1, rules, seed).position();
        assert_eq!(go_mate(&position, 2), ["bestmove none"], "{position}");
    }
}

#[test]
fn it_punishes_random_placing() {
    let is_winning =
        |&seed: &u64| match think(&placed(0, Rules::new(Kind::Chess), seed), 20_000).score {
            Some(Score::Mate(moves)) => moves > 0,
            score => matches!(score, Some(Score::Centipawns(200..))),
        };
    assert!((0..12).filter(is_winning).count() >= 8);
}

#[test]
fn it_sees_the_fifty_move_rule_coming() {
    let score = |clock| think(&game(&format!("K4,Q11,R5,B17,k34 w {clock}"), ""), 50_000).score;
    assert_eq!(score(99), Some(Score::Centipawns(0)));
    assert!(matches!(score(0), Some(Score::Mate(1..))));
}

#[test]
fn it_repeats_to_save_a_lost_game() {
    let lost = game("K4,Q11,R5,B17,k34 w", "5-6 34-33 6-5");
    let result = think(&lost, 20_000);
    assert_eq!(
        (result.best.to_string().as_str(), result.score),
        ("33-34", Some(Score::Centipawns(0)))
    );
}
