//! The house rules of Star Checkers, beyond the tables of expected moves.

mod levels;
mod play;
mod tables;
mod texts;

use starboard_engine::{Game, Kind, Rules, Seat, checkers::TableSize};

use crate::support::played;

fn rules(words: &str, players: usize) -> Rules {
    let mut rules = Rules::new(Kind::Checkers).at(TableSize::new(players).unwrap());
    rules.set("HouseRules", words).unwrap();
    rules
}

fn race(words: &str, start: &str, moves: &str) -> Game {
    played(rules(words, 2).parse(start).unwrap(), moves)
}

fn seat(number: usize) -> Seat {
    Seat::new(number - 1).unwrap()
}
