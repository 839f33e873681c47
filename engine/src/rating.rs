//! A person's rating by Glicko-2, from their games against the ladder.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{Game, Kind, Level, Rung, Verdict};

/// Enough for a game's result to be worth a rung or two.
const FIRST_DEVIATION: f64 = 800.0;
/// How well a rung's own rating is known.
const RUNG_DEVIATION: f64 = 50.0;
/// People improve, so the rating never stops listening.
const LEAST_DEVIATION: f64 = 80.0;
/// A newcomer who has only won is likely to be better than their rating, by this much for each win.
const UNBEATEN_LEAD: i32 = 80;
const LOWEST: f64 = 100.0;

/// The tag of a game in which a person has had a hint or taken a move back.
pub(crate) const AIDED: &str = "Aided";

/// How strong a person is at one game, on the scale of [`Rung::rating`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    kind: Kind,
    glicko: Glicko2Rating,
    games: usize,
    /// Whether they have yet done better than expected, and whether worse.
    has_moved: [bool; 2],
}

impl Rating {
    /// A rating rests on too little until it has this many games.
    pub const SETTLES_AFTER: usize = 6;

    /// That of somebody who has not played, which is Normal's.
    pub fn new(kind: Kind) -> Self {
        let rating = Rung::of(kind, Level::Normal).rating().into();
        let glicko = Glicko2Rating { rating, deviation: FIRST_DEVIATION, ..Glicko2Rating::new() };
        Self { kind, glicko, games: 0, has_moved: [false; 2] }
    }

    /// The rating after one more game.
    #[must_use]
    pub fn after(self, opponent: Rung, verdict: Verdict) -> Self {
        let theirs = Glicko2Rating {
            rating: opponent.rating().into(),
            deviation: RUNG_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = match verdict {
            Verdict::Won => Outcomes::WIN,
            Verdict::Drawn => Outcomes::DRAW,
            Verdict::Lost => Outcomes::LOSS,
        };
        let (mut glicko, _) = glicko2(&self.glicko, &theirs, &outcome, &Glicko2Config::new());
        let mut has_moved = self.has_moved;
        has_moved[usize::from(glicko.rating < self.glicko.rating)] = true;
        // Nothing but wins, or nothing but losses, says where a newcomer is not, and not where
        // they are. So the steps stay long until the results turn.
        let is_searching = has_moved != [true; 2] && self.games < Self::SETTLES_AFTER;
        glicko.deviation =
            if is_searching { FIRST_DEVIATION } else { glicko.deviation.max(LEAST_DEVIATION) };
        glicko.rating = glicko.rating.max(LOWEST);
        Self { glicko, games: self.games + 1, has_moved, ..self }
    }

    /// The rating itself.
    pub fn points(self) -> i32 {
        self.glicko.rating.round() as i32
    }

    /// How many games it comes from.
    pub const fn games(self) -> usize {
        self.games
    }

    /// The rung that makes the most even game.
    pub fn even_match(self) -> Rung {
        let is_unbeaten = self.has_moved == [true, false] && self.games < Self::SETTLES_AFTER;
        let lead = if is_unbeaten { UNBEATEN_LEAD * self.games as i32 } else { 0 };
        Rung::nearest(self.kind, self.points() + lead)
    }
}

/// Why a game against the computer does not count towards a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unrated {
    /// It is not one person against one computer, from the usual start and by the plain rules.
    NoTest,
    /// The person had a hint, or took a move back.
    Aided,
}

impl Game {
    /// The rung that the game's one person is being measured against.
    pub fn rating_opponent(&self) -> Result<Rung, Unrated> {
        let is_plain_duel = self.start().players() == 2 && !self.start().rules().is_variant();
        let you = self.sole_person().filter(|_| is_plain_duel && self.rated_against().is_some());
        let (you, opponent) =
            you.and_then(|you| Some((you, self.rung(you.after(1, 2))?))).ok_or(Unrated::NoTest)?;
        if self.tag(AIDED).is_some() || self.keeps_hints_on(you) {
            return Err(Unrated::Aided);
        }
        Ok(opponent)
    }

    /// Notes help in a game that would otherwise count.
    pub(crate) fn note_aid(&mut self) {
        if self.rating_opponent().is_ok() {
            self.set_tag(AIDED, Some("yes".into()));
        }
    }
}
