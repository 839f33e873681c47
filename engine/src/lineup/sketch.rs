//! Men set out freely, which may or may not make a position.

use super::{Figure, Man, Spot, men};
use crate::{
    Game, HouseRule, Position, PositionError, Rules, Seat,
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
        if self.man_on(spot).is_some_and(|old| (old.seat, old.figure) == (seat, figure)) {
            self.erase(spot);
        } else if is_on_board(spot) {
            self.men.retain(|old| old.spot != spot);
            self.men.push(fresh(seat, figure, spot));
            self.fill_hands();
        }
    }

    /// Takes away the man on `spot` of the board.
    pub fn erase(&mut self, spot: Spot) {
        self.men.retain(|man| man.spot != spot || !is_on_board(spot));
        self.fill_hands();
    }

    /// Moves the man on `from` in place of any on `to`. Carried off the board, it is erased.
    pub fn carry(&mut self, from: Spot, to: Option<Spot>) {
        let Some(&Man { seat, figure, .. }) = self.man_on(from).filter(|_| to != Some(from)) else {
            return;
        };
        self.men
            .retain(|man| ![Some(from), to].contains(&Some(man.spot)) || !is_on_board(man.spot));
        self.men.extend(to.filter(|&to| is_on_board(to)).map(|to| fresh(seat, figure, to)));
        self.fill_hands();
    }

    /// Gives or takes the double step of the pawn on `spot`, and says whether it is on a starting cell,
    /// where it can have one.
    pub fn toggle_double_step(&mut self, spot: Spot) -> bool {
        let is_meant = |man: &&mut Man| {
            let is_at_start =
                matches!(spot, Spot::Cell(cell) if Side::at(man.seat).pawn_rank().contains(cell));
            man.spot == spot && man.figure == Figure::Piece(Role::Pawn) && is_at_start
        };
        self.men.iter_mut().find(is_meant).map(|pawn| pawn.limping ^= true).is_some()
    }

    /// The same men under other `rules`, or the start if those need other armies.
    #[must_use]
    pub fn under(&self, rules: Rules) -> Self {
        let (old, start) = (self.table.rules(), Self::of(rules.start()));
        match (old.kind, old.size, old.marbles()) == (rules.kind, rules.size, rules.marbles()) {
            true => Self { table: start.table, ..self.clone() },
            false => start,
        }
    }

    fn man_on(&self, spot: Spot) -> Option<&Man> {
        self.men.iter().find(|man| man.spot == spot)
    }

    /// While pieces are being placed, those that are not on the board are in hand.
    fn fill_hands(&mut self) {
        if self.men.extract_if(.., |man| matches!(man.spot, Spot::Hand(..))).count() == 0 {
            return;
        }
        for (seat, role) in Seat::all(2).flat_map(|seat| Role::PLACED.map(|it| (seat, it))) {
            let figure = Figure::Piece(role);
            if !self.men.iter().any(|man| (man.seat, man.figure) == (seat, figure)) {
                self.men.push(fresh(seat, figure, Spot::Hand(seat, role)));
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

const fn is_on_board(spot: Spot) -> bool {
    matches!(spot, Spot::Hole(_) | Spot::Cell(_))
}

const fn fresh(seat: Seat, figure: Figure, spot: Spot) -> Man {
    Man { seat, figure, spot, limping: false, frozen: false }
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
