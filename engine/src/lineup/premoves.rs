//! Moves that are chosen while the other side thinks.

use super::{Route, Spot};
use crate::{Position, chess::Role};

impl Position {
    /// Where the piece on `from` might go once the other side has moved. There is nowhere for a
    /// piece of the side to move, nor in Star Checkers.
    pub fn premoves(&self, from: Spot) -> Vec<Spot> {
        let (Self::Chess(position), Spot::Cell(from)) = (self, from) else { return Vec::new() };
        position.premoves(from).iter().map(Spot::Cell).collect()
    }

    /// The legal move between two spots, if there is one. A pawn that is promoted becomes a queen.
    pub fn route_between(&self, from: Spot, to: Spot) -> Option<Route> {
        self.routes().into_iter().find(|route| {
            (route.from, route.to) == (from, to)
                && matches!(route.promotion, None | Some(Role::Queen))
        })
    }
}
