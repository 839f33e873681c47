//! What is said on the study board.

use starboard_engine::{
    Kind, Move, Position, Score, analysis,
    coach::{Flaw, Review},
};

use super::{count, name, title};
use crate::play::{ActiveMatch, Origin};

/// Where the table is in the game, as a headline and a line of detail.
pub(super) fn status(active: &ActiveMatch) -> (String, String) {
    let game = active.game();
    let rounds = game.round_of(game.moves().len().saturating_sub(1));
    let shown = active.viewed().checked_sub(1).map_or(0, |index| game.round_of(index));
    let mover = name(game, active.position().turn());
    match game.outcome().filter(|_| active.viewed() == game.moves().len()) {
        Some(outcome) if active.is_in_variation() => {
            ("Variation".into(), super::reason(game, outcome))
        }
        _ if active.origin == Origin::Analysis => {
            ("Study".into(), format!("{} · {mover} to move", title(active)))
        }
        _ if active.is_in_variation() => {
            ("Variation".into(), format!("Move {shown} · {mover} to move"))
        }
        _ => {
            let headline = if active.is_study() { "Study" } else { "Looking back" };
            (headline.into(), format!("{} · move {shown} of {rounds}", title(active)))
        }
    }
}

/// As in "+1.2" and "#-3".
pub(crate) fn score(score: Score) -> String {
    match score {
        Score::Centipawns(-4..=4) => "0.0".into(),
        Score::Centipawns(lead) => format!("{:+.1}", f64::from(lead) / 100.0),
        Score::Mate(moves) => format!("#{moves}"),
    }
}

/// What the tables say of a move in `position`, for whoever makes it.
pub(crate) fn tabulated(position: &Position, worth: Score) -> String {
    match worth {
        _ if position.as_chess().is_some_and(|it| it.is_placing()) => match worth {
            Score::Mate(1..) => "Wins".into(),
            _ if analysis::holds(worth) => format!("Holds {}", score(worth)),
            _ => "Loses".into(),
        },
        Score::Mate(moves @ 1..) => format!("Mates in {moves}"),
        Score::Mate(moves) => format!("Mated in {}", -moves),
        Score::Centipawns(_) => "Draws".into(),
    }
}

/// What was wrong with the move that has this index.
pub(crate) fn flaw(review: &Review, index: usize, flaw: Flaw) -> String {
    let (before, after) = (&review.game.positions()[index], &review.game.positions()[index + 1]);
    let better = review.better_move(index).map(|mv| before.describe(mv)).unwrap_or_default();
    let answer = |reply: Move| after.describe(reply).trim_end_matches('#').to_owned();
    let steps = |gain: i32| count(gain.max(0) as usize, "step");
    let is_chess = before.kind() == Kind::Chess;
    match flaw {
        Flaw::AllowsWin { reply, moves: 1 } if is_chess => {
            format!("It allows {} mate.", answer(reply))
        }
        Flaw::AllowsWin { reply, moves } if is_chess => {
            format!("It allows {}, and mate in {moves}.", answer(reply))
        }
        Flaw::AllowsWin { reply, moves } => {
            format!("It allows {}, and a finish in {moves}.", answer(reply))
        }
        Flaw::MissesWin { moves } if is_chess => format!("It misses a mate in {moves}."),
        Flaw::MissesWin { moves } => format!("It misses a finish in {moves}."),
        Flaw::LosesMan { reply, role } => {
            format!("It allows {}, which wins a {role}.", answer(reply))
        }
        Flaw::AllowsPromotion { reply } => {
            format!("It allows {}, and a pawn gets through.", answer(reply))
        }
        Flaw::AllowsChain { reply, gain } => {
            format!("It allows {}, a chain of {}.", answer(reply), steps(gain))
        }
        Flaw::FallsShort { gain: ..0, best } => {
            format!("It goes backwards, where {better} gains {}.", steps(best))
        }
        Flaw::FallsShort { gain, best } => {
            format!("It gains {}, where {best} were there.", steps(gain))
        }
        Flaw::SpoilsLadder { gain, best } => {
            format!("It leaves a next move of {}, where {best} could be prepared.", steps(gain))
        }
        Flaw::AllowsReply { reply } => format!("It allows the strong answer {}.", answer(reply)),
        _ => String::new(),
    }
}
