//! From the choices for a new game to the game itself.

use crate::{
    Clocks, Colour, Game, HouseRule, Kind, Level, Position, Rules, Rung, Seat, TimeControl,
    checkers::{self, MARBLES, TableSize},
    chess::Setup,
};

/// The choices for a new game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameConfig {
    /// The game, the table and the house rules. Those that do not fit are left out of the game.
    pub rules: Rules,
    /// Each seat's rung, or `None` for a person.
    pub rungs: [Option<Rung>; Seat::MAX],
    /// The names that tell friends apart. One that is empty, or a lone person's, is not used.
    pub names: [String; Seat::MAX],
    /// The colour of each point of the Star Checkers board.
    pub colours: [Colour; 6],
    /// Each seat's help, under [`HouseRule::HeadStart`].
    pub odds: [Odds; Seat::MAX],
    /// Whether, in teams, whoever has a side's first seat plays all its colours.
    pub one_player_a_side: bool,
    /// The clocks of a game of Starchess.
    pub time_control: Option<TimeControl>,
    /// Whether Starchess begins with placing, rather than from a random setup.
    pub place_by_hand: bool,
}

/// What one seat is given to even a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// One of [`HEAD_STARTS`](checkers::HEAD_STARTS).
    pub marbles: usize,
    /// Whether a person there is shown a hint at every turn.
    pub keeps_hints_on: bool,
}

impl Odds {
    /// A whole army, and no help.
    pub const NONE: Self = Self { marbles: MARBLES, keeps_hints_on: false };

    /// So many marbles, with hints on if that is a head start.
    pub const fn of(marbles: usize) -> Self {
        Self { marbles, keeps_hints_on: marbles < MARBLES }
    }
}

impl GameConfig {
    /// One person in the first seat, and Normal in the others.
    pub fn new(rules: Rules) -> Self {
        let mut rungs = [Some(Rung::of(rules.kind, Level::Normal)); Seat::MAX];
        rungs[0] = None;
        Self {
            rules,
            rungs,
            names: Default::default(),
            colours: Colour::ALL,
            odds: [Odds::NONE; Seat::MAX],
            one_player_a_side: false,
            time_control: None,
            place_by_hand: false,
        }
    }

    /// The seat whose rung and name `seat` takes: its own, unless one player holds its side.
    pub fn holder(&self, seat: Seat) -> Seat {
        if self.one_player_a_side { self.rules.fitting().captain(seat) } else { seat }
    }

    /// The seats that have a player of their own.
    pub fn holders(&self) -> Vec<Seat> {
        self.rules.start().seats().filter(|&seat| self.holder(seat) == seat).collect()
    }

    /// Those of the [`holders`](Self::holders) that are people. Solitaire's always is.
    pub fn people(&self) -> Vec<Seat> {
        let is_alone = self.rules.size == TableSize::Solitaire;
        self.holders()
            .into_iter()
            .filter(|seat| is_alone || self.rungs[seat.index()].is_none())
            .collect()
    }

    /// The rung in every seat that the computer has, if they are all the same.
    pub fn opponent(&self) -> Option<Rung> {
        let mut rungs = self.holders().into_iter().filter_map(|seat| self.rungs[seat.index()]);
        rungs.next().filter(|&first| rungs.all(|other| other == first))
    }

    /// Gives every seat that the computer has to `rung`.
    pub fn set_opponents(&mut self, rung: Rung) {
        self.rungs.iter_mut().flatten().for_each(|it| *it = rung);
    }

    /// How many places the seats turn by, so that a lone person in Star Checkers moves first.
    pub fn rotation(&self) -> usize {
        match self.people()[..] {
            [only] if self.rules.kind == Kind::Checkers => only.index(),
            _ => 0,
        }
    }

    /// The colour that has been chosen for `seat`.
    pub fn colour(&self, seat: Seat) -> Colour {
        self.colours[self.rules.size.start(seat).index()]
    }

    /// The odds that `seat` has under these rules.
    pub fn odds(&self, seat: Seat) -> Odds {
        match self.rules.fitting().has(HouseRule::HeadStart) {
            true => self.odds[seat.index()],
            false => Odds::NONE,
        }
    }

