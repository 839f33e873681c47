//! What is on the table.

mod allowed;

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

pub(crate) use allowed::Mover;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use starboard_engine::{
    Clocks, Game, Outcome, Position, Seat,
    daily::{self, Date},
    lineup::{self, Man, Sketch, Spot},
};

/// A game, the move of it that is being looked at, what is allowed, and where it is saved.
///
/// It holds the truth; the entities on the table only show it.
#[derive(Resource, Clone, Debug)]
pub struct ActiveMatch {
    game: Game,
    viewed: usize,
    purpose: Purpose,
    /// `None` until it is first saved.
    place: Option<Slot>,
    /// The day whose Daily Opening it is.
    daily: Option<Date>,
    nearest: Seat,
    men: Vec<Man>,
    revision: Revision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    /// It is only there to be looked at.
    Backdrop,
    /// A backdrop whose men are being set out, one tap at a time.
    Sketch,
    Play,
    /// Play, with the best move shown at every turn.
    Analysis,
    /// A lesson or a puzzle, which takes no moves while it is held.
    Exercise {
        is_held: bool,
    },
    /// It can be stepped through, but not changed.
    Replay,
}

/// Where a game is saved. Saves hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Slot {
    /// Under this number in the list of games.
    Listed(u32),
    /// As that day's try that counts.
    Daily(Date),
}

/// Names one state of one sitting, so that a move meant for another can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    fn fresh() -> Self {
        static ISSUED: AtomicU64 = AtomicU64::new(0);
        Self(ISSUED.fetch_add(1, Ordering::Relaxed))
    }
}

impl ActiveMatch {
    fn new(game: Game, purpose: Purpose) -> Self {
        let (nearest, daily) = (game.people().next().unwrap_or(Seat::FIRST), daily::date_of(&game));
        let (men, revision) = (Vec::new(), Revision::fresh());
        Self { game, viewed: 0, purpose, place: None, daily, nearest, men, revision }
            .viewing(usize::MAX)
    }

    /// `game` at its end, to be played on.
    pub(crate) fn play(game: Game) -> Self {
        Self::new(game, Purpose::Play)
    }

    pub(crate) fn backdrop(game: Game) -> Self {
        Self::new(game, Purpose::Backdrop)
    }

    /// A backdrop with the men of `sketch`, which need make no position.
    pub(crate) fn sketch(sketch: &Sketch) -> Self {
        let empty = match sketch.table {
            Position::Chess(table) => Position::chess(table.dead_pawns()),
            race @ Position::Checkers(_) => race,
        };
        Self { men: sketch.men.clone(), ..Self::new(Game::new(empty), Purpose::Sketch) }
    }

    pub(crate) fn exercise(game: Game) -> Self {
        Self::new(game, Purpose::Exercise { is_held: false })
    }

    pub(crate) const fn hold(&mut self, wanted: bool) {
        if let Purpose::Exercise { is_held } = &mut self.purpose {
            *is_held = wanted;
        }
    }

    pub(crate) fn analysing(self) -> Self {
        Self { purpose: Purpose::Analysis, ..self }
    }

    pub(crate) fn replaying(self) -> Self {
        Self { purpose: Purpose::Replay, ..self }
    }

    pub(crate) fn viewing(mut self, count: usize) -> Self {
        self.view(count);
        self
    }

    pub(crate) fn seen_from(self, seat: Seat) -> Self {
        let is_seated = seat.index() < self.game.start().players();
        Self { nearest: if is_seated { seat } else { self.nearest }, ..self }
    }

    pub(crate) fn kept_in(self, place: Slot) -> Self {
        Self { place: Some(place), ..self }
    }

    pub(crate) const fn keep_in(&mut self, place: Slot) {
        self.place = Some(place);
    }

    /// Its place holds another game by now, so it would be saved as a new one.
    pub(crate) const fn lose_place(&mut self) {
        self.place = None;
    }

