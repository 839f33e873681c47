//! What is on the table.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::{platform::time::Instant, prelude::*};
use serde::{Deserialize, Serialize};
use starboard_engine::{
    Action, Game, Match, Mode, Move, MoveError, Mover, Outcome, Position, Refusal, Rung, Seat,
    Unrated,
    daily::Date,
    lineup::{self, Man, Spot},
};

use super::{Change, Presence};

/// A [`Match`], the move of it that is being looked at, and what this device knows of it.
///
/// It holds the truth; the entities on the table only show it.
#[derive(Resource, Clone, Debug)]
pub struct ActiveMatch {
    live: Match,
    /// The match's game with its undone moves, which the move list shows too.
    line: Game,
    /// On the study board, the variation that the table shows in its place.
    variation: Option<Game>,
    men: Vec<Man>,
    revision: Revision,
    /// `None` until it is first saved.
    pub(crate) slot: Option<Slot>,
    pub(crate) origin: Origin,
    /// The seat that the camera looks from.
    pub(crate) nearest: Seat,
    /// `None` outside a room.
    pub(crate) room: Option<Presence>,
    /// In a room, the moment that the clocks read as of.
    pub(super) timed_at: Option<Instant>,
}

/// Where a game is saved. Saves hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Slot {
    /// Under this number in the list of games.
    Listed(u32),
    /// As that day's try that counts.
    Daily(Date),
}

/// Whose game it is, which decides whether its result counts. Saves hold these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    /// Played here from its first move.
    #[default]
    Own,
    /// Played here from another game's moves or a position that was set out.
    Practice,
    /// Somebody else's, from a link or a record.
    Received,
    /// A position that was set out to be studied, and is no game.
    Analysis,
}

/// Names one state of one match as it is viewed, so that what was meant for another is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision {
    pub(super) state: u64,
    viewed: usize,
}

impl ActiveMatch {
    pub(crate) fn new(live: Match, origin: Origin) -> Self {
        let here = live.local_seats().iter().next().filter(|_| live.mode().is_room());
        let nearest = here.or(live.game().sole_person()).or(live.game().people().next());
        let (line, revision) = (live.line(), fresh_revision());
        let (nearest, men) = (nearest.unwrap_or(Seat::FIRST), Vec::new());
        let (variation, slot, room, timed_at) = Default::default();
        Self { live, line, variation, men, revision, slot, origin, nearest, room, timed_at }
            .at_present()
    }

    pub(crate) fn backdrop(game: Game) -> Self {
        Self::new(Match::new(game, Mode::Backdrop), Origin::Practice)
    }

    /// A game that goes on from this one, which stays as it is.
    pub(crate) fn followed_by(&self, branch: Match) -> Self {
        Self {
            nearest: self.nearest,
            ..Self::new(branch.with_id(rand::random()), Origin::Practice)
        }
    }

    pub(crate) fn in_mode(self, mode: Mode) -> Self {
        Self { live: self.live.in_mode(mode), revision: fresh_revision(), ..self }.at_present()
    }

    pub(crate) fn viewing(mut self, count: usize) -> Self {
        self.view(count);
        self
    }

    pub(crate) fn at_present(self) -> Self {
        let ply = self.live.ply();
        Self { variation: None, ..self }.viewing(ply)
    }

    /// The game from the viewed move on. Unless that is where it was left, it is a new one.
    pub(crate) fn playing_on(&self) -> Self {
        match self.is_at_present() && self.origin != Origin::Analysis {
            true => self.clone().in_mode(Mode::Play),
            false => {
                self.followed_by(Match::new(self.game().clone(), Mode::Play).branch(self.viewed()))
            }
        }
    }

    /// The match as it stands, whichever move is being looked at.
    pub const fn live(&self) -> &Match {
        &self.live
    }

    /// The whole game, with any moves that have been undone.
    pub const fn record(&self) -> &Game {
        &self.line
    }

    /// That, or the variation of it that the table shows.
    pub fn game(&self) -> &Game {
        self.variation.as_ref().unwrap_or(&self.line)
    }

    /// The moves that have been made on the table.
    pub(crate) fn viewed_line(&self) -> &[Move] {
        &self.game().moves()[..self.viewed()]
    }

