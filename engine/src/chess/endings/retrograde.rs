//! Computing one table by working backwards from its mates.
//!
//! First every position's moves are counted, and those that leave the table are looked up. Then
//! positions are settled in order of their distance from mate: whoever can move to a loss wins, and
//! whoever has only moves to wins loses. What is never settled is drawn. The work comes in small
//! steps, so that it can be put aside at any moment.

use arrayvec::ArrayVec;

use super::{
    Verdict,
    material::{MOST_MEN, Material, Placement},
};
use crate::chess::{Cells, Move, Piece, Position, Role, attacks};

/// A table under construction.
pub(super) struct Retrograde {
    pub(super) material: Material,
    pieces: ArrayVec<Piece, MOST_MEN>,
    pawns: Position,
    pub(super) verdicts: Vec<Verdict>,
    /// One for each position that has been surveyed.
    prospects: Vec<Prospect>,
    /// By single moves until mate, the positions to settle then.
    due: Vec<Vec<u32>>,
    plies: usize,
}

/// What stands between a position and its being lost.
#[derive(Clone, Copy)]
struct Prospect {
    /// Its moves that are not known to lose. None is left once the position is due, or if it is
    /// illegal.
    hopes: u8,
    /// The best of its moves that leave the table.
    way_out: Verdict,
}

/// What one step of the work came to.
pub(super) enum Advance {
    Made,
    /// It cannot go on without this other table.
    Needs(Material),
    Finished,
}

impl Retrograde {
    pub(super) fn new(material: Material) -> Self {
        Self {
            material,
            pieces: material.pieces(),
            pawns: material.pawns(),
            verdicts: vec![Verdict::DRAW; material.size()],
            prospects: Vec::with_capacity(material.size()),
            due: Vec::new(),
            plies: 0,
        }
    }

    /// Surveys or settles one position. `look_up` reads other tables, or names one that is missing.
    pub(super) fn step(
        &mut self,
        look_up: impl Fn(&Position) -> Result<Verdict, Material>,
    ) -> Advance {
        if self.prospects.len() < self.verdicts.len() {
            return self.survey(self.prospects.len(), look_up).map_or_else(
                Advance::Needs,
                |prospect| {
                    self.prospects.push(prospect);
                    Advance::Made
                },
            );
        }
        match self.due.get_mut(self.plies).map(Vec::pop) {
            None => return Advance::Finished,
            Some(None) => {
                self.due[self.plies].shrink_to_fit();
                self.plies += 1;
            }
            Some(Some(index)) => self.settle(index as usize),
        }
        Advance::Made
    }

    fn survey(
        &mut self,
        index: usize,
        look_up: impl Fn(&Position) -> Result<Verdict, Material>,
    ) -> Result<Prospect, Material> {
        let mut prospect = Prospect { hopes: 0, way_out: Verdict::MATED };
        let Some(position) = self.position(index) else { return Ok(prospect) };
        let mut ways_out = ArrayVec::<Move, 32>::new();
        position.visit_moves(Cells::ALL, |role, from, to, promotion| {
            if role == Role::Pawn || position.occupied().contains(to) {
                ways_out.push(Move::Go { from, to, promotion });
            } else {
                prospect.hopes += 1;
            }
        });
        if prospect.hopes == 0 && ways_out.is_empty() && !position.in_check() {
            return Ok(prospect);
        }
        for mv in ways_out {
            let verdict = look_up(&position.after(mv))?.before();
            prospect.way_out =
                std::cmp::max_by_key(prospect.way_out, verdict, |verdict| verdict.value());
        }
        prospect.hopes += u8::from(prospect.way_out.value() >= 0);
        if let Some(plies) = prospect.way_out.plies()
            && (prospect.hopes == 0 || prospect.way_out.value() > 0)
        {
            self.schedule(index, plies);
        }
        Ok(prospect)
    }

    /// The position at `index`, if it is legal.
    fn position(&self, index: usize) -> Option<Position> {
        let Placement { cells, turn } = self.material.placement(self.pieces.len(), index);
        let mut position = Position { turn, ..self.pawns };
        for (&cell, &piece) in cells.iter().zip(&self.pieces) {
            if position.occupied().contains(cell) {
                return None;
            }
            position.put(cell, piece);
        }
        position.checkers(!turn).is_empty().then_some(position)
    }

    fn schedule(&mut self, index: usize, plies: usize) {
        if self.due.len() <= plies {
            self.due.resize(plies + 1, Vec::new());
        }
        self.due[plies].push(index as u32);
    }

    fn settle(&mut self, index: usize) {
        // A win by a way out may have been overtaken by a quicker one.
        if self.verdicts[index] != Verdict::DRAW {
            return;
        }
        self.verdicts[index] = Verdict::mate_after(self.plies);
        let placement = self.material.placement(self.pieces.len(), index);
        let king = placement.cells[0];
        // The entry also stands for its reflections, which White's king may have entered by
        // stepping out of its quarter.
        if self.material.is_pawnless() && placement.turn != self.pieces[0].side {
            for (flip, mirror) in [(true, false), (false, true), (true, true)] {
                if (!flip || king.height() != 0) && (!mirror || king.column() != 0) {
                    self.take_back(placement.clone().reflected(flip, mirror), 0);
                }
            }
        }
        for nth in 0..self.pieces.len() {
            if self.pieces[nth].side != placement.turn {
                self.take_back(placement.clone(), nth);
            }
        }
    }

    /// Tells each position from which the `nth` piece can reach `placement` that this is settled.
    fn take_back(&mut self, mut placement: Placement, nth: usize) {
        let occupied = self.pawns.occupied() | placement.cells.iter().copied().collect();
        let origins = attacks::of(self.pieces[nth], placement.cells[nth], occupied) - occupied;
        placement.turn = !placement.turn;
        for origin in origins.iter() {
            placement.cells[nth] = origin;
            let Some(index) = self.material.index(&placement) else { continue };
            let Prospect { hopes, way_out } = &mut self.prospects[index];
            let (is_won, next) = (self.plies.is_multiple_of(2), self.plies + 1);
            if *hopes == 0 {
                continue;
            }
            *hopes = if is_won { 0 } else { *hopes - 1 };
            if *hopes == 0 {
                let plies = if is_won { next } else { next.max(way_out.plies().unwrap_or(0)) };
                self.schedule(index, plies);
            }
        }
    }
}
