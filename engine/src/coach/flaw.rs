//! What was wrong with a poor move, and the review written into the game.

use super::{Exercise, Goal, Grade, Review, Why, reason, slip::Slip, threats::best_gain};
use crate::{
    Game, Move, Position, Score, SearchResult,
    chess::{self, Role, tactics},
    notes::{Annotation, Sign},
    protocol::Request,
};

const REFUTATION_NODES: u64 = 150_000;
const ALTERNATIVES_NODES: u64 = 600_000;
/// How many single moves of a refutation are looked at for what it wins.
const SHORT_LINE: usize = 6;
/// An alternative to a blunder is good if it is within this of the best, in hundredths.
const LATITUDE: i32 = 50;

/// What a poor move let happen, or failed to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant documents its fields")]
#[non_exhaustive]
pub enum Flaw {
    /// The `reply` wins the game in so many `moves`, itself included.
    AllowsWin { reply: Move, moves: u32 },
    /// The better move would have won it in so many `moves`.
    MissesWin { moves: u32 },
    /// The `reply` leads to the loss of this man.
    LosesMan { reply: Move, role: Role },
    /// The `reply` leads to a new piece.
    AllowsPromotion { reply: Move },
    /// The `reply` is a chain that `gain`s more than any would have after the better move.
    AllowsChain { reply: Move, gain: i32 },
    /// It `gain`s less than the better move's `best`.
    FallsShort { gain: i32, best: i32 },
    /// Its owner's next move can `gain` less than the `best` that the better move prepares.
    SpoilsLadder { gain: i32, best: i32 },
    /// Nothing is lost at once, but the `reply` is strong.
    AllowsReply { reply: Move },
}

impl Review {
    /// The question whose answer is the refutation of the move with this index, if that is poor.
    pub fn ask_refutation(&self, index: usize) -> Option<Request> {
        let after = self.game.branch(index + 1);
        self.better_move(index).filter(|_| after.outcome().is_none())?;
        Some(Request::Lines(after, 1, REFUTATION_NODES))
    }

    /// What was wrong with the move with this index, given its `refutation`. A missed win needs none.
    pub fn flaw(&self, index: usize, refutation: Option<&SearchResult<Move>>) -> Option<Flaw> {
        let better = self.better_move(index)?;
        if let Some(Slip::MissedWin { moves }) = Slip::of(&self.judgements[index]) {
            return Some(Flaw::MissesWin { moves: moves.unsigned_abs() });
        }
        let (refutation, reply) = (refutation?, refutation?.best);
        let [before, after] = self.game.positions().get(index..)?.first_chunk()?;
        let is_rivals = !before.rules().side(before.turn()).contains(after.turn());
        Some(match refutation.score {
            Some(Score::Mate(moves @ 1..)) if is_rivals => {
                Flaw::AllowsWin { reply, moves: moves.unsigned_abs() }
            }
            _ => match before {
                Position::Chess(before) => {
                    let line = [&self.game.moves()[index]].into_iter().chain(refutation.line());
                    material(*before, line.take(SHORT_LINE + 1), reply)
                }
                Position::Checkers(_) => {
                    ground(before, [self.game.moves()[index], better], reply, is_rivals)
                }
            }
            .unwrap_or(Flaw::AllowsReply { reply }),
        })
    }

    /// The question whose answer makes an [exercise](Self::second_chance) of a blunder.
    pub fn ask_alternatives(&self, index: usize) -> Option<Request> {
        let is_blunder = self.grade(index)? == Grade::Blunder;
        is_blunder.then(|| {
            Request::Lines(self.game.branch(index), crate::analysis::MOST_LINES, ALTERNATIVES_NODES)
        })
    }

    /// The position before a blunder, to be solved by any of the `alternatives` that is near the
    /// best. There is none if a deeper look forgives the move.
    pub fn second_chance(
        &self,
        index: usize,
        alternatives: &[SearchResult<Move>],
    ) -> Option<Exercise> {
        let best = alternatives.first()?.score?;
        let is_good = |line: &&SearchResult<Move>| match (best, line.score) {
            (Score::Mate(1..), Some(Score::Mate(1..))) => true,
            (_, score) => score.is_some_and(|score| best.rank() - score.rank() <= LATITUDE),
        };
        let good: Vec<_> = alternatives.iter().filter(is_good).map(|line| line.best).collect();
        let is_forgiven = good.contains(self.game.moves().get(index)?);
        (!is_forgiven)
            .then(|| Exercise { position: self.game.positions()[index], goal: Goal::OneOf(good) })
    }

