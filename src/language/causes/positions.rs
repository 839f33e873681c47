//! Why there is no such position.

use starboard_engine::{PositionError, RulesError, checkers, chess};

use crate::language::{Text, ToText, say, words};

words! {
    PositionError: |error| match error {
        PositionError::Checkers(error) => race(error),
        PositionError::Chess(error) => chess(error),
    };
    RulesError: |error| rules(error);
}

fn race(error: &checkers::PositionError) -> Text {
    use checkers::PositionError::*;
    match error {
        Shape => say!(race_position_shape),
        NoSuchHole(text) => say!(no_such_hole, text = Text::verbatim(text)),
        HoleTwice(hole) => say!(hole_used_twice, hole),
        Players(players) => say!(no_such_table, players),
        Marbles { player, marbles } => say!(army_size, marbles, player),
        Turn(text, players) => say!(no_such_turn, text = Text::verbatim(text), players),
        MovesPlayed(text) => say!(bad_move_count, text = Text::verbatim(text)),
    }
}

fn chess(error: &chess::PositionError) -> Text {
    use chess::PositionError::*;
    match error {
        Shape => say!(chess_position_shape),
        Man(text) => say!(bad_man, text = Text::verbatim(text)),
        Turn(text) => say!(bad_side, text = Text::verbatim(text)),
        Clock(text) => say!(bad_clock, text = Text::verbatim(text)),
        CellTwice(cell) => say!(cell_used_twice, cell),
        Kings(side, kings) => say!(king_count, side, kings),
        UnpromotedPawn(cell) => say!(unpromoted_pawn, cell),
        DoubleStep(cell) => say!(bad_double_step, cell),
        WaitingSideInCheck(side) => say!(waiting_side_in_check, side),
        PlacingPawns => say!(placing_pawns),
        PlacingOffRank(cell) => say!(placing_off_rank, cell),
        PlacingTwice(side, piece) => say!(placing_twice, piece, side),
        PlacingTurn(side) => say!(placing_turn, side),
        PlacingOver => say!(placing_over),
    }
}

/// House rules go by the words that a record has for them.
fn rules(error: &RulesError) -> Text {
    match error {
        RulesError::Position(error) => error.to_text(),
        RulesError::WrongTable(rule, players) => {
            say!(rule_wrong_table, rule = Text::verbatim(rule), players)
        }
        RulesError::Clash(rule, other) => {
            say!(rules_clash, rule = Text::verbatim(rule), other = Text::verbatim(other))
        }
        RulesError::BadFinishers(text) => say!(bad_finishers, text = Text::verbatim(text)),
        _ => say!(finishers_need_places),
    }
}
