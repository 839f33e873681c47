//! Proving the quickest finish by trying everything.

use super::{Hole, Move, Position};
use crate::HouseRule;

/// Whether the player to move has passed every other marble, and has enough to fill its point.
pub(crate) fn is_clear(race: &Position) -> bool {
    let tip = race.size().far_point(race.turn()).tip();
    let own = race.marbles(race.turn());
    let last = own.iter().map(|hole| hole.distance(tip)).max();
    let is_behind = |other: Hole| Some(other.distance(tip)) > last;
    let has_enough = own.len() == race.rules().marbles() || race.rules().has(HouseRule::HeadStart);
    has_enough && (race.occupied() - own).iter().all(is_behind)
}

/// A shortest way, of at most `most` moves, for the mover to finish while nobody else moves.
pub(crate) fn shortest(race: &Position, most: u32) -> Option<Vec<Move>> {
    let mut line = (1..=most).find_map(|moves| backwards(race, moves))?;
    line.reverse();
    Some(line)
}

fn backwards(race: &Position, moves: u32) -> Option<Vec<Move>> {
    if race.arrivals_needed(race.turn()) > moves as usize {
        return None;
    }
    race.legal_moves().into_iter().find_map(|mv| {
        let mut line = match moves {
            1 => race.finishes(mv).then(Vec::new),
            _ => backwards(&race.after_own(mv), moves - 1),
        }?;
        line.push(mv);
        Some(line)
    })
}
