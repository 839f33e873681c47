//! A room as it is stored: a match, and the keys that hold its seats. The rules are the engine's;
//! this only turns a key's message into its seats' actions.

use jiff::{Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};
use starboard_engine::{Action, Match, Mode, Mover, Refusal, Seat, Seats};
use starboard_wire::{ClientMessage, Code, Fault, LONGEST_NAME, SeatNumber};

use crate::keys::KeyHash;

pub(super) type Holders = [Option<Holder>; Seat::MAX];

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Holder {
    key: KeyHash,
    wish: Option<Sequel>,
}

/// What may follow a finished game, if everybody wishes it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Sequel {
    Rematch,
    Places,
}

#[derive(Clone)]
pub(super) struct Room {
    pub(super) live: Match,
    pub(super) holders: Holders,
    /// When the player to move was given the move, or last left, whichever is later.
    pub(super) waiting_since: Timestamp,
}

/// A name without what cannot be shown, or `None` if that leaves nothing.
pub(super) fn tidy_name(name: Option<String>) -> Result<Option<String>, Fault> {
    let name = name
        .unwrap_or_default()
        .replace(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c), " ");
    match name.trim() {
        long if long.chars().count() > LONGEST_NAME => {
            Err(Code::BadMessage.with(format!("the limit is {LONGEST_NAME} characters for a name")))
        }
        name => Ok(Some(name.to_owned()).filter(|name| !name.is_empty())),
    }
}

impl Room {
    pub(super) fn new(live: Match) -> Self {
        Self {
            live: live.with_id(rand::random()),
            holders: Holders::default(),
            waiting_since: Timestamp::now(),
        }
    }

    fn seats_where(&self, is_wanted: impl Fn(&Holder) -> bool) -> Seats {
        Seat::all(Seat::MAX)
            .filter(|seat| self.holders[seat.index()].as_ref().is_some_and(&is_wanted))
            .collect()
    }

    pub(super) fn seats_of(&self, key: &KeyHash) -> Seats {
        self.seats_where(|holder| holder.key == *key)
    }

    pub(super) fn wishing(&self, sequel: Sequel) -> Seats {
        self.seats_where(|holder| holder.wish == Some(sequel))
    }

    /// Whether it goes on by itself. Computers that race only each other wait for an audience.
    pub(super) fn is_restless(&self) -> bool {
        let game = self.live.game();
        let is_for_a_person = || game.people().any(|seat| game.is_racing(seat));
        self.live.running_clock().is_some()
            || (matches!(self.live.mover(), Mover::Computer(_)) && is_for_a_person())
    }

