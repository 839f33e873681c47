//! Moves that spoil a forced win or bring on a forced loss.

use super::{Grade, Judgement, judgement::moves_to_end};
use crate::Kind;

/// How a move changed a forced ending for the worse. The numbers are moves of the winner's.
#[derive(Clone, Copy)]
pub(super) enum Slip {
    /// The best move would have won in `moves`, itself included. This one takes longer, if it wins.
    MissedWin { moves: i32 },
    /// The game is lost in `moves` more, where the best move held out for longer.
    AllowedLoss { moves: i32 },
}

impl Slip {
    pub(super) fn of(judgement: &Judgement) -> Option<Self> {
        let (best, played) = (judgement.advice.value, judgement.value);
        match (moves_to_end(best), moves_to_end(played)) {
            _ if played >= best => None,
            (Some(more), _) if best > 0 => Some(Self::MissedWin { moves: more + 1 }),
            (_, Some(moves)) if played < 0 => Some(Self::AllowedLoss { moves }),
            _ => None,
        }
    }

    /// The best grade that it can have. To overlook what is one move away is the graver.
    pub(super) const fn grade(self) -> Grade {
        let (Self::MissedWin { moves } | Self::AllowedLoss { moves }) = self;
        if moves <= 1 { Grade::Mistake } else { Grade::Inaccuracy }
    }

    /// What was lost, to follow "it lost".
    pub(super) fn words(self, kind: Kind) -> String {
        let ending = if kind == Kind::Chess { "mate" } else { "finish" };
        match self {
            Self::MissedWin { moves } => format!("the chance to {ending} in {moves}"),
            Self::AllowedLoss { moves: 0 } => "the game at once".into(),
            Self::AllowedLoss { moves } => {
                format!("the chance to hold out, by allowing a {ending} in {moves}")
            }
        }
    }
}
