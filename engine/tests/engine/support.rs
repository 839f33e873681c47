//! Shared by the tests.

use starboard_engine::{
    Game, HouseRule, Kind, Level, Position, Rng, Rules, Seat,
    chess::{DeadPawns, Setup},
    computer,
    protocol::{Host, Session, result_name},
};

pub const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Sharp];

pub fn position(text: &str) -> Position {
    let kind = if text.starts_with(char::is_alphabetic) { Kind::Chess } else { Kind::Checkers };
    Rules::new(kind).parse(text).unwrap()
}

/// The game from the position `start` through the space-separated `moves`.
pub fn game(start: &str, moves: &str) -> Game {
    played(position(start), moves)
}

pub fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for mv in moves.split_whitespace() {
        game.play_text(mv).unwrap_or_else(|error| panic!("{mv}: {error}"));
    }
    game
}

pub fn setup(text: &str, dead_pawns: DeadPawns) -> Position {
    Position::Chess(text.parse::<Setup>().unwrap().position(dead_pawns))
}

/// Starchess without and with its house rule.
pub fn chess_rules() -> [Rules; 2] {
    [false, true].map(|is_on| Rules::new(Kind::Chess).with(HouseRule::ActiveDeadPawns, is_on))
}

/// What `go mate` answers in `position`, under its own rules.
pub fn go_mate(position: &Position, moves: u32) -> Vec<String> {
    let options = position.rules().options().into_iter();
    let script: String =
        options.map(|(name, value)| format!("setoption name {name} value {value}\n")).collect();
    converse(&format!("{script}position fen {position}\ngo mate {moves}"))
}

pub fn result(game: &Game) -> String {
    result_name(game.outcome())
}

pub fn play_randomly(game: &mut Game, rng: &mut Rng, moves: usize) {
    for _ in 0..moves {
        if game.outcome().is_none() {
            game.play(rng.pick(&game.position().legal_moves()).unwrap()).unwrap();
        }
    }
}

/// Lets the computer play every seat to the end.
pub fn play_out(game: &mut Game, level_of: impl Fn(Seat) -> Level) {
    while game.outcome().is_none() {
        let mv = computer::choose(game, level_of(game.position().turn())).unwrap();
        game.play(mv).unwrap();
    }
}

struct Transcript(Vec<String>);

impl Host for Transcript {
    fn say(&mut self, line: &str) {
        self.0.push(line.into());
    }

    fn now(&mut self) -> u64 {
        0
    }

    fn interrupted(&mut self) -> bool {
        false
    }
}

/// What a fresh engine answers to `script`.
pub fn converse(script: &str) -> Vec<String> {
    let (mut session, mut transcript) = (Session::default(), Transcript(Vec::new()));
    for line in script.lines() {
        session.handle(line, &mut transcript);
    }
    transcript.0
}
