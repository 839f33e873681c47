//! What is said on the study board.

use starboard_engine::{Position, Score, analysis};

use super::{name, reason, title};
use crate::{
    language::{Joint, Text, say},
    play::{ActiveMatch, Origin},
};

/// Where the table is in the game, as a headline and a line of detail.
pub(super) fn status(active: &ActiveMatch) -> (Text, Text) {
    let game = active.game();
    let rounds = game.round_of(game.moves().len().saturating_sub(1));
    let round = active.viewed().checked_sub(1).map_or(0, |index| game.round_of(index));
    let to_move = say!(to_move, player = name(game, active.position().turn()));
    match game.outcome().filter(|_| active.viewed() == game.moves().len()) {
        Some(outcome) if active.is_in_variation() => (say!(variation), reason(game, outcome)),
        _ if active.origin == Origin::Analysis => (say!(study), title(active).dot(to_move)),
        _ if active.is_in_variation() => (say!(variation), to_move.dot(say!(at_move, round))),
        _ => {
            let headline = if active.is_study() { say!(study) } else { say!(looking_back) };
            (headline, title(active).dot(say!(at_move_of, round, rounds)))
        }
    }
}

/// As in "+1.2" and "#-3".
pub(crate) fn score(score: Score) -> Text {
    Joint::Nothing.join(match score {
        Score::Centipawns(lead) => {
            let tenths = (lead + 5).div_euclid(10);
            [Text::verbatim(if tenths > 0 { "+" } else { "" }), Text::Tenths(tenths.into())]
        }
        Score::Mate(moves) => [Text::verbatim('#'), Text::Number(moves.into())],
    })
}

/// What the tables say of a move in `position`, for whoever makes it.
pub(crate) fn tabulated(position: &Position, worth: Score) -> Text {
    match worth {
        _ if position.as_chess().is_some_and(|it| it.is_placing()) => match worth {
            Score::Mate(1..) => say!(placement_wins),
            _ if analysis::holds(worth) => say!(placement_holds, score = score(worth)),
            _ => say!(placement_loses),
        },
        Score::Mate(moves @ 1..) => say!(move_mates, moves),
        Score::Mate(moves) => say!(move_is_mated, moves = -moves),
        Score::Centipawns(_) => say!(move_draws),
    }
}
