//! What is on the table.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use starboard_engine::{
    Game, Kind, Level, Outcome, Position, Seat,
    lineup::{self, Man, Spot},
};

/// A game, the move of it that is being looked at, and where it is saved.
///
/// It holds the truth; the entities on the table only show it.
#[derive(Resource, Clone, Debug)]
pub struct Sitting {
    game: Game,
    viewed: usize,
    /// `None` for a backdrop, which is only there to be looked at.
    slot: Option<Slot>,
    nearest: Seat,
    men: Vec<Man>,
    revision: Revision,
}

/// Where a game is saved. Saves hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Slot {
    Checkers,
    Chess,
    /// A game played on from a record, while another of its kind was in progress.
    Record(u8),
}

impl Slot {
    const RECORDS: u8 = 12;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Kind::BOTH.map(Self::of).into_iter().chain(Self::records())
    }

    pub(crate) fn records() -> impl Iterator<Item = Self> {
        (1..=Self::RECORDS).map(Self::Record)
    }

    pub(crate) const fn of(kind: Kind) -> Self {
        match kind {
            Kind::Checkers => Self::Checkers,
            Kind::Chess => Self::Chess,
        }
    }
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

/// Who the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Person(Seat),
    Computer(Seat, Level),
    /// The player has no move, and the table passes for them.
    ForcedPass,
    Nobody,
}

impl Sitting {
    /// `game` after `viewed` of its moves, to be played on and saved in `slot`.
    pub(crate) fn new(game: Game, viewed: usize, slot: Option<Slot>) -> Self {
        let nearest = game.people().next().unwrap_or(Seat::FIRST);
        let mut sitting =
            Self { game, viewed: 0, slot, nearest, men: Vec::new(), revision: Revision::fresh() };
        sitting.view(viewed);
        sitting
    }

    pub(crate) fn at_end(game: Game, slot: Slot) -> Self {
        Self::new(game, usize::MAX, Some(slot))
    }

    pub(crate) fn backdrop(game: Game) -> Self {
        Self::new(game, usize::MAX, None)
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

    pub(crate) fn men(&self) -> &[Man] {
        &self.men
    }

    pub(crate) fn man_on(&self, spot: Spot) -> Option<&Man> {
        self.men.iter().find(|man| man.spot == spot)
    }

    pub(crate) const fn slot(&self) -> Option<Slot> {
        self.slot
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

    pub(crate) fn mover(&self) -> Mover {
        let seat = self.position().turn();
        match self.game.player(seat).level {
            _ if self.slot.is_none() || self.outcome().is_some() => Mover::Nobody,
            _ if self.is_persons_turn(self.viewed) => Mover::Person(seat),
            _ if !self.is_at_end() => Mover::Nobody,
            Some(level) if !self.position().must_pass() => Mover::Computer(seat, level),
            _ => Mover::ForcedPass,
        }
    }

    /// The person who moves now, or else the one who moves next.
    pub(crate) fn next_person(&self) -> Option<Seat> {
        let turn = self.position().turn();
        let in_play = self.slot.is_some() && self.outcome().is_none();
        self.game.people().min_by_key(|&seat| (seat < turn, seat)).filter(|_| in_play)
    }

    fn is_persons_turn(&self, count: usize) -> bool {
        let position = &self.game.positions()[count];
        self.game.player(position.turn()).level.is_none() && !position.must_pass()
    }

    /// Undo and redo stop where a person is to move; with no person, at every move.
    fn is_stop(&self, count: usize) -> bool {
        self.is_persons_turn(count) || self.game.people().next().is_none()
    }

    pub(crate) fn undo_target(&self) -> Option<usize> {
        (0..self.viewed).rev().find(|&count| self.is_stop(count))
    }

    pub(crate) fn redo_target(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.viewed + 1..=end).find(|&count| count == end || self.is_stop(count))
    }

    pub(super) fn view(&mut self, count: usize) {
        self.viewed = count.min(self.game.moves().len());
        self.men = lineup::men(&self.game, self.viewed);
        self.revision = Revision::fresh();
    }

    /// Changes the game at the viewed move, dropping what was undone. An error changes nothing.
    pub(super) fn edit<E>(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut game = self.game_as_viewed();
        change(&mut game)?;
        self.game = game;
        self.view(usize::MAX);
        Ok(())
    }
}