    /// Carries out `action`, and then any passes that follow from it.
    pub(super) fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let before = (self.live.ply(), self.live.has_begun());
        self.live.apply(action)?;
        while let Mover::Forced(action) = self.live.mover() {
            self.live.apply(action)?;
        }
        if before != (self.live.ply(), self.live.has_begun()) {
            self.waiting_since = Timestamp::now();
        }
        Ok(())
    }

    /// Whether `key` has made this very move already.
    pub(super) fn has_played(&self, key: &KeyHash, index: usize, text: &str) -> bool {
        let game = self.live.game();
        game.moves().get(index).zip(game.positions().get(index)).is_some_and(
            |(&played, position)| {
                self.seats_of(key).contains(position.turn())
                    && position.parse_move(text) == Ok(played)
            },
        )
    }

    /// Does what `key` asks. `name` is the one that it said hello with.
    pub(super) fn obey(
        &mut self,
        key: &KeyHash,
        name: Option<&str>,
        message: ClientMessage,
    ) -> Result<(), Fault> {
        let own = self.seats_of(key);
        if let ClientMessage::Sit { seat: SeatNumber(seat), name: given } = message {
            return self.sit(key, seat, tidy_name(given)?.or(name.map(Into::into)));
        }
        let first = own.iter().next().ok_or(Code::NotYourTurn.with("you are watching"))?;
        let turn = self.live.game().position().turn();
        let likeliest = if own.contains(turn) { turn } else { first };
        let action = match message {
            ClientMessage::Move { index, text } => {
                self.check_index(Some(index))?;
                self.read_move(own, &text)?
            }
            ClientMessage::Stand { seat: SeatNumber(seat) } => Action::Stand(seat),
            ClientMessage::Resign { seat } => {
                Action::Resign(seat.map(|it| it.0).or(self.live.resigner(own)).unwrap_or(likeliest))
            }
            ClientMessage::OfferDraw { index } => {
                self.check_index(index).map(|()| Action::OfferDraw(likeliest))?
            }
            ClientMessage::AskTakeback { index } => {
                self.check_index(index)?;
                Action::AskTakeback(self.live.last_to_choose(own).unwrap_or(first))
            }
            ClientMessage::Answer { accept, index } => {
                self.check_index(index)?;
                self.live.answer(own, accept).ok_or(Refusal::NoOffer)?
            }
            ClientMessage::Claim => Action::Abandon(turn),
            ClientMessage::CallOff => Action::CallOff,
            ClientMessage::Rematch => return self.wish(own, Sequel::Rematch),
            ClientMessage::PlayOn => return self.wish(own, Sequel::Places),
            _ => return Err(Code::BadMessage.with("hello is said once")),
        };
        if !action.is_open_to(own) {
            return Err(Refusal::NotYourSeat.into());
        }
        self.apply(action.clone())?;
        match action {
            Action::Stand(seat) => self.holders[seat.index()] = None,
            Action::Resign(seat) => {
                let partners = self.live.game().start().rules().side(seat).iter();
                let name = |seat| &self.live.game().player(seat).name;
                let same_person = partners.filter(|&it| own.contains(it) && name(it) == name(seat));
                self.apply_for_each(same_person.collect(), Action::Resign);
            }
            // People who share a device have talked it over.
            Action::AskTakeback(_) | Action::GrantTakeback(_) => {
                self.apply_for_each(own, Action::GrantTakeback)
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives a returning key its seats back from the computer.
    pub(super) fn welcome_back(&mut self, key: &KeyHash) -> Result<(), Fault> {
        self.apply_for_each(self.seats_of(key), Action::Return);
        Ok(())
    }

    /// Takes `action` for each of `seats` that may.
    fn apply_for_each(&mut self, seats: Seats, action: fn(Seat) -> Action) {
        seats.iter().for_each(|seat| _ = self.apply(action(seat)));
    }

    fn sit(&mut self, key: &KeyHash, seat: Seat, name: Option<String>) -> Result<(), Fault> {
        let players = self.live.game().start().players();
        if seat.index() >= players {
            return Err(Code::BadMessage.with(format!("this table has {players} seats")));
        }
        // Asking twice, as after a lost answer, is no fault.
        if !self.seats_of(key).contains(seat) {
            self.apply(Action::Sit(seat, name))?;
            self.holders[seat.index()] = Some(Holder { key: key.clone(), wish: None });
        }
        Ok(())
    }

    fn check_index(&self, index: Option<usize>) -> Result<(), Fault> {
        match (index, self.live.ply()) {
            (Some(index), ply) if index != ply => {
                Err(Code::Stale.with(format!("the game is at move index {ply}, not {index}")))
            }
            _ => Ok(()),
        }
    }

    /// Whose turn it is gets judged before what the move is.
    fn read_move(&self, own: Seats, text: &str) -> Result<Action, Fault> {
        let position = self.live.game().position();
        match self.live.mover() {
            Mover::Person(seat) if own.contains(seat) => position
                .read_move(text)
                .map(|mv| Action::Move(seat, mv))
                .map_err(|error| Code::IllegalMove.with(error)),
            _ => Err(self.live.why_no_move().into()),
        }
    }

    fn wish(&mut self, own: Seats, sequel: Sequel) -> Result<(), Fault> {
        let next = self
            .followed_by(sequel)
            .ok_or(Code::NotAllowed.with("that cannot follow the game as it stands"))?;
        for seat in own.iter() {
            self.holders[seat.index()].iter_mut().for_each(|holder| holder.wish = Some(sequel));
        }
        if self.seats_where(|holder| holder.wish != Some(sequel)).is_empty() {
            *self = next;
        }
        Ok(())
    }

    fn followed_by(&self, sequel: Sequel) -> Option<Self> {
        let game = Some(self.live.game()).filter(|game| game.outcome().is_some())?;
        let mut room = Self::new(match sequel {
            Sequel::Places => {
                self.live.for_places()?.in_mode(Mode::Hosted).with_pending(self.live.pending())
            }
            Sequel::Rematch => {
                let mut next = game.rematch(rand::random());
                next.set_date(Timestamp::now().to_zoned(TimeZone::UTC).date());
                Match::new(next, Mode::Hosted)
            }
        });
        // Only races have places, and in a race nobody changes seats.
        for seat in game.start().seats() {
            let holder = self.holders[game.seat_before_rematch(seat).index()].clone();
            room.holders[seat.index()] = holder.map(|holder| Holder { wish: None, ..holder });
        }
        Some(room)
    }
}