    pub(crate) const fn is_in_variation(&self) -> bool {
        self.variation.is_some()
    }

    pub(crate) const fn is_study(&self) -> bool {
        matches!(self.live.mode(), Mode::Study)
    }

    /// Whether there is a move to step forward over.
    pub(crate) fn has_next(&self) -> bool {
        self.viewed() < self.game().moves().len() || self.sequel().is_some()
    }

    /// On the study board, the chief move of those that follow the viewed one.
    pub(super) fn sequel(&self) -> Option<Move> {
        self.line.continuations(self.viewed_line()).first().copied().filter(|_| self.is_study())
    }

    /// How many of the game's moves have been made on the table.
    pub fn viewed(&self) -> usize {
        self.revision.viewed
    }

    /// The position on the table.
    pub fn position(&self) -> &Position {
        &self.game().positions()[self.viewed()]
    }

    /// The men as they should stand.
    pub fn men(&self) -> &[Man] {
        &self.men
    }

    pub(crate) fn man_on(&self, spot: Spot) -> Option<&Man> {
        self.men.iter().find(|man| man.spot == spot)
    }

    /// Whether it is in play, and has a save that follows it.
    pub fn is_saved(&self) -> bool {
        self.live.mode().is_local_play() && self.slot.is_some()
    }

    /// Whether it is no game, but only something to look at.
    pub const fn is_backdrop(&self) -> bool {
        matches!(self.live.mode(), Mode::Backdrop | Mode::Editor(_))
    }

    pub(crate) const fn revision(&self) -> Revision {
        self.revision
    }

    /// Whether the table shows the position that the match is in.
    pub(crate) fn is_at_present(&self) -> bool {
        self.viewed() == self.live.ply() && !self.is_in_variation()
    }

    /// Who the position on the table is waiting for.
    pub(crate) fn mover(&self) -> Mover {
        match self.position() {
            position if self.is_study() && !position.legal_moves().is_empty() => {
                Mover::Person(position.turn())
            }
            _ if self.is_at_present() => self.live.mover(),
            _ => Mover::Nobody,
        }
    }

    /// The person who moves now or else next in the position on the table.
    pub(crate) fn next_person(&self) -> Option<Seat> {
        match self.mover() {
            Mover::Person(seat) => Some(seat),
            _ => self.live.next_person().filter(|_| self.is_at_present()),
        }
    }

