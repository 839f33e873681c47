//! Who began a game in each seat, who has left it, and how it went for them.

use crate::{EndingError, Game, Level, Rung, Seat, Seats, text::join};

/// The tag that lists the seats whose people have left a larger table, in the order that they did.
pub(crate) const RESIGNED: &str = "Resigned";

/// The tag that lists the seats that are shown a hint at every turn.
const HINTS: &str = "Hints";

/// PGN's `Termination` for a game that its loser walked away from.
const ABANDONED: &str = "abandoned";

/// How a finished game went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names are the verdicts")]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

fn rung_tag(seat: Seat) -> String {
    format!("Rung{}", seat.number())
}

impl Game {
    /// The seats that the computer has taken over, in the order that it did.
    pub(crate) fn resigned(&self) -> impl Iterator<Item = Seat> {
        self.seats_in_tag(RESIGNED).filter(|&seat| self.player(seat).level.is_some())
    }

    /// Whether the person who began in `seat` has left it to the computer.
    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.resigned().any(|other| other == seat)
    }

    /// The level that began the game in `seat`, or `None` if a person did.
    pub fn first_level(&self, seat: Seat) -> Option<Level> {
        self.player(seat).level.filter(|_| !self.has_resigned(seat))
    }

    /// The rung that plays `seat` now, or `None` if a person does.
    ///
    /// Its tag refines the seat's level, which is all that some readers know of. So it holds only
    /// while the two agree.
    pub fn rung(&self, seat: Seat) -> Option<Rung> {
        let level = self.player(seat).level?;
        let tagged = self.tagged_rung(seat).filter(|rung| rung.level() == level);
        Some(tagged.unwrap_or_else(|| Rung::of(self.kind(), level)))
    }

    /// The rung that began the game in `seat`, or `None` if a person did.
    pub fn first_rung(&self, seat: Seat) -> Option<Rung> {
        self.rung(seat).filter(|_| !self.has_resigned(seat))
    }

    /// Gives `seat` to a rung of this game's ladder, or to a person.
    pub fn set_rung(&mut self, seat: Seat, rung: Option<Rung>) {
        self.player_mut(seat).level = rung.map(Rung::level);
        let unnamed = rung.filter(|rung| rung.named().is_none() && rung.kind() == self.kind());
        self.set_tag(&rung_tag(seat), unnamed.map(|rung| rung.number().to_string()));
    }

    fn tagged_rung(&self, seat: Seat) -> Option<Rung> {
        Rung::new(self.kind(), self.tag(&rung_tag(seat))?.trim().parse().ok()?)
    }

    /// The first seat of the only person who began the game, if there was just one. Partners
    /// whom no names tell apart count as one.
    pub fn sole_person(&self) -> Option<Seat> {
        let mut people = self.start().seats().filter(|&seat| self.first_level(seat).is_none());
        people.next().filter(|&first| people.all(|other| self.are_alike(first, other)))
    }

    fn are_alike(&self, one: Seat, other: Seat) -> bool {
        self.start().rules().side(one).contains(other)
            && self.player(one).name == self.player(other).name
            && self.first_rung(one) == self.first_rung(other)
    }

    /// `seat`, and the other seats of its side that the same person or level began in.
    pub fn held_with(&self, seat: Seat) -> Seats {
        let is_known = self.player(seat).name.is_some()
            || self.first_level(seat).is_some()
            || self.sole_person().is_some();
        self.start()
            .seats()
            .filter(|&it| it == seat || (is_known && self.are_alike(seat, it)))
            .collect()
    }

    /// Whether `seat` still has a stake in the game: it, or a partner, has marbles to bring home.
    pub fn is_racing(&self, seat: Seat) -> bool {
        !self.start().rules().side(seat).iter().all(|it| self.position().sits_out(it))
    }

    pub(crate) fn has_people_racing(&self) -> bool {
        self.people().any(|seat| self.is_racing(seat))
    }

    /// Whether `seat` is to be shown a hint at every turn, without asking.
    pub fn keeps_hints_on(&self, seat: Seat) -> bool {
        self.seats_in_tag(HINTS).any(|other| other == seat)
    }

    pub(crate) fn keep_hints_on(&mut self, seats: Seats) {
        self.set_tag(HINTS, (seats.count() > 0).then(|| join(seats.iter().map(Seat::number), " ")));
    }

    /// How a result shared by `winners` went for whoever began in `seat`. To leave is to lose,
    /// whatever the stand-in then makes of it.
    pub fn verdict(&self, seat: Seat, winners: Seats) -> Verdict {
        match winners.sole() {
            _ if !winners.contains(self.start().rules().captain(seat))
                || self.has_resigned(seat) =>
            {
                Verdict::Lost
            }
            Some(_) => Verdict::Won,
            None => Verdict::Drawn,
        }
    }

    /// How a result shared by `winners` went for each named person, if several people played.
    pub fn friends_verdicts(&self, winners: Seats) -> impl Iterator<Item = (&str, Verdict)> {
        let is_friend = |&seat: &Seat| {
            self.sole_person().is_none()
                && self.first_level(seat).is_none()
                && self.held_with(seat).iter().next() == Some(seat)
        };
        let verdict =
            move |seat| Some((self.player(seat).name.as_deref()?, self.verdict(seat, winners)));
        self.start().seats().filter(is_friend).filter_map(verdict)
    }

    /// The level that the game's result counts against: the strongest that a lone person met, from
    /// the usual start and not in a Daily Opening.
    pub fn rated_against(&self) -> Option<Level> {
        let you =
            self.sole_person().filter(|_| self.has_usual_start() && self.tag("Daily").is_none())?;
        let rivals =
            self.start().seats().filter(|&it| !self.start().rules().side(you).contains(it));
        rivals.filter_map(|seat| self.first_level(seat)).max()
    }

    pub(crate) fn hand_over(&mut self, seat: Seat) {
        if self.player(seat).level.is_none() {
            let seats = join(self.resigned().chain([seat]).map(Seat::number), " ");
            self.player_mut(seat).level = Some(Self::STAND_IN);
            self.set_tag(RESIGNED, Some(seats));
        }
    }

    pub(crate) fn hand_back(&mut self, seat: Seat) {
        let others = join(self.resigned().filter(|&it| it != seat).map(Seat::number), " ");
        self.player_mut(seat).level = self.first_level(seat);
        self.set_tag(RESIGNED, Some(others).filter(|seats| !seats.is_empty()));
    }

    pub(crate) fn forfeit(&mut self, seat: Seat) -> Result<(), EndingError> {
        self.resign(seat).map(|()| self.set_tag("Termination", Some(ABANDONED.into())))
    }

    /// Whether it was lost by staying away.
    pub fn was_abandoned(&self) -> bool {
        self.tag("Termination").is_some_and(|word| word.eq_ignore_ascii_case(ABANDONED))
    }

    /// Puts those who have left back in their seats.
    pub(crate) fn reseat(&mut self) {
        for seat in self.start().seats() {
            self.player_mut(seat).level = self.first_level(seat);
        }
        self.set_tag(RESIGNED, None);
    }

    /// The sides that can share a race that is called off: those that somebody has not left or, if
    /// all have, the last to go.
    pub(crate) fn contenders(&self) -> Seats {
        let stayed: Vec<_> = self.start().seats().filter(|&it| !self.has_resigned(it)).collect();
        let last = self.resigned().last().filter(|_| stayed.is_empty());
        stayed.into_iter().chain(last).map(|seat| self.start().rules().captain(seat)).collect()
    }
}
