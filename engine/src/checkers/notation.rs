//! Moves and positions as text.

use std::{fmt, str::FromStr};

use super::{Hole, Holes, Move, MoveError, Position, PositionError, long_hops};
use crate::{
    HouseRule, Kind, Rules, RulesError, Seat, Seats,
    text::{excerpt, is_digits, join, tidy_move},
};

/// The protocol's form: `4-15` or `pass`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Marble { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl Position {
    /// `mv` as people see it, with every hole of its chain: `6-17-40`.
    pub fn describe(&self, mv: Move) -> String {
        let path = self.path(mv);
        if path.is_empty() { mv.to_string() } else { join(path, "-") }
    }

    /// Reads a legal move, given by its two ends or as a whole chain, in numbers or coordinates.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = tidy_move(text);
        if text == "PASS" {
            return self.check(Move::Pass).map(|()| Move::Pass);
        }
        if text.starts_with('-') || text.ends_with('-') {
            return Err(MoveError::Unreadable);
        }
        let holes = (text.split(['-', ' ']).filter(|part| !part.is_empty()))
            .map(|part| match parse_hole(part).or_else(|| parse_coordinates(part)) {
                Some(hole) => Ok(hole),
                None if is_digits(part) => Err(MoveError::NoSuchHole(excerpt(part))),
                None => Err(MoveError::Unreadable),
            })
            .collect::<Result<Vec<_>, _>>()?;
        let &[from, ref stops @ .., to] = holes.as_slice() else {
            return Err(MoveError::Unreadable);
        };
        let mv = Move::Marble { from, to };
        self.check(mv)?;
        let others = self.occupied() - Holes::of(from);
        let hops = if self.rules().has(HouseRule::LongHops) { long_hops::hops } else { Hole::hops };
        match holes.windows(2).find(|leg| !hops(leg[0], others).contains(leg[1])) {
            Some(leg) if !stops.is_empty() => Err(MoveError::BrokenChain(leg[0], leg[1])),
            _ => Ok(mv),
        }
    }
}

fn parse_hole(text: &str) -> Option<Hole> {
    text.parse().ok().filter(|_| is_digits(text)).and_then(Hole::new)
}

/// A hole of the central diamond, in the literature's nine-by-nine coordinates: `A1` to `I9`.
fn parse_coordinates(text: &str) -> Option<Hole> {
    let &[file @ b'A'..=b'I', rank @ b'1'..=b'9'] = text.as_bytes() else { return None };
    let (left, right) = ((file - b'A') as i8, (rank - b'1') as i8);
    Hole::all().find(|hole| (hole.row(), hole.offset()) == (left + right - 8, right - left))
}

/// Each player's holes, who moves, and unless there are none, the moves played and the finishers.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let armies = self.size().seats().map(|seat| join(self.marbles(seat).iter(), ","));
        write!(f, "{} {}", join(armies, "/"), self.turn().number())?;
        match (self.moves_played(), join(self.finishers().map(Seat::number), ",")) {
            (played, done) if !done.is_empty() => write!(f, " {played} done={done}"),
            (0, _) => Ok(()),
            (played, _) => write!(f, " {played}"),
        }
    }
}

/// Reads a position of the plain game.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse_marbles(text, Rules::new(Kind::Checkers))
    }
}

impl Position {
    pub(crate) fn parse(text: &str, rules: Rules) -> Result<Self, RulesError> {
        let (marbles, done) = text.split_once("done=").unwrap_or((text, ""));
        let players = marbles.split('/').count();
        super::TableSize::new(players).map_or(Ok(()), |size| rules.at(size).check())?;
        let position = Self::parse_marbles(marbles, rules)?;
        let seat = |number: &str| Seat::parse(number.trim()).filter(|it| it.index() < players);
        match done.trim().split_terminator(',').map(seat).collect::<Option<Vec<_>>>() {
            _ if marbles != text && !rules.plays_on() => Err(RulesError::NoPlayingOn),
            Some(seats) if Seats::from_iter(seats.clone()).count() == seats.len() => {
                Ok(position.with_finishers(seats))
            }
            _ => Err(RulesError::BadFinishers(excerpt(done))),
        }
    }

    fn parse_marbles(text: &str, rules: Rules) -> Result<Self, PositionError> {
        let (armies, turn, played) = match *text.split_whitespace().collect::<Vec<_>>() {
            [armies, turn] => (armies, turn, "0"),
            [armies, turn, played] => (armies, turn, played),
            _ => return Err(PositionError::Shape),
        };
        let armies = armies.split('/').map(parse_army).collect::<Result<Vec<_>, _>>()?;
        let turn =
            Seat::parse(turn).ok_or_else(|| PositionError::Turn(excerpt(turn), armies.len()))?;
        let played = played.parse().map_err(|_| PositionError::MovesPlayed(excerpt(played)))?;
        Self::set_out(rules, &armies, turn, played)
    }
}

fn parse_army(text: &str) -> Result<Holes, PositionError> {
    text.split_terminator(',').try_fold(Holes::EMPTY, |army, part| {
        let hole = parse_hole(part).ok_or_else(|| PositionError::NoSuchHole(excerpt(part)))?;
        if army.contains(hole) {
            return Err(PositionError::HoleTwice(hole));
        }
        Ok(army | Holes::of(hole))
    })
}
