//! Why a move or another action is refused.

use starboard_engine::{
    EndingError, MoveError, Objection, Refusal, checkers, chess,
    coach::Miss,
    notes::{self, NoteError},
};

use crate::language::{Joint, Text, ToText, say, words};

words! {
    checkers::MoveError: |error| race_move(error);
    chess::MoveError: |error| chess_move(error);
    MoveError: |error| any_move(error);
    Objection: |it| objection(it);
    EndingError: |error| ending(error);
    NoteError: |error| note(error);
    Refusal: |it| refusal(it);
    Miss: |it| miss(it);
}

fn race_move(error: &checkers::MoveError) -> Text {
    use checkers::MoveError::*;
    match error {
        Unreadable => say!(race_move_unreadable),
        NoSuchHole(text) => say!(no_such_hole, text = Text::verbatim(text)),
        GameOver => say!(game_is_over),
        Empty(hole) => say!(hole_empty, hole),
        NotYours(hole) => say!(marble_not_yours, hole),
        GoesNowhere => say!(marble_goes_nowhere),
        Taken(hole) => say!(hole_taken, hole),
        Unreachable(from, to) => say!(hole_unreachable, from, to),
        BrokenChain(from, to) => say!(chain_broken, from, to),
        MustMove => say!(must_move),
    }
}

fn chess_move(error: &chess::MoveError) -> Text {
    use chess::MoveError::*;
    match error {
        Unreadable => say!(
            chess_move_unreadable,
            promotion = Text::Move("26-27=N".into()),
            placement = Text::Move("K@22".into())
        ),
        NoSuchCell(text) => say!(no_such_cell, text = Text::verbatim(text)),
        GameOver => say!(game_is_over),
        StillPlacing => say!(still_placing),
        PlacingOver => say!(placing_over),
        NotInHand(piece) => say!(not_in_hand, piece),
        OffBackRank(cell) => say!(off_back_rank, cell),
        Taken(cell) => say!(cell_taken, cell),
        Empty(cell) => say!(cell_empty, cell),
        NotYours(side) => say!(other_sides_turn, side),
        WrongRole { cell, found, .. } => say!(wrong_piece, piece = found, cell),
        WrongWay(piece) => say!(how_it_moves, piece),
        Blocked(piece) => say!(piece_blocked, piece),
        DeadPawn => say!(pawn_is_dead),
        Limping => say!(pawn_is_limping),
        DoubleStepUsed => say!(double_step_used),
        PawnBlocked => say!(pawn_blocked),
        NothingToCapture => say!(nothing_to_capture),
        MustPromote => say!(must_promote),
        CannotPromote => say!(cannot_promote),
        KingInCheck => say!(king_left_in_check),
    }
}

fn any_move(error: &MoveError) -> Text {
    match error {
        MoveError::Checkers(error) => error.to_text(),
        MoveError::Chess(error) => error.to_text(),
        MoveError::GameOver => say!(game_is_over),
        MoveError::Stuck => say!(man_is_stuck),
        MoveError::NoHelpInCheck => say!(no_help_in_check),
        MoveError::Foreign(game) => say!(move_of_other_game, game),
    }
}

fn objection(objection: &Objection) -> Text {
    match objection {
        Objection::Illegal(error) => error.to_text(),
        Objection::Ambiguous { role, from, to } => {
            let moves = Joint::And.join(from.iter().map(|from| Text::Move(format!("{from}-{to}"))));
            say!(move_ambiguous, piece = role, moves)
        }
        Objection::OutOfReach { role, to } => say!(out_of_reach, piece = role, to),
        Objection::NoResting { to, .. } => say!(no_resting_there, to),
        _ => say!(not_possible_now),
    }
}

fn ending(error: &EndingError) -> Text {
    match error {
        EndingError::GameOver => say!(game_is_over),
        EndingError::NoDrawOffers => say!(no_draw_offers),
        EndingError::PeopleLeft => say!(people_still_playing),
    }
}

fn note(error: &NoteError) -> Text {
    match error {
        NoteError::Move(error) => error.to_text(),
        NoteError::Full => say!(
            notes_full,
            moves = notes::MAX_MOVES,
            depth = notes::MAX_DEPTH,
            bytes = notes::MAX_TEXT
        ),
        _ => say!(game_stays_in_study),
    }
}

/// No button offers what the rest would refuse.
fn refusal(refusal: &Refusal) -> Text {
    match refusal {
        Refusal::Move(error) => error.to_text(),
        Refusal::Ending(error) => error.to_text(),
        Refusal::Note(error) => error.to_text(),
        Refusal::NoGame => say!(start_a_game_first),
        Refusal::Study => say!(game_stays_in_study),
        Refusal::FirstTry => say!(first_try_has_no_help),
        Refusal::Exercise => say!(exercise_takes_moves),
        Refusal::NotYourTurn => say!(not_your_turn),
        Refusal::NothingToUndo => say!(nothing_to_undo),
        Refusal::NothingToRedo => say!(nothing_to_redo),
        Refusal::NoTimeToUndo => say!(no_time_to_undo),
        Refusal::OfferStands => say!(offer_stands),
        Refusal::InRoom => say!(no_undo_in_room),
        Refusal::SeatTaken => say!(seat_taken),
        Refusal::NotBegun => say!(not_begun),
        Refusal::Declined => say!(declined_already),
        _ => say!(not_possible_now),
    }
}

fn miss(miss: &Miss) -> Text {
    match miss {
        Miss::NotAsked => say!(miss_not_asked),
        Miss::Stalemate => say!(miss_stalemate),
        Miss::NotMate(answer) => say!(miss_not_mate, answer = Text::Move(answer.clone())),
        Miss::Defended(answer) => say!(miss_defended, answer = Text::Move(answer.clone())),
        Miss::TooSlow => say!(miss_too_slow),
        Miss::ShortChain { made, most } => say!(miss_short_chain, made, most),
    }
}
