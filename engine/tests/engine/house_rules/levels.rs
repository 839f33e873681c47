//! The computer under house rules.

use starboard_engine::{
    Game, GameConfig, HouseRule, Level, Limits, Move, Reason, Rules, checkers::TableSize, computer,
    record,
};

use super::{race, rules, seat};
use crate::support::played;

fn choose(game: &Game, level: Level) -> Move {
    let limits = Limits { nodes: (level == Level::Master).then_some(300), depth: None };
    computer::think(game, level, limits, &mut || false).unwrap().best
}

/// Every set of house rules that a table can have.
fn combinations() -> Vec<Rules> {
    let mut all = TableSize::ALL.map(|size| rules("none", size.players())).to_vec();
    for &rule in HouseRule::ALL {
        let more = all.iter().map(|rules| rules.with(rule, true));
        all.extend(more.filter(|&rules| rules.fitting() == rules).collect::<Vec<_>>());
    }
    all.into_iter().filter(|rules| rules.is_variant()).collect()
}

#[test]
fn every_level_finishes_every_combination() {
    let combinations = combinations();
    assert_eq!(combinations.len(), 91);
    for (rules, seed) in combinations.into_iter().zip(0..) {
        let mut config = GameConfig::new(rules);
        (config.odds[0].marbles, config.odds[1].marbles) = (3, 6);
        for level in Level::ALL {
            let mut game = config.game(seed);
            while game.outcome().is_none() {
                game.play(choose(&game, level)).unwrap();
            }
            let text = record::write(&game);
            assert_eq!(game.outcome().unwrap().reason, Reason::PointFilled, "{level}\n{text}");
            assert_eq!(record::read(&text), Ok(game));
        }
    }
}

#[test]
fn every_level_leaves_a_rung_for_its_partner() {
    // On 52 Red is a rung for Blue, and on 51 it is not.
    for seed in 0..8 {
        let mut game = race("two-teams,head-start", "41/24/71,81/98 1", "");
        game.seed = seed;
        for level in [Level::Easy, Level::Normal, Level::Sharp, Level::Master] {
            assert_eq!(choose(&game, level).to_string(), "41-52", "{level}");
        }
    }
}

#[test]
fn no_level_shuts_its_partner_in_and_each_lets_one_out() {
    for red in ["114,116,119,120,104", "116,118,119,120,104"] {
        for level in Level::ALL {
            // The partner is a person who dawdles, and the rivals shuffle.
            let start = rules("two-teams", 4).parse(&format!("{red}/24/121,61/98 1")).unwrap();
            let mut game = played(start, "");
            for round in 0..12 {
                game.play(choose(&game, level)).unwrap();
                let moves = [["24-25", "61-60", "98-97"], ["25-24", "60-61", "97-98"]][round % 2];
                moves.iter().for_each(|mv| game.play_text(mv).unwrap());
                let now = game.position().as_checkers().unwrap();
                let tip = now.marbles(seat(3)).iter().last().unwrap();
                assert!(!now.destinations(tip).is_empty(), "{level} in {now}");
            }
        }
    }
}
