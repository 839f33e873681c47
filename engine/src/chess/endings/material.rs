//! Which table holds a position, and where in it.
//!
//! Pawns never go back, so each placement of them has a small table of its own, and only those
//! that can still arise are computed. Without pawns the board is the same flipped or mirrored, and
//! White's king is kept to one quarter of it.

use arrayvec::ArrayVec;

use crate::chess::{Cell, Cells, DeadPawns, Piece, Position, Role, Side};

pub(super) const MOST_MEN: usize = 4;

/// The south-west quarter, with the cells on both of its edges.
const QUARTER: [Cell; 12] = {
    let (mut quarter, mut found, mut index) = ([Cell::CENTRE; 12], 0, 0);
    while index < Cell::COUNT {
        if Cell::at(index).column() <= 0 && Cell::at(index).height() <= 0 {
            quarter[found] = Cell::at(index);
            found += 1;
        }
        index += 1;
    }
    quarter
};

/// A man other than a king, with all that a table must know of it if it is a pawn. Zero is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Man(u16);

impl Man {
    const BLACK: u16 = 1 << 3;
    const DOUBLE_STEP: u16 = 1 << 4;
    const ACTIVE: u16 = 1 << 5;
    const CELL_SHIFT: u32 = 6;

    fn on(position: &Position, cell: Cell) -> Self {
        let flag = |is_set: bool, flag: u16| u16::from(is_set) * flag;
        let role = position.role_at(cell);
        let of_pawn = (cell.index() as u16) << Self::CELL_SHIFT
            | flag(position.double_steppers().contains(cell), Self::DOUBLE_STEP)
            | flag(position.dead_pawns() == DeadPawns::Active, Self::ACTIVE);
        let side = flag(position.men(Side::Black).contains(cell), Self::BLACK);
        Self(role as u16 | side | flag(role == Role::Pawn, of_pawn))
    }

    fn piece(self) -> Option<Piece> {
        let side = if self.0 & Self::BLACK == 0 { Side::White } else { Side::Black };
        (self.0 != 0).then(|| Piece { side, role: Role::ALL[usize::from(self.0 & 7)] })
    }

    fn is_pawn(self) -> bool {
        self.0 & 7 == Role::Pawn as u16
    }

    fn turncoat(self) -> Self {
        if self.0 == 0 { self } else { Self(self.0 ^ Self::BLACK) }
    }
}

/// What all the positions of one table have beside the kings, the greater man first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Material([Man; 2]);

/// What tells the positions of one table apart.
#[derive(Clone)]
pub(super) struct Placement {
    /// The cells of the [`Material::pieces`].
    pub(super) cells: ArrayVec<Cell, MOST_MEN>,
    pub(super) turn: Side,
}

impl Placement {
    /// The same turned upside down, mirrored, or both.
    pub(super) fn reflected(mut self, flip: bool, mirror: bool) -> Self {
        for cell in &mut self.cells {
            *cell = if flip { cell.flipped() } else { *cell };
            *cell = if mirror { cell.mirrored() } else { *cell };
        }
        self
    }
}

impl Material {
    /// The table and index of `position`, which must have few enough men.
    pub(super) fn locate(position: &Position) -> Option<(Self, usize)> {
        let mut others = position.occupied() - position.all(Role::King);
        let mut men = [(); 2].map(|()| {
            others
                .pop()
                .map_or((Man::default(), Cell::CENTRE), |cell| (Man::on(position, cell), cell))
        });
        let sorted = |[a, b]: [(Man, Cell); 2]| if a >= b { [a, b] } else { [b, a] };
        let material = |men: [(Man, Cell); 2]| Self(men.map(|(man, _)| man));
        men = sorted(men);
        let (mut first, swapped) =
            (Side::White, sorted(men.map(|(man, cell)| (man.turncoat(), cell))));
        if material(men).is_pawnless() && material(swapped) < material(men) {
            (first, men) = (Side::Black, swapped);
        }
        let kings = [position.king(first)?, position.king(!first)?];
        let pieces = men.iter().filter(|(man, _)| man.0 != 0 && !man.is_pawn());
        let cells = kings.into_iter().chain(pieces.map(|&(_, cell)| cell)).collect();
        let turn = if position.turn() == first { Side::White } else { Side::Black };
        let (material, mut placement) = (material(men), Placement { cells, turn });
        if material.is_pawnless() {
            placement = placement.reflected(kings[0].height() > 0, kings[0].column() > 0);
        }
        Some((material, material.index(&placement)?))
    }

    pub(super) fn is_pawnless(self) -> bool {
        !self.0.iter().any(|man| man.is_pawn())
    }

    /// The men that move within the table: White's king, Black's, and any other pieces.
    pub(super) fn pieces(self) -> ArrayVec<Piece, MOST_MEN> {
        let kings = Side::BOTH.map(|side| Piece { side, role: Role::King });
        let others = self.0.into_iter().filter(|man| !man.is_pawn()).filter_map(Man::piece);
        kings.into_iter().chain(others).collect()
    }

    /// A board with the pawns alone.
    pub(super) fn pawns(self) -> Position {
        let mut board = Position { placing: false, ..Position::start(DeadPawns::Frozen) };
        board.clear(Cells::ALL);
        for (man, pawn) in
            self.0.iter().filter(|man| man.is_pawn()).filter_map(|man| Some((man.0, man.piece()?)))
        {
            let cell = Cell::at(usize::from(man >> Man::CELL_SHIFT));
            board.put(cell, pawn);
            if man & Man::DOUBLE_STEP != 0 {
                board.double_steppers |= Cells::of(cell);
            }
            if man & Man::ACTIVE != 0 {
                board.dead_pawns = DeadPawns::Active;
            }
        }
        board
    }

    /// How many entries the table has.
    pub(super) fn size(self) -> usize {
        let first_king = if self.is_pawnless() { QUARTER.len() } else { Cell::COUNT };
        2 * first_king * Cell::COUNT.pow(self.pieces().len() as u32 - 1)
    }

    /// Where the table keeps `placement`, unless it keeps only a reflection.
    pub(super) fn index(self, placement: &Placement) -> Option<usize> {
        let (king, others) = placement.cells.split_first()?;
        let first = if self.is_pawnless() {
            QUARTER.iter().position(|cell| cell == king)?
        } else {
            king.index()
        };
        let cells = others.iter().fold(first, |index, cell| index * Cell::COUNT + cell.index());
        Some(2 * cells + placement.turn as usize)
    }

    /// The placement of `pieces` men that the table keeps at `index`.
    pub(super) fn placement(self, pieces: usize, index: usize) -> Placement {
        let (mut cells, mut rest) = (ArrayVec::from([Cell::CENTRE; MOST_MEN]), index / 2);
        cells.truncate(pieces);
        for cell in cells[1..].iter_mut().rev() {
            (*cell, rest) = (Cell::at(rest % Cell::COUNT), rest / Cell::COUNT);
        }
        cells[0] = if self.is_pawnless() { QUARTER[rest] } else { Cell::at(rest) };
        Placement { cells, turn: Side::BOTH[index % 2] }
    }
}
