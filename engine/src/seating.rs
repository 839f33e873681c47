//! Who began a game in each seat, who has left it, and how it went for them.

use crate::{Game, Level, Seat, Seats, text::join};

/// The tag that lists the seats whose people have left a larger table, in the order that they did.
pub(crate) const RESIGNED: &str = "Resigned";

/// How a finished game went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the verdicts")]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

impl Game {
    /// The seats that the computer has taken over, in the order that it did.
    pub(crate) fn resigned(&self) -> impl Iterator<Item = Seat> {
        let numbers = self.tag(RESIGNED).unwrap_or_default().split_whitespace();
        let seats = numbers.filter_map(|it| Seat::new(it.parse::<usize>().ok()?.checked_sub(1)?));
        seats.filter(|&seat| self.player(seat).level.is_some())
    }

    /// Whether the person who began in `seat` has left it to the computer.
    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.resigned().any(|other| other == seat)
    }

    /// The level that began the game in `seat`, or `None` if a person did.
    pub fn first_level(&self, seat: Seat) -> Option<Level> {
        self.player(seat).level.filter(|_| !self.has_resigned(seat))
    }

    /// The seat of the only person who began the game, if there was just one.
    pub fn sole_person(&self) -> Option<Seat> {
        let people = self.start().seats().filter(|&seat| self.first_level(seat).is_none());
        people.collect::<Seats>().sole()
    }

    /// How a result shared by `winners` went for whoever began in `seat`. To leave is to lose,
    /// whatever the stand-in then makes of it.
    pub fn verdict(&self, seat: Seat, winners: Seats) -> Verdict {
        match winners.sole() {
            _ if !winners.contains(seat) || self.has_resigned(seat) => Verdict::Lost,
            Some(_) => Verdict::Won,
            None => Verdict::Drawn,
        }
    }

    /// The level that the game's result counts against: the strongest that a lone person met, from
    /// the usual start and not in a Daily Opening.
    pub fn rated_against(&self) -> Option<Level> {
        self.sole_person().filter(|_| self.has_usual_start() && self.tag("Daily").is_none())?;
        self.start().seats().filter_map(|seat| self.first_level(seat)).max()
    }

    pub(crate) fn hand_over(&mut self, seat: Seat) {
        if self.player(seat).level.is_none() {
            let seats = join(self.resigned().chain([seat]).map(Seat::number), " ");
            self.player_mut(seat).level = Some(Self::STAND_IN);
            self.set_tag(RESIGNED, Some(seats));
        }
    }

    /// Puts those who have left back in their seats.
    pub(crate) fn reseat(&mut self) {
        for seat in self.start().seats() {
            self.player_mut(seat).level = self.first_level(seat);
        }
        self.set_tag(RESIGNED, None);
    }

    /// The seats that can share a race that is called off: those who have not left or, if all
    /// have, the last to go.
    pub(crate) fn contenders(&self) -> Vec<Seat> {
        let stayed: Vec<_> = self.start().seats().filter(|&it| !self.has_resigned(it)).collect();
        if stayed.is_empty() { self.resigned().last().into_iter().collect() } else { stayed }
    }
}