    /// The index of the first poor move from this one on, going round to the start.
    pub fn next_mistake(&self, from: usize) -> Option<usize> {
        let judged = self.judgements.len();
        (from..judged).chain(0..from.min(judged)).find(|&index| self.better_move(index).is_some())
    }

    /// The game, with a sign, a comment and the better move on each poor one. Its own notes stay.
    pub fn annotated(&self) -> Game {
        let mut grades = self.game.branch(usize::MAX);
        for index in 0..self.judgements.len() {
            let (Some(better), Some(grade), Some(loss)) =
                (self.better_move(index), self.grade(index), self.loss_in_words(index))
            else {
                continue;
            };
            let (played, instead) =
                (&self.game.moves()[..=index], [&self.game.moves()[..index], &[better]].concat());
            let why = reason(&self.game.positions()[index], better).if_telling();
            let notes = [
                (played, Annotation::Judge(grade.sign())),
                (played, Annotation::Comment(format!("{grade}: lost {loss}"))),
                (
                    &instead,
                    Annotation::Comment(why.as_ref().map(Why::to_string).unwrap_or_default()),
                ),
            ];
            // Only notes that are full can refuse these.
            notes.into_iter().for_each(|(line, note)| _ = grades.annotate(line, note));
        }
        let mut game = self.game.clone();
        game.adopt_notes(&grades);
        game
    }
}

impl Grade {
    /// The sign of a poor move.
    pub const fn sign(self) -> Option<Sign> {
        match self {
            Self::Best | Self::Good => None,
            Self::Inaccuracy => Some(Sign::DUBIOUS),
            Self::Mistake => Some(Sign::MISTAKE),
            Self::Blunder => Some(Sign::BLUNDER),
        }
    }
}

/// What the mover in `position` loses by `line`, which begins with its move and the `reply`.
fn material<'a>(
    mut position: chess::Position,
    line: impl Iterator<Item = &'a Move>,
    reply: Move,
) -> Option<Flaw> {
    let (us, lead) = (position.turn(), tactics::lead(&position));
    let (mut lost, mut promotes, mut is_down) = (Vec::new(), false, false);
    for mv in line {
        let &Move::Chess(mv) = mv else { return None };
        if position.turn() != us {
            lost.extend(tactics::victim(&position, mv));
            promotes |= matches!(mv, chess::Move::Go { promotion: Some(_), .. });
        } else if let Some(taken) = tactics::victim(&position, mv) {
            // A man that is exchanged for its like is not lost.
            lost.iter().position(|&role| role == taken).map(|even| lost.remove(even));
        }
        position = position.after(mv);
        // The count is fair only once the loser has had a move to take back with.
        if position.turn() != us {
            is_down = -tactics::lead(&position) < lead;
        }
    }
    let dearest = lost.into_iter().max_by_key(|&role| chess::computer::worth(role));
    match dearest.filter(|&role| role != Role::Pawn || !promotes) {
        _ if !is_down => None,
        Some(role) => Some(Flaw::LosesMan { reply, role }),
        None => promotes.then_some(Flaw::AllowsPromotion { reply }),
    }
}

/// The greatest of the ways in which the first of two moves loses ground to the second.
fn ground(before: &Position, moves: [Move; 2], reply: Move, is_rivals: bool) -> Option<Flaw> {
    let (
        Position::Checkers(race),
        [Move::Checkers(played), Move::Checkers(better)],
        Move::Checkers(answer),
    ) = (before, moves, reply)
    else {
        return None;
    };
    let [after, instead] = [played, better].map(|mv| race.after(mv));
    let [gain, best] = [played, better].map(|mv| race.gain(mv));
    let [next, best_next] = [&after, &instead].map(|it| best_gain(it, race.turn()));
    let opened = if is_rivals { after.gain(answer) - best_gain(&instead, after.turn()) } else { 0 };
    let ways = [
        (best_next - next, Flaw::SpoilsLadder { gain: next, best: best_next }),
        (best - gain, Flaw::FallsShort { gain, best }),
        (opened, Flaw::AllowsChain { reply, gain: after.gain(answer) }),
    ];
    ways.into_iter().filter(|way| way.0 > 0).max_by_key(|way| way.0).map(|way| way.1)
}
