//! What there is to be said for a move. Each reason is a fact about its position.

use std::fmt;

use super::threats::{best_gain, hops, next_rival};
use crate::{
    Move, Position, checkers,
    chess::{self, Cell, Role, mate},
};

/// Mates up to this long are proved on the spot.
const LONGEST_MATE: u32 = 3;
/// A chain that gains this much is worth a word.
const LONG_CHAIN: i32 = 4;

/// The most telling thing that is true of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each one's words document it")]
pub enum Why {
    FillsPoint,
    ClimbsLadder { hops: usize, gain: i32 },
    BlocksChain { before: i32, after: i32 },
    BringsStraggler,
    BuildsLadder { gain: i32 },
    ComesHome,
    GoesDeeper,
    Advances { gain: i32 },
    Regroups,
    Mates { moves: u32 },
    Promotes(Role),
    Wins(Role),
    Takes(Role),
    EscapesCheck,
    Forks(Role, Role),
    Checks,
    Rescues(Role),
    Attacks(Role),
    Places(Role),
    NearsPromotion,
    Frees { role: Role, before: usize, after: usize },
    Waits,
}

impl Why {
    /// The same, unless it says only what anybody can see, or would be true of most moves.
    pub const fn if_telling(self) -> Option<Self> {
        match self {
            Self::Places(_)
            | Self::Waits
            | Self::Regroups
            | Self::NearsPromotion
            | Self::Advances { gain: ..=1 } => None,
            _ => Some(self),
        }
    }
}

/// The reason for the legal move `mv`.
pub fn reason(position: &Position, mv: Move) -> Why {
    match (position, mv) {
        (Position::Checkers(race), Move::Checkers(mv)) => in_race(race, mv),
        (Position::Chess(position), Move::Chess(mv)) => in_chess(position, mv),
        _ => Why::Waits,
    }
}

fn in_race(race: &checkers::Position, mv: checkers::Move) -> Why {
    let checkers::Move::Marble { from, to } = mv else { return Why::Regroups };
    let (seat, rival, next) =
        (race.turn(), next_rival(race).unwrap_or(race.turn()), race.after(mv));
    let (gain, hops, point) = (race.gain(mv), hops(race, mv), race.size().far_point(seat));
    let (before, after) = (best_gain(race, rival), best_gain(&next, rival));
    let (goal, is_won) =
        (race.rules().goal(seat), next.winner() == Some(race.rules().captain(seat)));
    let is_last =
        race.marbles(seat).iter().all(|it| it.distance(point.tip()) <= from.distance(point.tip()));
    let opened = best_gain(&next, seat);
    match () {
        () if is_won && race.finishes(mv) && (goal - next.occupied()).is_empty() => Why::FillsPoint,
        () if race.finishes(mv) => Why::ComesHome,
        () if next.winner().is_some() => Why::Waits,
        () if gain >= LONG_CHAIN => Why::ClimbsLadder { hops, gain },
        () if rival != seat && before >= LONG_CHAIN && after <= before - 2 => {
            Why::BlocksChain { before, after }
        }
        () if opened >= LONG_CHAIN && opened > best_gain(race, seat) => {
            Why::BuildsLadder { gain: opened }
        }
        () if gain <= 0 => Why::Regroups,
        () if goal.contains(from) => Why::GoesDeeper,
        () if goal.contains(to) => Why::ComesHome,
        () if is_last => Why::BringsStraggler,
        () => Why::Advances { gain },
    }
}

