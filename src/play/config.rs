//! From the choices for a new game to the game itself.

use std::sync::LazyLock;

use starboard_engine::{
    Clocks, Game, Kind, Level, Player, Position, Rng, Seat, TimeControl,
    checkers::TableSize,
    chess::{DeadPawns, Setup},
    computer,
    daily::Date,
};

/// The choices for a new game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameConfig {
    pub(crate) kind: Kind,
    pub(crate) size: TableSize,
    /// Each seat's level, or `None` for a person.
    pub(crate) levels: [Option<Level>; Seat::MAX],
    /// Each person's name, or nothing for their colour.
    pub(crate) names: [String; Seat::MAX],
    pub(crate) time_control: Option<TimeControl>,
    pub(crate) dead_pawns: DeadPawns,
    pub(crate) place_by_hand: bool,
}

impl GameConfig {
    /// One person in the first seat, against the computer.
    pub(crate) fn new(kind: Kind) -> Self {
        let mut levels = [Some(Level::Normal); Seat::MAX];
        levels[0] = None;
        Self {
            kind,
            size: TableSize::Two,
            levels,
            names: Default::default(),
            time_control: None,
            dead_pawns: DeadPawns::default(),
            place_by_hand: false,
        }
    }

    pub(crate) fn seats(&self) -> &[Option<Level>] {
        &self.levels[..self.size.players()]
    }

    /// The seat that the only person has chosen, if they will be moved to Red.
    pub(crate) fn reseated(&self) -> Option<usize> {
        let mut people = (0..self.size.players()).filter(|&seat| self.levels[seat].is_none());
        let only = people.next().filter(|_| people.next().is_none());
        only.filter(|&seat| seat > 0 && self.kind == Kind::Checkers)
    }

    /// The game as it would start with `seed`.
    pub(crate) fn preview(&self, seed: u64) -> Game {
        let mut game = Game::new(match self.kind {
            Kind::Checkers => Position::checkers(self.size),
            Kind::Chess if self.place_by_hand => Position::chess(self.dead_pawns),
            Kind::Chess => random_setup(seed, self.dead_pawns),
        });
        let chosen =
            self.seats().iter().zip(&self.names).cycle().skip(self.reseated().unwrap_or(0));
        for (seat, (&level, name)) in self.size.seats().zip(chosen) {
            let name = Some(name.trim()).filter(|name| level.is_none() && !name.is_empty());
            *game.player_mut(seat) = Player { name: name.map(Into::into), level };
        }
        game.clocks = self.time_control.map(Clocks::new);
        game.seed = seed;
        game
    }

    /// A new game with a fresh seed.
    pub(crate) fn game(&self) -> Game {
        self.preview(rand::random())
    }

    /// A six-player race in full swing, for the home screen.
    pub(crate) fn showpiece() -> Game {
        static GAME: LazyLock<Game> = LazyLock::new(|| {
            let mut game = Game::new(Position::checkers(TableSize::Six));
            while game.moves().len() < 42
                && let Some(mv) = computer::choose(&game, Level::Normal)
                && game.play(mv).is_ok()
            {}
            game
        });
        GAME.clone()
    }
}

/// The same players and rules again. In Starchess they change sides, and a setup is drawn anew.
pub(crate) fn rematch(last: &Game) -> Game {
    let seed = rand::random();
    let mut game = Game::new(match last.start() {
        Position::Chess(start) if Setup::of(start).is_some() => {
            random_setup(seed, start.dead_pawns())
        }
        start => *start,
    });
    let mut seats: Vec<Seat> = last.start().seats().collect();
    if last.kind() == Kind::Chess {
        seats.reverse();
    }
    for (seat, before) in last.start().seats().zip(seats) {
        game.player_mut(seat).clone_from(last.player(before));
    }
    game.seed = seed;
    game.clocks = last.clocks.map(|clocks| Clocks::new(clocks.control()));
    game
}

fn random_setup(seed: u64, dead_pawns: DeadPawns) -> Position {
    Position::Chess(Setup::random(&mut Rng::new(seed)).position(dead_pawns))
}

pub(crate) fn dated(mut game: Game, today: Date) -> Game {
    if game.tag("Date").is_none() {
        game.tags.push(("Date".into(), today.to_string().replace('-', ".")));
    }
    game
}

/// Whether `game` is no more than a new game that nobody has moved in.
pub(crate) fn is_blank(game: &Game) -> bool {
    let is_usual_start = match game.start() {
        Position::Checkers(race) => *game.start() == Position::checkers(race.size()),
        Position::Chess(start) => {
            Setup::of(start).is_some() || *game.start() == Position::chess(start.dead_pawns())
        }
    };
    is_usual_start && game.moves().is_empty() && game.outcome().is_none()
}
