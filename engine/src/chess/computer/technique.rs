//! Mating a bare king, which takes more foresight than the levels below Master have.

use super::{
    evaluation::worth,
    master,
    tablebase::{self, Probe},
};
use crate::{
    Level, Limits, SearchResult,
    chess::{Move, Position, Role},
    ladder::Manner,
    search::Budget,
};

/// The turns on which Easy remembers how it is done.
const EASY_PERCENT: u32 = 55;
/// With more men than king and queen, a short search finds the mate sooner than tables are built.
const NODES: u64 = 20_000;

/// The move of a rung below Master that has a queen's worth or more against a bare king.
pub(crate) fn mate_bare_king(
    history: &[Position],
    manner: Manner,
    seed: u64,
    limits: Limits,
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<SearchResult<Move>> {
    let position = history.last()?;
    let side = position.turn();
    let material = position.men(side).iter().map(|cell| worth(position.role_at(cell))).sum::<i32>();
    let knows_how = match manner {
        // Not the stream that Easy goes on to choose with, lest the turns it forgets be alike.
        Manner::Level(Level::Easy) => position.rng(!seed).chance(EASY_PERCENT),
        Manner::Level(Level::Master) => false,
        _ => true,
    };
    if !(knows_how && position.has_bare_king(!side) && material >= worth(Role::Queen)) {
        return None;
    }
    if position.occupied().len() == 3
        && let Some(Probe::Mate(result)) = tablebase::probe(history, interrupted)
    {
        return Some(result);
    }
    let budget = Budget::new(Some(limits.nodes.map_or(NODES, |it| it.min(NODES))), interrupted);
    master::search(history, &position.legal_moves(), &master::SHIPPED, seed, limits.depth, budget)
}
