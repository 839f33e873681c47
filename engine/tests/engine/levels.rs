//! Each level keeps to its character.

use std::collections::HashSet;

use starboard_engine::{
    Game, Kind, Level, Move, Position, Reason, Rng, Rules, Seat, checkers::TableSize, chess::Side,
    computer,
};

use crate::support::{LEVELS, game, go_mate, play_out, play_randomly, result};

#[test]
fn every_level_finishes_at_every_table_size() {
    for size in TableSize::ALL {
        for seed in 0..40 {
            let mut race = Game::new(Position::checkers(size));
            race.seed = seed as u64;
            // Three tables in four have one level throughout; the fourth is mixed.
            play_out(&mut race, |seat| {
                *LEVELS.get(seed % 4).unwrap_or(&LEVELS[(seed + seat.index()) % 3])
            });
            assert_eq!(
                race.outcome().unwrap().reason,
                Reason::PointFilled,
                "{size:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn every_level_brings_the_last_marble_home_when_no_move_gains() {
    let stuck = "103,112,113,114,116,117,118,119,120,121";
    let parked = "104,112,113,114,115,116,117,118/119,120";
    for level in LEVELS {
        for seed in 0..10 {
            let mut alone = game(&format!("{stuck} 1"), "");
            alone.seed = seed;
            play_out(&mut alone, |_| level);
            assert!(alone.moves().len() <= 3, "{level} took {:?}", alone.moves());

            let mut race = game(&format!("{parked} 1"), "");
            race.seed = seed;
            let chosen = computer::choose(&race, level).unwrap();
            assert!(gain(race.position(), chosen) > 0, "{level} played {chosen}");
        }
    }
}

fn gain(position: &Position, mv: Move) -> i32 {
    let Move::Checkers(mv) = mv else { panic!("{mv} is a chess move") };
    position.as_checkers().unwrap().gain(mv)
}

#[test]
fn every_level_takes_a_win_in_one() {
    for level in LEVELS {
        for seed in 0..10 {
            for start in ["1,4,15,28,103,113,114,115,116,117/118,119,120,121 1", "R5,K8,k10 w"] {
                let mut game = game(start, "");
                game.seed = seed;
                game.play(computer::choose(&game, level).unwrap()).unwrap();
                assert_eq!(result(&game), "p1win", "{level} in {start}");
            }
        }
    }
}

#[test]
fn normal_plays_the_greatest_gain_and_never_returns_to_a_position() {
    for seed in 0..20 {
        let mut race = Game::new(Position::checkers(TableSize::ALL[seed as usize % 5]));
        race.seed = seed;
        play_out(&mut race, |_| Level::Normal);
        let mut seen = HashSet::new();
        for (position, &mv) in race.positions().iter().zip(race.moves()).rev().skip(1) {
            let greatest = position.legal_moves().into_iter().map(|mv| gain(position, mv)).max();
            assert_eq!(Some(gain(position, mv)), greatest, "{mv} in {position}");
            let board = position.as_checkers().unwrap();
            assert!(seen.insert((board.occupied(), board.turn())), "{position} came twice");
        }
    }
}

#[test]
fn games_differ_by_seed_and_repeat_with_it() {
    for start in [
        Position::checkers(TableSize::Two),
        Rules::new(Kind::Chess).set_up("KNBQR/KNBQR".parse().unwrap()),
    ] {
        for level in LEVELS {
            let moves = |seed| {
                let mut game = Game::new(start);
                game.seed = seed;
                play_out(&mut game, |_| level);
                game.moves().to_vec()
            };
            assert_eq!(moves(1), moves(1));
            assert_eq!((0..6).map(moves).collect::<HashSet<_>>().len(), 6, "{level} from {start}");
        }
    }
}

#[test]
fn from_normal_up_no_level_places_itself_into_a_quick_mate() {
    for level in [Level::Normal, Level::Sharp] {
        for seed in 0..60 {
            let (mut game, mut rng) = (Game::new(Rules::new(Kind::Chess).start()), Rng::new(seed));
            game.seed = seed;
            for _ in 0..5 {
                play_randomly(&mut game, &mut rng, 1);
                game.play(computer::choose(&game, level).unwrap()).unwrap();
            }
            assert_eq!(
                go_mate(game.position(), 2),
                ["bestmove none"],
                "{level} in {}",
                game.position()
            );
        }
    }
}

#[test]
fn sharp_mates_a_lone_king() {
    for seed in 0..10 {
        let mut ending = game("K4,Q11,k20 w", "");
        ending.seed = seed;
        play_out(&mut ending, |_| Level::Sharp);
        assert_eq!(result(&ending), "p1win");
    }
}

#[test]
fn the_computer_takes_a_draw_after_move_20_unless_it_stands_better() {
    let mut ending = game("K4,Q11,k34 w", "");
    let mut rng = Rng::new(1);
    while ending.moves().len() < 40 {
        assert!(!computer::accepts_draw(&ending, Seat::SECOND));
        let harmless = |&mv: &Move| {
            let next = ending.position().play(mv).unwrap();
            let chess = next.as_chess().unwrap();
            let queen_is_safe = chess
                .men(Side::White)
                .iter()
                .all(|cell| cell.distance(chess.king(Side::Black).unwrap()) > 1);
            let mut trial = ending.clone();
            queen_is_safe && trial.play(mv).is_ok() && trial.outcome().is_none()
        };
        let moves: Vec<_> = ending.position().legal_moves().into_iter().filter(harmless).collect();
        ending.play(rng.pick(&moves).unwrap()).unwrap();
    }
    assert!(computer::accepts_draw(&ending, Seat::SECOND));
    assert!(!computer::accepts_draw(&ending, Seat::FIRST));
}
