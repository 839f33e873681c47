//! What each game of the soak is: its number alone decides the table, the levels and the seed.

use std::fmt;

use starboard_engine::{
    Game, GameConfig, HouseRule, Kind, Level, Limits, Position, Rng, Rules, Seat,
    checkers::{HEAD_STARTS, TableSize},
    chess::Setup,
};

/// Master's nodes for a move. Its own budget, of about a second, is too slow for so many.
const MASTER_NODES: u64 = 1_000;
/// One game in this many has a Master at its own budget. The number shares no factor with that of
/// the tables, so such games go round them all.
const FULL_STRENGTH_EVERY: u64 = 709;

#[derive(Clone, Copy)]
pub enum Table {
    Race(TableSize),
    /// A race under house rules that are drawn by lot.
    House(TableSize),
    RandomSetup(Option<HouseRule>),
    Placing(Option<HouseRule>),
}

pub const TABLES: [Table; 14] = [
    Table::Race(TableSize::Solitaire),
    Table::Race(TableSize::Two),
    Table::Race(TableSize::Three),
    Table::Race(TableSize::Four),
    Table::Race(TableSize::Six),
    Table::House(TableSize::Solitaire),
    Table::House(TableSize::Two),
    Table::House(TableSize::Three),
    Table::House(TableSize::Four),
    Table::House(TableSize::Six),
    Table::RandomSetup(None),
    Table::RandomSetup(Some(HouseRule::ActiveDeadPawns)),
    Table::Placing(None),
    Table::Placing(Some(HouseRule::ActiveDeadPawns)),
];

pub struct Plan {
    /// The index in [`TABLES`].
    pub table: usize,
    /// The game before its first move, with a level in every seat.
    pub game: Game,
    /// The seat of a Master that plays at its own budget.
    full_strength: Option<Seat>,
}

impl Plan {
    pub fn of(number: u64) -> Self {
        let rng = &mut Rng::new(number);
        let (round, table) = (number / TABLES.len() as u64, number % TABLES.len() as u64);
        let start = TABLES[table as usize].start(rng);
        let mut game = Game::new(start);
        game.seed = number;

        // Four rounds of the tables have one level throughout, and the next four draw each seat's.
        let throughout = Level::ALL.get((round % 8) as usize).copied();
        let is_full_strength = number % FULL_STRENGTH_EVERY == FULL_STRENGTH_EVERY - 1;
        let full_strength =
            Seat::new(rng.below(start.players() as u32) as usize).filter(|_| is_full_strength);
        for seat in start.seats() {
            let master = (Some(seat) == full_strength).then_some(Level::Master);
            game.player_mut(seat).level = master.or(throughout).or_else(|| rng.pick(&Level::ALL));
        }
        Self { table: table as usize, game, full_strength }
    }

    pub fn level(&self, seat: Seat) -> Level {
        self.game.player(seat).level.unwrap_or(Game::STAND_IN)
    }

    /// The level of every seat, unless the table is mixed.
    pub fn sole_level(&self) -> Option<Level> {
        let first = self.level(Seat::FIRST);
        self.game.start().seats().all(|seat| self.level(seat) == first).then_some(first)
    }

    pub fn limits(&self, seat: Seat) -> Limits {
        let is_held_back = self.level(seat) == Level::Master && Some(seat) != self.full_strength;
        Limits { nodes: is_held_back.then_some(MASTER_NODES), depth: None }
    }
}

impl Table {
    fn start(self, rng: &mut Rng) -> Position {
        let plain = Rules::new(Kind::Chess);
        let chess = |rule: Option<HouseRule>| rule.map_or(plain, |rule| plain.with(rule, true));
        match self {
            Self::Race(size) => Position::checkers(size),
            Self::House(size) => variant_start(size, rng),
            Self::RandomSetup(rule) => chess(rule).set_up(Setup::random(rng)),
            Self::Placing(rule) => chess(rule).start(),
        }
    }
}

fn variant_start(size: TableSize, rng: &mut Rng) -> Position {
    let mut config = GameConfig::new(Rules::new(Kind::Checkers).at(size));
    while !config.rules_in_force().is_variant() {
        let mut order = HouseRule::ALL.to_vec();
        rng.shuffle(&mut order);
        for rule in order {
            if rule.fits(config.rules) && rng.chance(40) {
                config.rules = config.rules.preferring(rule);
            }
        }
        config.odds.iter_mut().for_each(|odds| odds.marbles = rng.pick(&HEAD_STARTS).unwrap_or(0));
    }
    *config.game(0).start()
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |rule: &Option<HouseRule>| if rule.is_some() { "active" } else { "frozen" };
        f.pad(&match self {
            Self::Race(size) => format!("Star Checkers for {}", size.players()),
            Self::House(size) => format!("House rules for {}", size.players()),
            Self::RandomSetup(rule) => format!("Starchess, random, {}", name(rule)),
            Self::Placing(rule) => format!("Starchess, placing, {}", name(rule)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_thousand_games_have_a_master_at_its_own_budget_at_every_table() {
        let plans = (0..10_000).map(Plan::of).filter(|plan| {
            let is_unleashed =
                |seat| plan.level(seat) == Level::Master && plan.limits(seat) == Limits::default();
            plan.game.start().seats().any(is_unleashed)
        });
        let mut tables: Vec<_> = plans.map(|plan| plan.table).collect();
        tables.sort_unstable();
        assert_eq!(tables, Vec::from_iter(0..TABLES.len()));
    }
}
