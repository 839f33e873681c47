//! A game: its start, its players and its moves. Everything else is derived from those.

use std::time::Duration;

use crate::{Clocks, Kind, Level, Move, MoveError, Outcome, Position, Reason, Seat, notes::Notes};

/// How long a game may run on past draws that nobody claimed, in single moves.
const MAX_MOVES_PAST_DRAWS: usize = 10_000;

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// The name to show, if they gave one.
    pub name: Option<String>,
    /// The computer's level, or `None` for a person.
    pub level: Option<Level>,
}

/// A game of either kind, finished or not. It only ever holds legal moves.
///
/// Two games are equal whatever their [notes](Self::notes) say.
#[derive(Clone, Debug, Eq)]
pub struct Game {
    /// The start, and then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    players: [Player; Seat::MAX],
    /// An ending by choice or time, which the moves cannot show.
    declared: Option<Outcome>,
    /// The clocks of a timed game of Starchess.
    pub clocks: Option<Clocks>,
    /// Decides the computer's choices between equal moves.
    pub seed: u64,
    /// The record's tags that do not affect play, such as `Date`, in order.
    pub tags: Vec<(String, String)>,
    notes: Notes,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let Self { positions, moves, players, declared, clocks, seed, tags, notes: _ } = self;
        (moves, &positions[0], players, declared)
            == (&other.moves, other.start(), &other.players, &other.declared)
            && (clocks, seed, tags) == (&other.clocks, &other.seed, &other.tags)
    }
}

/// Why a game cannot be ended in that way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum EndingError {
    #[error("the game is over")]
    GameOver,
    #[error("Star Checkers has no draw by agreement")]
    NoDrawOffers,
    #[error("people are still playing")]
    PeopleLeft,
}

impl Game {
    /// The level that plays on for a person who leaves a larger table.
    pub const STAND_IN: Level = Level::Normal;

    /// A game from `start`, with a person in every seat.
    pub fn new(start: Position) -> Self {
        Self {
            positions: vec![start],
            moves: Vec::new(),
            players: Default::default(),
            declared: None,
            clocks: None,
            seed: 0,
            tags: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// The same players and tags, before the first move from `start`.
    pub(crate) fn starting_from(self, start: Position) -> Self {
        let (moves, declared, notes) = Default::default();
        Self { positions: vec![start], moves, declared, notes, ..self }
    }

    /// Which game it is.
    pub fn kind(&self) -> Kind {
        self.start().kind()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, and then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The single moves so far, placements and passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Its comments, signs and variations.
    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    pub(crate) fn set_notes(&mut self, notes: Notes) {
        self.notes = notes;
    }

    /// Who sits in `seat`.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Who sits in `seat`, to rename or replace them.
    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    /// The seats that people play from, in turn order.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.start().seats().filter(|&seat| self.player(seat).level.is_none())
    }

    /// The value of the kept tag `name`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// The seats that the kept tag `name` lists by number.
    pub(crate) fn seats_in_tag(&self, name: &str) -> impl Iterator<Item = Seat> {
        self.tag(name).unwrap_or_default().split_whitespace().filter_map(Seat::parse)
    }

    pub(crate) fn set_tag(&mut self, name: &str, value: Option<String>) {
        self.tags.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        self.tags.extend(value.map(|value| (name.into(), value)));
    }

    /// The number of the round that the move at `index` belongs to, from 1.
    pub fn round_of(&self, index: usize) -> usize {
        let start = self.start();
        let first = start.as_checkers().map_or(1, |position| position.round() as usize);
        first.saturating_add((start.turn().index() + index) / start.players())
    }

    /// Plays `mv`, or says why not and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.ensure_unfinished()?;
        self.play_on(mv)
    }

    /// Plays a move given in any form that [`Position::parse_move`] reads.
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        self.ensure_unfinished()?;
        self.play_on(self.position().parse_move(text)?)
    }

    /// Plays `mv` unless the game is over. Over the board a repetition or fifty moves must be
    /// claimed, and a move says that nobody did.
    pub(crate) fn play_past_claims(&mut self, mv: Move) -> Result<(), MoveError> {
        self.ensure_unclaimed()?;
        self.play_on(mv)
    }

