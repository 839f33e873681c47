//! From the choices for a new game to the game itself.

use crate::{
    Clocks, Game, Kind, Level, Player, Position, Rules, Seat, TimeControl, checkers::TableSize,
    chess::Setup,
};

/// The choices for a new game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameConfig {
    /// The game, the table and the house rules.
    pub rules: Rules,
    /// Each seat's level, or `None` for a person.
    pub levels: [Option<Level>; Seat::MAX],
    /// The names that tell friends apart. One that is empty, or a lone person's, is not used.
    pub names: [String; Seat::MAX],
    /// The clocks of a game of Starchess.
    pub time_control: Option<TimeControl>,
    /// Whether Starchess begins with placing, rather than from a random setup.
    pub place_by_hand: bool,
}

impl GameConfig {
    /// One person in the first seat, and Normal in the others.
    pub fn new(rules: Rules) -> Self {
        let mut levels = [Some(Level::Normal); Seat::MAX];
        levels[0] = None;
        Self { rules, levels, names: Default::default(), time_control: None, place_by_hand: false }
    }

    /// The seats that people have chosen. Solitaire's always is.
    pub fn people(&self) -> Vec<Seat> {
        let is_alone = self.rules.size == TableSize::Solitaire;
        let seats = self.rules.start().seats();
        seats.filter(|seat| is_alone || self.levels[seat.index()].is_none()).collect()
    }

    /// How many places the seats turn by, so that a lone person in Star Checkers is Red.
    pub fn rotation(&self) -> usize {
        match self.people()[..] {
            [only] if self.rules.kind == Kind::Checkers => only.index(),
            _ => 0,
        }
    }

    /// The game that these choices and `seed` give.
    pub fn game(&self, seed: u64) -> Game {
        let start =
            if self.place_by_hand { self.rules.start() } else { self.rules.random_start(seed) };
        let (mut game, people) = (Game::new(start), self.people());
        for seat in start.seats() {
            let chosen = seat.after(self.rotation(), start.players());
            let level = self.levels[chosen.index()].filter(|_| !people.contains(&chosen));
            let name = Some(self.names[chosen.index()].trim())
                .filter(|name| level.is_none() && people.len() > 1 && !name.is_empty());
            *game.player_mut(seat) = Player { name: name.map(Into::into), level };
        }
        game.clocks = self.time_control.filter(|_| start.kind() == Kind::Chess).map(Clocks::new);
        game.seed = seed;
        game
    }
}

impl Game {
    /// Whether it begins as a new game does, rather than from a position that was set out.
    pub fn has_usual_start(&self) -> bool {
        *self.start() == self.start().rules().start() || is_setup(self.start())
    }

    /// Whether it is no more than a new game that nobody has moved in.
    pub fn is_blank(&self) -> bool {
        self.has_usual_start() && self.moves().is_empty() && self.outcome().is_none()
    }

    /// The same players and rules again. In Starchess they change sides, and `seed` draws a new
    /// setup.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Self {
        let start = *self.start();
        let mut game =
            Self::new(if is_setup(&start) { start.rules().random_start(seed) } else { start });
        for seat in start.seats() {
            let before = seat.after(usize::from(self.kind() == Kind::Chess), start.players());
            let name = self.player(before).name.clone();
            *game.player_mut(seat) = Player { name, level: self.first_level(before) };
        }
        game.clocks = self.clocks.map(|clocks| Clocks::new(clocks.control()));
        game.seed = seed;
        game
    }
}

fn is_setup(position: &Position) -> bool {
    position.as_chess().and_then(Setup::of).is_some()
}
