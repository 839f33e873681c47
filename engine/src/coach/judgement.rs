//! Master's opinion of a position, and of a move. Node budgets make both the same everywhere.

use std::{fmt, str::FromStr};

use crate::{
    Game, Level, Limits, Move, Position, Score, Seat,
    checkers::{self, finish},
    computer,
};

/// The value of a won game. Values are in hundredths of a pawn, or in a race of a move.
pub(super) const WON: i32 = 10_000;
/// A forced win counts for this much less with each move that it takes.
const DELAY: i32 = 100;
const DUEL_NODES: u64 = 60_000;
/// A larger table has many more moves to judge.
const CROWD_NODES: u64 = 15_000;
/// A finish up to this long is proved by trying everything.
const LONGEST_FINISH: u32 = 3;

/// A move, and the value of the position for whoever is to make it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// In the protocol's form.
    pub best: String,
    /// As in a [`Judgement`].
    pub value: i32,
}

impl Advice {
    /// The mover's own moves to a forced win, or to a forced loss if negative.
    pub fn forced_in(&self) -> Option<i32> {
        moves_to_end(self.value).map(|moves| moves * self.value.signum())
    }
}

/// The winner's moves until the game ends, if `value` is a forced win or loss.
pub(super) fn moves_to_end(value: i32) -> Option<i32> {
    (value.abs() > WON / 2).then(|| (WON - value.abs()) / DELAY)
}

/// The value of winning in so many `moves`, or of losing if they are negative.
fn forced(moves: i32) -> i32 {
    (WON - DELAY * moves.abs().min(49)) * moves.signum()
}

/// How a move compares with the best, for the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The best move found, and the value that it keeps.
    pub advice: Advice,
    /// The value after the move that was played, in hundredths of a pawn or of a move.
    pub value: i32,
}

/// Master's move at its own budget.
pub fn advise(game: &Game, interrupted: &mut dyn FnMut() -> bool) -> Option<Advice> {
    let (best, value) = search(game, Limits::default(), interrupted)?;
    Some(Advice { best: best.to_string(), value })
}

/// Judges the move of `game` with this index.
///
/// Both moves are valued by the same search from the far side of them, so that the difference is
/// theirs and not that of two horizons.
pub fn judge(
    game: &Game,
    index: usize,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<Judgement> {
    let (&played, mut before) = (game.moves().get(index)?, game.clone());
    before.truncate(index);
    let limits = review_limits(game);
    let (best, _) = search(&before, limits, interrupted)?;
    let mut value_after = |mv| {
        let mut after = before.clone();
        after.play_on(mv).ok()?;
        value_for(before.position().turn(), &after, limits, interrupted)
    };
    let value = value_after(played)?;
    let advice = match if best == played { value } else { value_after(best)? } {
        better if better > value => Advice { best: best.to_string(), value: better },
        _ => Advice { best: played.to_string(), value },
    };
    Some(Judgement { advice, value })
}

/// The [`value`](Judgement::value) that a review would give the last move of `game`.
pub fn value_of_last_move(game: &Game) -> Option<i32> {
    let mover = game.positions()[game.moves().len().checked_sub(1)?].turn();
    value_for(mover, game, review_limits(game), &mut || false)
}

fn review_limits(game: &Game) -> Limits {
    let is_duel = game.start().players() == 2;
    Limits { nodes: Some(if is_duel { DUEL_NODES } else { CROWD_NODES }), depth: None }
}

fn value_for(
    seat: Seat,
    game: &Game,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<i32> {
    let race = game.position().as_checkers().filter(|_| game.outcome().is_none());
    if let Some(moves) = race.and_then(|race| proved_finish(seat, race)) {
        return Some(forced(moves));
    }
    Some(match (game.outcome(), game.position()) {
        _ if game.position().sits_out(seat) => WON,
        (Some(outcome), position) => outcome
            .winner()
            .map_or(0, |it| if it == position.rules().captain(seat) { WON } else { -WON }),
        // Among several, a player's place in the race is measured with that player to move.
        (None, Position::Checkers(race)) if race.size().players() != 2 => {
            search(&Game::new(Position::Checkers(race.with_turn(seat))), limits, interrupted)?.1
        }
        (None, _) => -search(game, limits, interrupted)?.1,
    })
}

/// The moves in which `seat` is sure to finish first, or -1 if the next player wins at once.
///
/// Master scores a clear race by its lead, and a crowd without regard to a rival's last move.
fn proved_finish(seat: Seat, race: &checkers::Position) -> Option<i32> {
    if race.turn() != seat && !race.rules().plays_on() && finish::shortest(race, 1).is_some() {
        return Some(-1);
    }
    let own = Some(race.with_turn(seat)).filter(finish::is_clear)?;
    let moves = finish::shortest(&own, LONGEST_FINISH)?.len() as u32;
    let is_slower = |rival| finish::shortest(&race.with_turn(rival), moves).is_none();
    race.size().seats().filter(|&rival| rival != seat).all(is_slower).then_some(moves as i32)
}

fn search(
    game: &Game,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<(Move, i32)> {
    let mut game = game.clone();
    // The seed varies Master's play, and an opinion should not vary.
    game.seed = 0;
    let result = computer::think(&game, Level::Master, limits, interrupted)?;
    let value = match result.score {
        Some(Score::Centipawns(value)) => value.clamp(-WON / 2, WON / 2),
        Some(Score::Mate(moves)) => forced(moves),
        None => 0,
    };
    Some((result.best, value))
}

/// `MOVE VALUE`.
impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.best, self.value)
    }
}

/// `MOVE VALUE VALUE`.
impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.advice, self.value)
    }
}

fn split_value(text: &str) -> Result<(&str, i32), std::num::ParseIntError> {
    let (rest, value) = text.rsplit_once(' ').unwrap_or_default();
    Ok((rest, value.parse()?))
}

impl FromStr for Advice {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        split_value(text).map(|(best, value)| Self { best: best.into(), value })
    }
}

impl FromStr for Judgement {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (advice, value) = split_value(text)?;
        Ok(Self { advice: advice.parse()?, value })
    }
}