    pub(crate) fn ensure_unclaimed(&self) -> Result<(), MoveError> {
        let may_go_on = self.outcome().is_none_or(|outcome| {
            matches!(outcome.reason, Reason::Repetition | Reason::FiftyMoves)
                && self.moves.len() < MAX_MOVES_PAST_DRAWS
        });
        may_go_on.then_some(()).ok_or(MoveError::GameOver)
    }

    /// Plays `mv` even past a draw or the move limit, as the protocol allows.
    pub(crate) fn play_on(&mut self, mv: Move) -> Result<(), MoveError> {
        let mover = self.position().turn();
        self.positions.push(self.position().play(mv)?);
        self.moves.push(mv);
        if let Some(clocks) = &mut self.clocks {
            clocks.add_increment(mover);
        }
        Ok(())
    }

    /// Takes `time` from the clock of `seat`, and says whether that clock has run out.
    pub fn spend(&mut self, seat: Seat, time: Duration) -> bool {
        self.clocks.as_mut().is_some_and(|clocks| {
            clocks.spend(seat, time);
            clocks.left(seat).is_zero()
        })
    }

    /// Ends the game because the player to move has no time left. They lose, unless the other
    /// has only a king and frozen pawns, which can never give check.
    pub fn flag(&mut self) -> Result<(), EndingError> {
        let other = self.position().turn().after(1, 2);
        let has_bare_king = self.position().as_chess().is_some_and(|position| {
            (position.men(!position.turn()) - position.frozen_pawns()).len() == 1
        });
        self.declare(match has_bare_king {
            true => Outcome::draw(Reason::Time),
            false => Outcome::win(other, Reason::Time),
        })
    }

    fn ensure_unfinished(&self) -> Result<(), MoveError> {
        self.outcome().map_or(Ok(()), |_| Err(MoveError::GameOver))
    }

    /// Keeps only the first `count` moves, and forgets any resignation or agreement.
    pub fn truncate(&mut self, count: usize) {
        self.moves.truncate(count);
        self.positions.truncate(self.moves.len() + 1);
        self.declared = None;
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| match self.position() {
            Position::Checkers(position) => position.outcome(),
            Position::Chess(position) => {
                let earlier = &self.positions[..self.moves.len()];
                position.outcome(earlier.iter().filter_map(Position::as_chess))
            }
        })
    }

    /// Whether the game was ended by choice or time rather than on the board.
    pub const fn was_declared_over(&self) -> bool {
        self.declared.is_some()
    }

    /// Gives up for `seat`. With two players that loses; at any other table the computer takes
    /// over the seat, and any other that the same person holds.
    pub fn resign(&mut self, seat: Seat) -> Result<(), EndingError> {
        if self.start().players() == 2 {
            return self.declare(Outcome::win(seat.after(1, 2), Reason::Resignation));
        }
        self.ensure_unfinished().map_err(|_| EndingError::GameOver)?;
        self.held_with(seat).iter().for_each(|seat| self.hand_over(seat));
        Ok(())
    }

    /// Ends a game of Starchess in a draw that both players have agreed to.
    pub fn agree_draw(&mut self) -> Result<(), EndingError> {
        match self.kind() {
            Kind::Checkers => Err(EndingError::NoDrawOffers),
            Kind::Chess => self.declare(Outcome::draw(Reason::Agreement)),
        }
    }

    /// Whether [`Game::call_off`] would end the game.
    pub fn can_be_called_off(&self) -> bool {
        self.kind() == Kind::Checkers && !self.has_people_racing() && self.outcome().is_none()
    }

    /// Ends a race that no person is left in. Of those who did not give up, the ones who
    /// [lead](crate::checkers::Position::leaders) share the result.
    pub fn call_off(&mut self) -> Result<(), EndingError> {
        let race = self.position().as_checkers().filter(|_| !self.has_people_racing());
        let winners = race.ok_or(EndingError::PeopleLeft)?.leaders_among(self.contenders());
        self.declare(Outcome { winners, reason: Reason::Resignation })
    }

    pub(crate) fn declare(&mut self, outcome: Outcome) -> Result<(), EndingError> {
        self.ensure_unfinished().map_err(|_| EndingError::GameOver)?;
        self.declared = Some(outcome);
        // Another program's word was for some other ending.
        self.tags.retain(|(name, _)| !name.eq_ignore_ascii_case("Termination"));
        Ok(())
    }
}
