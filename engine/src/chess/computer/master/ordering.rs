//! Trying the likeliest moves first: the hash table's, sound captures, killers, and then the quiet
//! moves that have most often refuted others.

use arrayvec::ArrayVec;

use super::exchange;
use crate::{
    chess::{
        Cell, Cells, Move, Position, Role, Side, computer::evaluation::worth, moves::MOST_MOVES,
    },
    search::MAX_PLY,
};

const HINTED: i32 = 32_000;
const SOUND_CAPTURE: i32 = 20_000;
const KILLER: i32 = 19_000;
/// Each of a quiet move's two histories stays within this of zero.
const MOST_HISTORY: i32 = 8_000;
const LOSING_CAPTURE: i32 = -4_000;

pub(super) type ScoredMoves = ArrayVec<ScoredMove, MOST_MOVES>;

/// A move and its priority, packed so that the likeliest is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScoredMove(i32);

impl ScoredMove {
    /// The move alone, for the hash table.
    pub(super) const fn code(self) -> u16 {
        self.0 as u16
    }

    pub(super) const fn priority(self) -> i32 {
        self.0 >> 16
    }

    /// Whether it is the hash table's move, a sound capture or a killer.
    pub(super) const fn is_promising(self) -> bool {
        self.priority() >= KILLER - 1
    }

    pub(super) const fn ends(self) -> (Cell, Cell) {
        (Cell::at(self.code() as usize & 63), Cell::at(self.code() as usize >> 6 & 63))
    }

    pub(super) fn promotion(self) -> Option<Role> {
        Role::PROMOTIONS.get(usize::from(self.code() >> 12).wrapping_sub(1)).copied()
    }

    pub(super) fn mv(self) -> Move {
        let (from, to) = self.ends();
        Move::Go { from, to, promotion: self.promotion() }
    }

    /// Whether it neither captures nor promotes.
    pub(super) fn is_quiet(self, position: &Position) -> bool {
        self.promotion().is_none() && !position.occupied().contains(self.ends().1)
    }
}

/// A side, a role and the cell that it went to.
type Arrival = usize;
const ARRIVALS: usize = 2 * Role::ALL.len() * Cell::COUNT;

fn arrival(side: Side, role: Role, to: Cell) -> Arrival {
    (side as usize * Role::ALL.len() + role as usize) * Cell::COUNT + to.index()
}

/// What one search has learnt about quiet moves.
pub(super) struct Ordering {
    /// By ply, the last two that refuted a move there.
    killers: [[u16; 2]; MAX_PLY + 1],
    history: [i16; ARRIVALS],
    /// The same, by the move that was being answered.
    answers: Vec<i16>,
    /// By ply, the move that led there.
    previous: [Arrival; MAX_PLY + 1],
}

impl Ordering {
    pub(super) fn new() -> Self {
        Self {
            killers: [[0; 2]; MAX_PLY + 1],
            history: [0; ARRIVALS],
            answers: vec![0; ARRIVALS * ARRIVALS / 2],
            previous: [0; MAX_PLY + 1],
        }
    }

    /// Notes that `mv` led to `position` at `ply`.
    pub(super) fn enter(&mut self, position: &Position, ply: usize, mv: Move) {
        if let Move::Go { to, .. } = mv {
            self.previous[ply] = arrival(Side::White, position.role_at(to), to);
        }
    }

    /// Adds the legal moves that promote or end on `wanted` cells.
    #[inline]
    pub(super) fn add_moves(
        &self,
        position: &Position,
        wanted: Cells,
        hint: u16,
        ply: usize,
        choices: &mut ScoredMoves,
    ) {
        let (killers, answers) =
            (self.killers[ply], &self.answers[self.previous[ply] * ARRIVALS..]);
        position.visit_moves(wanted, |role, from, to, promotion| {
            let becomes = promotion.map_or(0, |role| role as usize);
            let code = (becomes << 12 | to.index() << 6 | from.index()) as u16;
            let priority = if code == hint {
                HINTED
            } else if promotion.is_some_and(|role| role != Role::Queen) {
                LOSING_CAPTURE
            } else if promotion.is_some() || position.occupied().contains(to) {
                let material_gain = exchange::prize(position, to) + promotion.map_or(0, worth);
                let is_sound = !exchange::loses(position, from, to);
                (if is_sound { SOUND_CAPTURE } else { LOSING_CAPTURE }) + 4 * material_gain
                    - worth(role) / 8
            } else if killers.contains(&code) {
                KILLER - i32::from(code != killers[0])
            } else {
                let arrival = arrival(position.turn(), role, to);
                i32::from(self.history[arrival]) + i32::from(answers[arrival])
            };
            choices.push(ScoredMove(priority << 16 | i32::from(code)));
        });
    }

    /// Favours the quiet move `refutation` from now on, over the quiet ones that `failed` before it.
    pub(super) fn learn(
        &mut self,
        position: &Position,
        ply: usize,
        depth: i32,
        refutation: ScoredMove,
        failed: &[ScoredMove],
    ) {
        if self.killers[ply][0] != refutation.code() {
            self.killers[ply] = [refutation.code(), self.killers[ply][0]];
        }
        let bonus = (120 * depth).min(MOST_HISTORY / 6);
        for (choice, change) in
            failed.iter().map(|&choice| (choice, -bonus)).chain([(refutation, bonus)])
        {
            let (from, to) = choice.ends();
            let arrival = arrival(position.turn(), position.role_at(from), to);
            let answer = self.previous[ply] * ARRIVALS + arrival;
            for history in [&mut self.history[arrival], &mut self.answers[answer]] {
                // The nearer its limit, the less it moves that way.
                *history += (change - i32::from(*history) * bonus / MOST_HISTORY) as i16;
            }
        }
    }
}