fn in_chess(position: &chess::Position, mv: chess::Move) -> Why {
    let (from, to, promotion) = match mv {
        chess::Move::Place { role, .. } => return Why::Places(role),
        chess::Move::Go { from, to, promotion } => (from, to, promotion),
    };
    let role_on = |cell: Cell| position.piece_at(cell).map(|piece| piece.role);
    let Some(role) = role_on(from) else { return Why::Waits };
    let (us, next) = (position.turn(), position.after(mv));
    let is_safe = next.attackers_of(to, !us).is_empty();
    let mut targets: Vec<Role> = (next.placement())
        .filter(|&(cell, piece)| piece.side != us && next.attackers_of(cell, us).contains(to))
        .map(|(_, piece)| piece.role)
        .filter(|&role| role != Role::Pawn)
        .collect();
    targets.sort_by_key(|&role| role as u8);
    let reach = |position: &chess::Position, at: Cell| {
        let open = Cell::all().filter(|&cell| !position.men(us).contains(cell));
        open.filter(|&cell| position.attackers_of(cell, us).contains(at)).count()
    };
    let (before, after) = (reach(position, from), reach(&next, to));

    if let Some(moves) = (1..=LONGEST_MATE).find(|&moves| mate::is_forced_by(position, mv, moves)) {
        return Why::Mates { moves };
    }
    match (promotion, role_on(to), &targets[..]) {
        (Some(role), ..) => Why::Promotes(role),
        (_, Some(taken), _) if is_safe || (taken == Role::Queen && role != taken) => {
            Why::Wins(taken)
        }
        (_, Some(taken), _) => Why::Takes(taken),
        _ if position.in_check() => Why::EscapesCheck,
        (.., &[first, second, ..]) => Why::Forks(first, second),
        _ if next.in_check() => Why::Checks,
        _ if is_safe && !position.attackers_of(from, !us).is_empty() => Why::Rescues(role),
        (.., &[target]) => Why::Attacks(target),
        _ if role == Role::Pawn => Why::NearsPromotion,
        _ if after > before => Why::Frees { role, before, after },
        _ => Why::Waits,
    }
}

/// A clause, such as "it wins the queen".
impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("it ")?;
        match *self {
            Self::FillsPoint => write!(f, "fills your far point, and wins"),
            Self::ClimbsLadder { hops: 1, gain } => {
                write!(f, "makes a long hop, {gain} steps nearer home")
            }
            Self::ClimbsLadder { hops, gain } => {
                write!(f, "climbs a ladder: {hops} hops, and {gain} steps nearer home")
            }
            Self::BlocksChain { before, after } => write!(
                f,
                "blocks the next player’s chain, which falls from {before} steps to {after}"
            ),
            Self::BringsStraggler => write!(f, "brings up a straggler"),
            Self::BuildsLadder { gain } => {
                write!(f, "builds a ladder, ready for a chain of {gain} steps")
            }
            Self::ComesHome => write!(f, "brings a marble home"),
            Self::GoesDeeper => write!(f, "goes deeper into the far point, making room behind it"),
            Self::Advances { gain: 1 } => write!(f, "comes a step nearer home"),
            Self::Advances { gain } => write!(f, "comes {gain} steps nearer home"),
            Self::Regroups => write!(f, "gains no ground yet, and only rearranges your marbles"),
            Self::Mates { moves: 1 } => write!(f, "is checkmate"),
            Self::Mates { moves } => write!(f, "mates in {moves}"),
            Self::Promotes(role) => write!(f, "makes a new {role}"),
            Self::Wins(role) => write!(f, "wins the {role}"),
            Self::Takes(role) => write!(f, "takes the {role}, though that cell is guarded"),
            Self::EscapesCheck => write!(f, "gets your king out of check"),
            Self::Forks(first, second) => write!(f, "attacks the {first} and the {second} at once"),
            Self::Checks => write!(f, "gives check"),
            Self::Rescues(role) => write!(f, "takes your {role} out of attack"),
            Self::Attacks(role) => write!(f, "attacks the {role}"),
            Self::Places(role) => write!(f, "brings your {role} onto the board"),
            Self::NearsPromotion => write!(f, "brings a pawn nearer the far rank"),
            Self::Frees { role, before, after } => {
                write!(f, "gives your {role} {after} cells to aim at, where it had {before}")
            }
            Self::Waits => write!(f, "is a quiet move, which takes nothing"),
        }
    }
}
