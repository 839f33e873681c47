//! Playing by the ending tables, within the rules that they do not know.

use crate::{
    SearchResult,
    chess::{
        Move, Position,
        endings::{self, Verdict},
    },
    search::value,
};

/// What the tables say to do.
pub(super) enum Probe {
    /// Follow this line to mate: the quickest for the winner, the slowest for the loser.
    Mate(SearchResult<Move>),
    /// These moves hold the draw.
    Draw(Vec<Move>),
    /// The fifty-move rule gets in the way of the mate, so choose among these moves by search.
    Search(Vec<Move>),
}

/// Looks up the last position of `history`, unless it has no move or the wait is interrupted.
pub(super) fn probe(history: &[Position], interrupted: &mut dyn FnMut() -> bool) -> Option<Probe> {
    let root = history.last()?;
    let graded = grade_moves(history, interrupted)?;
    let (best, verdict) = endings::best_of(root, &graded)?;
    let is_as_good = |other: Verdict| other.value().signum() == verdict.value().signum();
    let as_good =
        graded.iter().filter(|graded| is_as_good(graded.1)).map(|graded| graded.0).collect();
    let Some(plies) = verdict.plies() else { return Some(Probe::Draw(as_good)) };

    let mut position = root.after(best);
    let sequel = endings::line_to_mate(&position, interrupted)?;
    for &mv in &sequel {
        if position.standing_draw().is_some() {
            return Some(Probe::Search(as_good));
        }
        position = position.after(mv);
    }
    let score = Some(value::report(verdict.value(), 1));
    Some(Probe::Mate(SearchResult { best, sequel, score, depth: plies as u32, nodes: 0 }))
}

/// Each move with its distance to mate and the way there, whatever the fifty-move rule says.
pub(super) fn every_move(
    history: &[Position],
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<Vec<SearchResult<Move>>> {
    let (root, graded) = (history.last()?, grade_moves(history, interrupted)?);
    let follow = |(best, verdict): (Move, Verdict)| {
        let sequel = match verdict {
            Verdict::DRAW => Vec::new(),
            _ => endings::line_to_mate(&root.after(best), interrupted)?,
        };
        let (score, depth) = (Some(value::report(verdict.value(), 1)), sequel.len() as u32 + 1);
        Some(SearchResult { best, sequel, score, depth, nodes: 0 })
    };
    graded.into_iter().map(follow).collect()
}

/// The tables' verdicts, but for the moves that draw the game at once.
fn grade_moves(
    history: &[Position],
    interrupted: &mut dyn FnMut() -> bool,
) -> Option<Vec<(Move, Verdict)>> {
    let root = history.last()?;
    let mut graded = endings::grade_moves(root, interrupted)?;
    for (mv, verdict) in &mut graded {
        if root.after(*mv).outcome(history.iter()).is_some_and(|outcome| outcome.winner().is_none())
        {
            *verdict = Verdict::DRAW;
        }
    }
    Some(graded)
}
