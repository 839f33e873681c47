//! A game being played: who controls each seat, what its mode allows, its clocks and its offers.
//!
//! A table, a server and a test all hand [`Action`]s to [`Match::apply`], and get the same
//! [`Refusal`]s. Time is one more action, so nothing here reads a clock.

mod action;
mod apply;
mod mode;
mod room;
mod turn;

pub use action::{Action, Refusal};
pub use mode::{Attempt, Mode};
pub use room::{Pending, RoomError};
pub use turn::{Controller, Mover};

use crate::{
    Clocks, Game, Move, Seat,
    coach::Puzzle,
    daily::{self, Date},
};

/// A game, and everything about the playing of it that its record does not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    game: Game,
    /// The moves that can be redone, the next one last.
    undone: Vec<Move>,
    mode: Mode,
    daily: Option<Date>,
    pending: Pending,
    /// In a game by message, the index of the move that is to come from elsewhere.
    awaited: Option<usize>,
}

impl Match {
    /// `game` at its end.
    pub fn new(game: Game, mode: Mode) -> Self {
        let daily = daily::date_of(&game);
        Self { game, undone: Vec::new(), mode, daily, pending: Pending::default(), awaited: None }
    }

    /// A first try at `puzzle`, or at a bare exercise.
    pub fn exercise(puzzle: impl Into<Puzzle>) -> Self {
        let puzzle = puzzle.into();
        Self::new(
            puzzle.exercise.game(),
            Mode::Exercise(Box::new(Attempt { puzzle, feedback: None })),
        )
    }

    /// The match that had this [`line`](Self::line), with `played` of its moves standing, and
    /// this [`awaited`](Self::awaited) move.
    pub fn restore(line: Game, mode: Mode, played: usize, awaited: Option<usize>) -> Self {
        let mut restored = Self { awaited, ..Self::new(line, mode) };
        let stop = (played..restored.ply()).find(|&ply| restored.is_stop(ply));
        if let (Some(ply), None) = (stop, restored.game.outcome()) {
            restored.take_back(ply);
        }
        restored
    }

    /// A game that has come by message: whoever is to move is here, and the next is elsewhere.
    pub fn received(game: Game) -> Self {
        let (turn, players) = (game.position().turn(), game.start().players());
        let is_away = |&later: &usize| {
            let seat = turn.after(later, players);
            game.player(seat).level.is_none()
                && !game.held_with(turn).contains(seat)
                && !game.position().sits_out(seat)
        };
        let awaited = (1..players).find(is_away).map(|later| game.moves().len() + later);
        Self { awaited, ..Self::new(game, Mode::Play) }
    }

    /// The same, with this [id](Game::id) on its game.
    #[must_use]
    pub fn with_id(mut self, id: u64) -> Self {
        self.game.set_id(id);
        self
    }

    /// Takes in the notes of a copy of its game, and says whether any were new.
    pub fn adopt_notes(&mut self, copy: &Game) -> bool {
        let mut whole = self.line();
        let has_grown = whole.adopt_notes(copy);
        self.game.set_notes(whole.notes().clone());
        has_grown
    }

    /// The same in another mode.
    #[must_use]
    pub fn in_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// A new game from the first `count` moves of the [`line`](Self::line), with everybody back
    /// in their seats and the clocks full.
    #[must_use]
    pub fn branch(&self, count: usize) -> Self {
        let mut game = self.line().branch(count.max(self.first_ply()));
        game.reseat();
        game.clocks = game.clocks.map(|clocks| Clocks::new(clocks.control()));
        Self::new(game, Mode::Play)
    }

    /// A new game that is this finished one without its ending: the resignation, agreement or
    /// flag alone, or else the last turn. The finished game stands, so its result is given once.
    pub fn reopened(&self) -> Option<Self> {
        if self.game.outcome().is_none() || self.mode != Mode::Play {
            return None;
        }
        let ply = if self.game.was_declared_over() { self.ply() } else { self.last_stop()? };
        let mut game = self.game.branch(ply);
        if game.people().next().is_none() {
            game.reseat();
        }
        let wound = game.clocks.map(|clocks| Clocks::new(clocks.control()));
        game.clocks = self.clocks_at(ply).unwrap_or(wound);
        Some(Self::new(game, self.mode.clone()))
    }

    /// A new game in which the rest play on for places, after a win has ended this one.
    pub fn for_places(&self) -> Option<Self> {
        self.game.for_places().map(|game| Self::new(game, Mode::Play))
    }

    /// The game as it stands.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game with the moves that have been undone, and the clocks as they stand.
    pub fn line(&self) -> Game {
        let mut line = self.game.clone();
        for &mv in self.undone.iter().rev() {
            let played = line.play_on(mv);
            debug_assert!(played.is_ok(), "these moves have been played before");
        }
        line.clocks = self.game.clocks;
        line
    }

    /// How many single moves stand.
    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    /// What it is for.
    pub const fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The day whose Daily Opening it is.
    pub const fn daily(&self) -> Option<Date> {
        self.daily
    }

    /// Who has offered a draw that is still to be answered.
    pub const fn offer(&self) -> Option<Seat> {
        self.pending.draw
    }

    /// In a game by message, the index of the move that is to come from elsewhere. It may be tried
    /// out here; once it has been answered here too, everybody is evidently at this table.
    pub fn awaited(&self) -> Option<usize> {
        self.awaited.filter(|&index| self.ply().saturating_sub(1) <= index)
    }

    /// The game without a move that was only tried out for a player elsewhere.
    pub fn settled(&self) -> Game {
        let mut game = self.game.clone();
        if let Some(index) = self.awaited().filter(|&it| it < self.ply())
            && game.outcome().is_none()
        {
            game.truncate(index);
        }
        game
    }

    /// Whether hints, threats, review and copies of the game may be had.
    pub fn allows_help(&self) -> bool {
        !self.is_unaided() || self.game.outcome().is_some()
    }

    /// Whether earlier positions may be looked at.
    pub fn allows_looking_back(&self) -> bool {
        self.allows_help() || self.mode.is_room()
    }

    /// Whether it is over, and of a kind that cannot be reopened.
    pub fn is_closed(&self) -> bool {
        self.is_unaided() && self.game.outcome().is_some()
    }

    fn is_unaided(&self) -> bool {
        self.mode == Mode::DailyTry || self.mode.is_room()
    }

    /// The moves before this were not chosen by anybody.
    fn first_ply(&self) -> usize {
        self.daily.map_or(0, |_| daily::OPENING_MOVES)
    }

    fn take_back(&mut self, ply: usize) {
        self.undone.extend(self.game.moves()[ply..].iter().rev());
        self.game.truncate(ply);
    }
}
