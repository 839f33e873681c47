//! What the players are about to do to each other.

use crate::{
    Move, Position, Seat, checkers,
    lineup::{Route, Spot},
};

/// The next player of another side who has still to finish, if there is one.
pub(super) fn next_rival(race: &checkers::Position) -> Option<Seat> {
    let (turn, players) = (race.turn(), race.size().players());
    let mut later = (1..players).map(|turns| turn.after(turns, players));
    later.find(|&seat| !race.rules().side(turn).contains(seat) && !race.sits_out(seat))
}

/// The most that `seat` could gain, were it to move.
pub(super) fn best_gain(race: &checkers::Position, seat: Seat) -> i32 {
    let race = race.with_turn(seat);
    race.legal_moves().iter().map(|&mv| race.gain(mv)).max().unwrap_or(0)
}

/// The hops that `mv` takes: none for a step.
pub(super) fn hops(race: &checkers::Position, mv: checkers::Move) -> usize {
    match race.path(mv)[..] {
        [from, to] if from.distance(to) == 1 => 0,
        ref path => path.len().saturating_sub(1),
    }
}

/// How many of the hops of `mv` lead away from the far point.
pub(super) fn backward_hops(race: &checkers::Position, mv: checkers::Move) -> usize {
    let loses = |leg: &&[_]| race.gain(checkers::Move::Marble { from: leg[0], to: leg[1] }) < 0;
    race.path(mv).windows(2).filter(loses).count()
}

/// The forward chain of most hops that the next rival has as the marbles lie.
pub fn longest_threat(position: &Position) -> Option<Route> {
    let race = position.as_checkers()?;
    let theirs = race.with_turn(next_rival(race)?);
    let chains = theirs.legal_moves().into_iter();
    let chains = chains.filter(|&mv| theirs.gain(mv) > 0 && hops(&theirs, mv) > 0);
    let longest = chains.max_by_key(|&mv| (hops(&theirs, mv), theirs.gain(mv)))?;
    Position::Checkers(theirs).route(Move::Checkers(longest))
}

/// The men of either side that an enemy attacks.
pub fn attacked_men(position: &Position) -> Vec<Spot> {
    let Some(position) = position.as_chess() else { return Vec::new() };
    let men = position.placement();
    let attacked =
        men.filter(|&(cell, piece)| !position.attackers_of(cell, !piece.side).is_empty());
    attacked.map(|(cell, _)| Spot::Cell(cell)).collect()
}
