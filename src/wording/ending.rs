//! What is said about how a game ended.

use starboard_engine::{Game, HouseRule, Outcome, Reason, checkers::MOVE_LIMIT};

use super::{name, names};
use crate::{
    language::{Joint, Text, say},
    play::ActiveMatch,
};

pub(crate) fn verdict(active: &ActiveMatch, outcome: Outcome) -> Text {
    let (game, rules) = (active.game(), active.position().rules());
    let winners = names(game, outcome.winners.iter().flat_map(|seat| rules.side(seat).iter()));
    match (outcome.winner(), &winners[..]) {
        (Some(seat), _) if active.you().map(|you| rules.captain(you)) == Some(seat) => {
            say!(you_win)
        }
        (Some(_), [player]) => say!(player_wins, player),
        (Some(_), _) => say!(partners_win, players = Joint::And.join(winners)),
        (None, _) if game.start().players() == 2 => say!(a_draw),
        (None, _) => say!(share_the_win, players = Joint::And.join(winners)),
    }
}

pub(crate) fn reason(game: &Game, outcome: Outcome) -> Text {
    let loser = game.start().seats().find(|&seat| !outcome.winners.contains(seat));
    let loser = loser.filter(|_| game.start().players() == 2).map(|seat| name(game, seat));
    let (round, rules) =
        (game.round_of(game.moves().len().saturating_sub(1)), game.start().rules());
    let has_head_start = rules.has(HouseRule::HeadStart);
    match (outcome.reason, loser) {
        (Reason::Resignation, Some(player)) if game.was_abandoned() => say!(stayed_away, player),
        // Another program's word for an ending that Starboard has none for.
        (Reason::Resignation | Reason::Agreement, _)
            if let Some(word) = game.tag("Termination") =>
        {
            say!(ending_in_record, word = Text::Verbatim(word.chars().take(40).collect()))
        }
        (Reason::PointFilled, _) if rules.has_teams() => say!(side_was_home, round),
        (Reason::PointFilled, _) if rules.plays_on() => say!(places_were_settled, round),
        (Reason::PointFilled, _) if has_head_start => say!(race_was_finished, round),
        (Reason::PointFilled, _) => say!(point_was_filled, round),
        (Reason::Squatting, Some(player)) => say!(squatted, moves = MOVE_LIMIT, player),
        (Reason::MoveLimit, _) if has_head_start => say!(limit_fewest_away, moves = MOVE_LIMIT),
        (Reason::MoveLimit | Reason::Squatting, _) => say!(limit_most_home, moves = MOVE_LIMIT),
        (Reason::Checkmate, _) => say!(checkmate_on, round),
        (Reason::Stalemate, _) => say!(stalemate_of, player = name(game, game.position().turn())),
        (Reason::Repetition, _) => say!(by_repetition),
        (Reason::FiftyMoves, _) => say!(by_fifty_moves),
        (Reason::BareKings, _) => say!(by_bare_kings),
        (Reason::Agreement, _) => say!(by_agreement),
        (Reason::Resignation, Some(player)) => say!(resigned, player),
        (Reason::Resignation, None) if has_head_start => say!(ended_fewest_away),
        (Reason::Resignation, None) => say!(ended_most_home),
        (Reason::Time, Some(player)) => say!(ran_out_of_time, player),
        (Reason::Time, None) => say!(time_ran_out),
    }
}

/// As in "1st" and "4th", for a table of up to six.
pub(crate) fn ordinal(place: usize) -> Text {
    say!(ordinal, place)
}
