//! Following each man through a game.

use super::Spot;
use crate::{
    Game, Move, Position, Seat,
    chess::{Role, Side},
};

/// What a man looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// A Star Checkers marble.
    Marble,
    /// A Starchess man.
    Piece(Role),
}

/// One marble or piece at one moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    /// Whose it is.
    pub seat: Seat,
    /// What it is; a pawn's changes when it is promoted.
    pub figure: Figure,
    /// Where it stands.
    pub spot: Spot,
    /// Whether it is a pawn that has captured, and so has no double step.
    pub limping: bool,
    /// Whether it is a pawn that has lost all mobility on a dead pawn cell.
    pub frozen: bool,
}

const PAWN: Figure = Figure::Piece(Role::Pawn);

/// Every man after the first `count` moves of `game`. A man has the same index at every count.
pub fn men(game: &Game, count: usize) -> Vec<Man> {
    let count = count.min(game.moves().len());
    let mut men = at_start(game.start());
    for (position, &mv) in game.positions().iter().zip(&game.moves()[..count]) {
        apply(&mut men, position, mv);
    }
    if let Some(position) = game.positions()[count].as_chess() {
        for man in &mut men {
            man.frozen =
                matches!(man.spot, Spot::Cell(cell) if position.frozen_pawns().contains(cell));
        }
    }
    men
}

fn at_start(position: &Position) -> Vec<Man> {
    let man = |seat, figure, spot| Man { seat, figure, spot, limping: false, frozen: false };
    match position {
        Position::Checkers(position) => (position.size().seats())
            .flat_map(|seat| {
                position
                    .marbles(seat)
                    .iter()
                    .map(move |hole| man(seat, Figure::Marble, Spot::Hole(hole)))
            })
            .collect(),
        Position::Chess(position) => {
            let placed = position.placement().map(|(cell, piece)| Man {
                // Only a capture brings a pawn to a starting cell without its double step.
                limping: piece.role == Role::Pawn
                    && (piece.side.pawn_rank() - position.double_steppers()).contains(cell),
                ..man(piece.side.seat(), Figure::Piece(piece.role), Spot::Cell(cell))
            });
            let in_hand = Side::BOTH.into_iter().flat_map(|side| {
                let seat = side.seat();
                position
                    .unplaced(side)
                    .map(move |role| man(seat, Figure::Piece(role), Spot::Hand(seat, role)))
            });
            placed.chain(in_hand).collect()
        }
    }
}

fn apply(men: &mut [Man], position: &Position, mv: Move) {
    let Some(route) = position.route(mv) else { return };
    let standing_on = |spot| men.iter().position(|man| man.spot == spot);
    let (Some(mover), victim) = (standing_on(route.from), standing_on(route.to)) else { return };
    if let Some(victim) = victim {
        let seat = men[victim].seat;
        let earlier =
            men.iter().filter(|man| man.seat == seat && matches!(man.spot, Spot::Taken(..)));
        men[victim] =
            Man { spot: Spot::Taken(seat, earlier.count() as u8), limping: false, ..men[victim] };
    }
    let man = &mut men[mover];
    man.spot = route.to;
    man.figure = route.promotion.map_or(man.figure, Figure::Piece);
    man.limping = man.figure == PAWN && (man.limping || victim.is_some());
}
