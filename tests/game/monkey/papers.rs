//! What the monkey has to import: its own exports, strangers' games, and torn copies of both.

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use starboard::{Incoming, Outgoing};
use starboard_engine::{
    Clocks, Game, HouseRule, Kind, Level, Position, Rules, TimeControl,
    checkers::TableSize,
    computer,
    daily::{self, Date, Report},
    link::Link,
    record,
};

use super::event::Paper;
use crate::driver::{Driver, TODAY};

const OLD_BACKUP: &str = include_str!("../fixtures/backup-v1.ron");

/// It stands in for the clipboard and the file dialogs.
#[derive(Default)]
pub struct Papers {
    clipboard: String,
    file: String,
}

impl Papers {
    pub fn serve(&mut self, driver: &mut Driver) {
        for request in driver.all_sent() {
            let mut hand_over = |text: &str| {
                let paper = (!text.is_empty()).then(|| Incoming::pasted(text));
                driver.app.world_mut().write_message_batch(paper);
            };
            match request {
                Outgoing::Copy(text) => self.clipboard = text,
                Outgoing::SaveFile { text, .. } => self.file = text,
                Outgoing::Paste => hand_over(&self.clipboard),
                Outgoing::ChooseFile => hand_over(&self.file),
            }
        }
    }

    pub fn pick(&self, rng: &mut StdRng, driver: &Driver) -> Paper {
        let text = match rng.random_range(0..12) {
            0 => self.clipboard.clone(),
            1 => self.file.clone(),
            2 => OLD_BACKUP.into(),
            3 => friends_result(rng),
            4 => [a_game(rng), a_game(rng)].map(|game| record::write(&game)).join("\n"),
            5 => record::write(&played_on(driver.game().clone(), 1, rng)),
            6 | 7 => Link::Game(a_game(rng)).address(""),
            _ => record::write(&a_game(rng)),
        };
        let is_torn = text.is_empty() || rng.random_ratio(1, 5);
        Paper { is_torn, text: if is_torn { torn(&text, rng) } else { text } }
    }
}

fn torn(text: &str, rng: &mut StdRng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let from = rng.random_range(0..=letters.len());
    let to = if rng.random() { letters.len() } else { letters.len().min(from + 3) };
    letters.splice(from..to, ['0', '9', '"', '[', '-', 'é'].choose(rng).copied());
    letters.into_iter().collect()
}

fn played_on(mut game: Game, moves: usize, rng: &mut StdRng) -> Game {
    for _ in 0..moves {
        let mv = match game.position() {
            Position::Checkers(_) => computer::choose(&game, Level::Easy),
            Position::Chess(_) => game.position().legal_moves().choose(rng).copied(),
        };
        if mv.is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    game
}

/// Often a few moves from its end, or from a clock's.
fn a_game(rng: &mut StdRng) -> Game {
    let mut rules =
        Rules::new(*Kind::BOTH.choose(rng).unwrap()).at(*TableSize::ALL.choose(rng).unwrap());
    for &rule in HouseRule::ALL {
        rules = rules.with(rule, rng.random_ratio(1, 4));
    }
    let mut game = Game::new(rules.start());
    game.seed = rng.random();
    for seat in game.start().seats() {
        let levels = [None, None, None, Some(Level::Easy), Some(Level::Normal), Some(Level::Sharp)];
        game.player_mut(seat).level = *levels.choose(rng).unwrap();
    }
    if game.position().as_chess().is_some() && rng.random_ratio(1, 3) {
        game.clocks = Some(Clocks::new(TimeControl { initial: 20, increment: 1 }));
    }
    let length = *[0, 5, 30, 1000].choose(rng).unwrap();
    let mut game = played_on(game, length, rng);
    game.truncate(game.moves().len().saturating_sub(rng.random_range(0..6)));
    game
}

fn friends_result(rng: &mut StdRng) -> String {
    let mut game = daily::game(some_day(rng));
    game.resign(game.position().turn()).unwrap();
    let name = ["", "Bo", "<b>\"x\"</b>"].choose(rng).unwrap();
    Link::Daily(Report::of(&game, name).unwrap()).address("")
}

/// One of a few days, so that tries and friends' results meet.
pub fn some_day(rng: &mut StdRng) -> Date {
    let today: Date = TODAY.parse().unwrap();
    *[today.yesterday().unwrap(), today, today, today.tomorrow().unwrap()].choose(rng).unwrap()
}