    /// How the game ended, once the table shows its end.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.live.game().outcome().filter(|_| self.is_at_present())
    }

    /// The seat that can be called "you".
    pub(crate) fn you(&self) -> Option<Seat> {
        if let Some(Presence { own, .. }) = self.room {
            return own.iter().next().filter(|&seat| {
                self.line.held_with(seat).includes(own) && !self.line.has_resigned(seat)
            });
        }
        let is_yours =
            |&seat: &Seat| self.origin != Origin::Received && !self.line.has_resigned(seat);
        self.line.sole_person().filter(is_yours)
    }

    /// Whether `seat` is that one, or another of the same person's.
    pub(crate) fn is_yours(&self, seat: Seat) -> bool {
        self.you().is_some_and(|you| self.line.held_with(you).contains(seat))
    }

    /// Who Resign would be for: the next person to move, unless they are elsewhere.
    pub(crate) fn resigner(&self) -> Option<Seat> {
        self.live.resigner(self.live.local_seats())
    }

    /// The answer to an offer, if one waits for a person here.
    pub(crate) fn answer(&self, is_yes: bool) -> Option<Action> {
        self.live.answer(self.line.people().collect(), is_yes)
    }

    pub(crate) fn draw_offer(&self) -> Option<Action> {
        self.line.people().map(Action::OfferDraw).find(|offer| self.live.allows(offer))
    }

    pub(crate) fn takeback(&self) -> Option<Action> {
        let asker = self.live.last_to_choose(self.live.local_seats());
        asker.map(Action::AskTakeback).filter(|wish| self.live.allows(wish))
    }

    /// What may be done about a player to move who has stayed away.
    pub(crate) fn claim(&self) -> Option<Action> {
        let is_due = self.room?.minutes_to_claim == Some(0);
        Some(Action::Abandon(self.live.game().position().turn()))
            .filter(|it| is_due && self.live.allows(it))
    }

    pub(crate) fn is_your_move_in_a_room(&self) -> bool {
        self.live.mode().is_room() && matches!(self.live.mover(), Mover::Person(_))
    }

    pub(crate) fn allows_hints(&self) -> bool {
        matches!(self.mover(), Mover::Person(_)) && self.live.allows_help() && !self.is_study()
    }

    /// The rung that the game measures the player against, or why it does not. `None` unless it is
    /// their own game on this device.
    pub(crate) fn rating_opponent(&self) -> Option<Result<Rung, Unrated>> {
        let is_own = self.origin == Origin::Own && self.room.is_none();
        is_own.then(|| self.line.rating_opponent())
    }

    /// Notes that the player has had help, and says whether that is news.
    pub(crate) fn consult(&mut self) -> bool {
        let is_rated = matches!(self.rating_opponent(), Some(Ok(_)));
        let is_news = is_rated && self.live.apply(Action::Consult).is_ok();
        if is_news {
            self.line = self.live.line();
        }
        is_news
    }

    /// Takes in the notes of a copy of its game, and says whether any were new.
    pub(crate) fn adopt_notes(&mut self, copy: &Game) -> bool {
        let has_grown = self.live.adopt_notes(copy);
        self.line = self.live.line();
        has_grown
    }

    /// Shows the table after `line`, which may be a variation.
    pub(crate) fn show(&mut self, line: &[Move]) -> Result<(), MoveError> {
        let variation =
            (!self.line.has_played(line)).then(|| self.line.through(line)).transpose()?;
        if variation != self.variation {
            (self.variation, self.revision) = (variation, fresh_revision());
        }
        self.view(line.len());
        Ok(())
    }

    /// Whether there is a turn to undo, or an ending.
    pub(crate) fn allows_undo(&self) -> bool {
        self.live.allows(&Action::Undo) || self.live.reopened().is_some()
    }

    pub(super) fn view(&mut self, count: usize) {
        self.revision.viewed = count.min(self.game().moves().len());
        self.men = match self.live.mode() {
            Mode::Editor(sketch) => sketch.men.clone(),
            _ => lineup::men(self.game(), self.viewed()),
        };
    }

    /// Takes the referee's word for the match, as of a moment, and says what that has changed.
    pub(super) fn follow(&mut self, live: Match, at: Instant) -> Option<Change> {
        let old = std::mem::replace(&mut self.live, live);
        (self.line, self.timed_at) = (self.live.line(), Some(at));
        let (before, after) = (old.game().moves(), self.line.moves());
        let state = |it: &Match| (it.game().outcome(), it.pending(), it.mover());
        let (change, viewed) = match () {
            () if before == after && state(&old) == state(&self.live) => return None,
            () if before == after && self.line.outcome().is_none() => {
                (Change::Revised, self.viewed())
            }
            () if after.split_last().is_some_and(|(_, rest)| rest == before) => {
                (Change::Moved(before.len()), after.len())
            }
            () => (Change::Revised, after.len()),
        };
        self.revision = fresh_revision();
        self.view(viewed);
        Some(change)
    }

    /// Carries out `action`. Unless it only ran a clock, the table then shows the present.
    pub(super) fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let is_time = matches!(action, Action::Elapse(_));
        let is_persons_move =
            matches!((&action, self.live.mover()), (Action::Move(..), Mover::Person(_)));
        self.live.apply(action)?;
        if is_time && self.live.running_clock().is_some() {
            self.line.clocks = self.live.game().clocks;
            return Ok(());
        }
        if is_persons_move && self.origin == Origin::Received {
            self.origin = Origin::Practice;
        }
        (self.line, self.variation, self.revision) = (self.live.line(), None, fresh_revision());
        self.view(self.live.ply());
        Ok(())
    }
}

fn fresh_revision() -> Revision {
    static ISSUED: AtomicU64 = AtomicU64::new(0);
    Revision { state: ISSUED.fetch_add(1, Ordering::Relaxed), viewed: 0 }
}
