//! Men set out freely, which may or may not make a position.

use super::{Figure, Man, Spot, men};
use crate::{
    Game, HouseRule, Position, PositionError, Seat,
    checkers::{self, Holes},
    chess::{self, Cells, Draft, Piece, Role, Side},
};

/// What a position editor holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// Gives the game, the size of the table and the house rules.
    pub table: Position,
    /// The men on the board and, while they are being placed, in hand.
    pub men: Vec<Man>,
    /// Who moves.
    pub turn: Seat,
}

impl Sketch {
    /// The men of `position`.
    pub fn of(position: Position) -> Self {
        Self { table: position, men: men(&Game::new(position), 0), turn: position.turn() }
    }

    /// Puts a man on `spot` in place of any other, or takes away the very same one. While pieces
    /// are being placed, they come from the hand and go back to it.
    pub fn toggle(&mut self, spot: Spot, seat: Seat, figure: Figure) {
        if !matches!(spot, Spot::Hole(_) | Spot::Cell(_)) {
            return;
        }
        let man = |seat, figure, spot| Man { seat, figure, spot, limping: false, frozen: false };
        let old = self.men.extract_if(.., |man| man.spot == spot).next();
        if old.is_none_or(|old| (old.seat, old.figure) != (seat, figure)) {
            self.men.push(man(seat, figure, spot));
        }
        if self.is_placing() {
            self.men.retain(|man| !matches!(man.spot, Spot::Hand(..)));
            for (seat, role) in Seat::all(2).flat_map(|seat| Role::PLACED.map(|it| (seat, it))) {
                let figure = Figure::Piece(role);
                if !self.men.iter().any(|man| (man.seat, man.figure) == (seat, figure)) {
                    self.men.push(man(seat, figure, Spot::Hand(seat, role)));
                }
            }
        }
    }

    fn is_placing(&self) -> bool {
        self.men.iter().any(|man| matches!(man.spot, Spot::Hand(..)))
    }

    /// The position, or what is illegal about it. A pawn on a starting cell may double-step
    /// unless it is limping, and an army that is short of marbles makes it a game with a head start.
    pub fn position(&self) -> Result<Position, PositionError> {
        Ok(match self.table {
            Position::Checkers(race) => {
                let army = |seat| -> Holes {
                    let own = self.men.iter().filter(|man| man.seat == seat);
                    own.filter_map(
                        |man| if let Spot::Hole(hole) = man.spot { Some(hole) } else { None },
                    )
                    .collect()
                };
                let armies: Vec<_> = race.size().seats().map(army).collect();
                Position::Checkers(set_out(&race, &armies, self.turn)?)
            }
            Position::Chess(table) => {
                let mut draft = Draft {
                    men: Vec::new(),
                    double_steppers: Cells::EMPTY,
                    turn: Side::at(self.turn),
                    clock: 0,
                    placing: self.is_placing(),
                    dead_pawns: table.dead_pawns(),
                };
                for man in &self.men {
                    let (Spot::Cell(cell), Figure::Piece(role)) = (man.spot, man.figure) else {
                        continue;
                    };
                    let side = Side::at(man.seat);
                    draft.men.push((cell, Piece { side, role }));
                    if role == Role::Pawn && !man.limping {
                        draft.double_steppers |= side.pawn_rank() & Cells::of(cell);
                    }
                }
                Position::Chess(chess::Position::try_from(&draft)?)
            }
        })
    }
}

/// Those who had finished at `table` still have, unless their marbles were changed.
fn set_out(
    table: &checkers::Position,
    armies: &[Holes],
    turn: Seat,
) -> Result<checkers::Position, checkers::PositionError> {
    let mut rules = table.rules();
    if let Some(short) = armies.iter().position(|army| army.len() < rules.marbles()) {
        if rules.has(HouseRule::Fifteen) {
            let (player, marbles) = (short + 1, armies[short].len());
            return Err(checkers::PositionError::Marbles { player, marbles });
        }
        rules = rules.with(HouseRule::HeadStart, true);
    }
    let untouched = table.finishers().filter(|&seat| table.marbles(seat) == armies[seat.index()]);
    Ok(checkers::Position::set_out(rules, armies, turn, 0)?.with_finishers(untouched))
}
