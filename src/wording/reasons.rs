//! What there is to be said for a move, and against one.

use starboard_engine::{
    Kind,
    coach::{Flaw, Grade, Review, Why},
};

use crate::language::{Text, say, words};

words! {
    Why: |&it| why(it);
    Grade: |&grade| say!(grade, grade = Text::Key(["best", "good", "inaccuracy", "mistake", "blunder"][grade as usize]));
}

/// Nothing, for a reason that says nothing.
fn why(why: Why) -> Text {
    match why {
        _ if why.if_telling().is_none() => Text::default(),
        Why::FillsPoint => say!(why_fills_point),
        Why::ClimbsLadder { hops, gain } => say!(why_climbs_ladder, hops, gain),
        Why::BlocksChain { before, after } => say!(why_blocks_chain, before, after),
        Why::BringsStraggler => say!(why_brings_straggler),
        Why::BuildsLadder { gain } => say!(why_builds_ladder, gain),
        Why::ComesHome => say!(why_comes_home),
        Why::GoesDeeper => say!(why_goes_deeper),
        Why::Advances { gain } => say!(why_advances, gain),
        Why::Mates { moves } => say!(why_mates, moves),
        Why::Promotes(piece) => say!(why_promotes, piece),
        Why::Wins(piece) => say!(why_wins, piece),
        Why::Takes(piece) => say!(why_takes, piece),
        Why::EscapesCheck => say!(why_escapes_check),
        Why::Forks(piece, other) if piece == other => say!(why_forks_two_of_a_kind),
        Why::Forks(piece, other) => say!(why_forks, piece, other),
        Why::Checks => say!(why_checks),
        Why::Rescues(piece) => say!(why_rescues, piece),
        Why::Attacks(piece) => say!(why_attacks, piece),
        Why::Frees { role, before, after } => say!(why_frees, piece = role, after, before),
        Why::Regroups | Why::Places(_) | Why::NearsPromotion | Why::Waits => Text::default(),
    }
}

/// What was wrong with the move that has this index.
pub(crate) fn flaw(review: &Review, index: usize, flaw: Flaw) -> Text {
    let after = &review.game.positions()[index + 1];
    let answer = |reply| Text::Move(after.describe(reply).trim_end_matches('#').into());
    let is_chess = after.kind() == Kind::Chess;
    match flaw {
        Flaw::AllowsWin { reply, moves } if is_chess => {
            say!(flaw_allows_mate, reply = answer(reply), moves)
        }
        Flaw::AllowsWin { reply, moves } => say!(flaw_allows_finish, reply = answer(reply), moves),
        Flaw::MissesWin { moves } if is_chess => say!(flaw_misses_mate, moves),
        Flaw::MissesWin { moves } => say!(flaw_misses_finish, moves),
        Flaw::LosesMan { reply, role } => {
            say!(flaw_loses_piece, reply = answer(reply), piece = role)
        }
        Flaw::AllowsPromotion { reply } => say!(flaw_allows_promotion, reply = answer(reply)),
        Flaw::AllowsChain { reply, gain } => say!(flaw_allows_chain, reply = answer(reply), gain),
        Flaw::FallsShort { gain: ..0, .. } => say!(flaw_goes_back),
        Flaw::FallsShort { gain, best } => say!(flaw_falls_short, gain, best),
        Flaw::SpoilsLadder { gain, best } => say!(flaw_spoils_ladder, gain, best),
        Flaw::AllowsReply { reply } => say!(flaw_allows_reply, reply = answer(reply)),
        _ => Text::default(),
    }
}