    /// Turns `rule` on, in place of any that it excludes, or off.
    pub fn choose(&mut self, rule: HouseRule, is_on: bool) {
        self.rules = if is_on { self.rules.preferring(rule) } else { self.rules.with(rule, false) };
    }

    /// Gives `seat` a head start of so many marbles, or takes it away, and keeps the house rule in
    /// step.
    pub fn give_head_start(&mut self, seat: Seat, marbles: usize) {
        if !self.rules.has(HouseRule::HeadStart) {
            self.odds = [Odds::NONE; Seat::MAX];
        }
        self.odds[seat.index()] = Odds::of(marbles);
        let has_any = self.rules.size.seats().any(|it| self.odds[it.index()].marbles < MARBLES);
        self.choose(HouseRule::HeadStart, has_any);
    }

    /// The rules of the game: those that fit, and no head start unless a seat has one.
    pub fn rules_in_force(&self) -> Rules {
        let has_head_start = self.rules.size.seats().any(|it| self.odds(it).marbles < MARBLES);
        self.rules.fitting().with(HouseRule::HeadStart, has_head_start)
    }

    /// The game that these choices and `seed` give.
    pub fn game(&self, seed: u64) -> Game {
        let (rules, people) = (self.rules_in_force(), self.people());
        let chosen = |seat: Seat| seat.after(self.rotation(), rules.start().players());
        let start = match rules.kind {
            Kind::Checkers => Position::Checkers(checkers::Position::deal(rules, |it| {
                self.odds(chosen(it)).marbles
            })),
            Kind::Chess if self.place_by_hand => rules.start(),
            Kind::Chess => rules.random_start(seed),
        };
        let mut game = Game::new(start);
        for seat in start.seats() {
            let holder = self.holder(chosen(seat));
            let rung = self.rungs[holder.index()].filter(|_| !people.contains(&holder));
            let name = Some(self.names[holder.index()].trim())
                .filter(|name| rung.is_none() && people.len() > 1 && !name.is_empty());
            game.player_mut(seat).name = name.map(Into::into);
            game.set_rung(seat, rung);
        }
        // The usual colours stay with their points, so that a lone person is Red.
        if self.colours != Colour::ALL {
            game.set_colours(|seat| self.colour(chosen(seat)));
        }
        game.keep_hints_on(
            game.people().filter(|&it| self.odds(chosen(it)).keeps_hints_on).collect(),
        );
        game.clocks = self.time_control.filter(|_| start.kind() == Kind::Chess).map(Clocks::new);
        game.seed = seed;
        game
    }
}

impl Game {
    /// Whether it begins as a new game does, rather than from a position that was set out.
    pub fn has_usual_start(&self) -> bool {
        match self.start() {
            Position::Checkers(race) => {
                *race == checkers::Position::deal(race.rules(), |seat| race.marbles(seat).len())
            }
            start => *start == start.rules().start() || is_setup(start),
        }
    }

    /// Whether it is no more than a new game that nobody has moved in.
    pub fn is_blank(&self) -> bool {
        self.has_usual_start() && self.moves().is_empty() && self.outcome().is_none()
    }

    /// The seat in this game of whoever has `seat` in its rematch.
    pub fn seat_before_rematch(&self, seat: Seat) -> Seat {
        seat.after(usize::from(self.kind() == Kind::Chess), self.start().players())
    }

    /// The same players, colours and rules again. In Starchess they change sides, and `seed` draws
    /// a new setup.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Self {
        let start = *self.start();
        let mut game =
            Self::new(if is_setup(&start) { start.rules().random_start(seed) } else { start });
        let before = |seat| self.seat_before_rematch(seat);
        for seat in start.seats() {
            game.player_mut(seat).name = self.player(before(seat)).name.clone();
            game.set_rung(seat, self.first_rung(before(seat)));
        }
        game.set_colours(|seat| self.colour(seat));
        game.keep_hints_on(start.seats().filter(|&it| self.keeps_hints_on(before(it))).collect());
        game.clocks = self.clocks.map(|clocks| Clocks::new(clocks.control()));
        game.seed = seed;
        game
    }
}

fn is_setup(position: &Position) -> bool {
    position.as_chess().and_then(Setup::of).is_some()
}