    /// The game from the viewed move on. Unless that is where it was left, it is a new one.
    pub(crate) fn playing_on(&self) -> Self {
        let mut game = self.game.clone();
        game.truncate(self.viewed);
        let place = self.place.filter(|_| game == self.game);
        if game != self.game {
            wind_clocks(&mut game);
        }
        Self { place, nearest: self.nearest, ..Self::play(game) }
    }

    /// The whole game, with any moves that have been undone.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many of the game's moves have been made on the table.
    pub fn viewed(&self) -> usize {
        self.viewed
    }

    /// The position on the table.
    pub fn position(&self) -> &Position {
        &self.game.positions()[self.viewed]
    }

    /// The game without the moves that have been undone.
    pub(crate) fn game_as_viewed(&self) -> Game {
        let mut game = self.game.clone();
        if !self.is_at_end() {
            game.truncate(self.viewed);
        }
        game
    }

    /// The men as they should stand.
    pub fn men(&self) -> &[Man] {
        &self.men
    }

    pub(crate) fn man_on(&self, spot: Spot) -> Option<&Man> {
        self.men.iter().find(|man| man.spot == spot)
    }

    pub(crate) const fn place(&self) -> Option<Slot> {
        self.place
    }

    /// Whether it is in play, and has a save that follows it.
    pub fn is_saved(&self) -> bool {
        self.is_in_play() && self.place.is_some()
    }

    pub(crate) const fn daily(&self) -> Option<Date> {
        self.daily
    }

    /// Whether it is no game, but only something to look at.
    pub const fn is_backdrop(&self) -> bool {
        matches!(self.purpose, Purpose::Backdrop | Purpose::Sketch)
    }

    pub(crate) fn is_sketch(&self) -> bool {
        self.purpose == Purpose::Sketch
    }

    /// Whether changes to it are saved.
    pub(crate) fn is_in_play(&self) -> bool {
        matches!(self.purpose, Purpose::Play | Purpose::Analysis)
    }

    pub(crate) fn is_analysis(&self) -> bool {
        self.purpose == Purpose::Analysis
    }

    pub(crate) const fn is_exercise(&self) -> bool {
        matches!(self.purpose, Purpose::Exercise { .. })
    }

    /// Whether it can be stepped through but not changed.
    pub(crate) fn is_replay(&self) -> bool {
        self.purpose == Purpose::Replay || (self.is_counted() && self.game.outcome().is_some())
    }

    /// Whether it is the first try at a Daily Opening.
    pub(crate) const fn is_counted(&self) -> bool {
        matches!(self.place, Some(Slot::Daily(_)))
    }

    /// The seat that the camera looks from.
    pub(crate) const fn nearest(&self) -> Seat {
        self.nearest
    }

    pub(crate) const fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.viewed == self.game.moves().len()
    }

    /// How the game ended, once the table shows its end.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| self.is_at_end())
    }

    pub(super) fn view(&mut self, count: usize) {
        self.viewed = count.min(self.game.moves().len());
        self.men = lineup::men(&self.game, self.viewed);
        self.revision = Revision::fresh();
    }

    /// Takes `time` from the clock of `seat`, and says whether it has run out.
    pub(super) fn spend(&mut self, seat: Seat, time: Duration) -> bool {
        self.game.spend(seat, time)
    }

    /// Changes the game at the viewed move, dropping what was undone. An error changes nothing.
    pub(super) fn edit<E>(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut game = self.game_as_viewed();
        if self.game.outcome().is_some() {
            wind_clocks(&mut game);
        }
        change(&mut game)?;
        // A finished game stays in the list as it was, and its new line is saved beside it.
        self.place.take_if(|_| self.game.outcome().is_some());
        self.daily = daily::date_of(&game);
        self.game = game;
        self.view(usize::MAX);
        Ok(())
    }
}

/// A new line from an old game starts with full clocks, since the old readings are from its end.
fn wind_clocks(game: &mut Game) {
    game.clocks = game.clocks.map(|clocks| Clocks::new(clocks.control()));
}
