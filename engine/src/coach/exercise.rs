//! A position with something to be done in it, as lessons and puzzles set.

use super::threats::hops;
use crate::{
    Game, Level, Move, Position,
    checkers::{self, finish},
    chess::mate,
    search::Budget,
};

/// What is to be done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Make any of these moves.
    OneOf(Vec<Move>),
    /// Mate within this many moves, against the best defence.
    Mate(u32),
    /// Fill the far point within this many moves. Only the learner may have moves to make.
    Finish(u32),
    /// Make the chain of most hops.
    LongestChain,
}

/// A position and its goal. The learner is the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Where it starts.
    pub position: Position,
    /// What is to be done.
    pub goal: Goal,
}

/// Where the learner's last move has left an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The goal is met.
    Solved,
    /// The move is right, and this is the defence to it, if anybody else moves.
    OnTrack(Option<Move>),
    /// The move is wrong.
    Wrong(Miss),
}

/// Why a move is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Miss {
    #[error("that is legal, but not what is asked")]
    NotAsked,
    #[error("that is stalemate: no legal move and no check, so only a draw")]
    Stalemate,
    #[error("that is not mate: the answer {0} gets away")]
    NotMate(String),
    #[error("after the answer {0} there is no mate in time")]
    Defended(String),
    #[error("from there the point cannot be filled in time")]
    TooSlow,
    #[error("a longer chain is there: this makes {made} of {most} hops")]
    ShortChain { made: usize, most: usize },
}

impl Exercise {
    /// The game to solve it in. Every seat but the learner's is the computer's.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.position);
        for seat in self.position.seats().filter(|&seat| seat != self.position.turn()) {
            game.player_mut(seat).level = Some(Level::Master);
        }
        game
    }

    /// The learner's moves that are left, counting one made after `played` single moves.
    fn moves_left(&self, allowed: u32, played: usize) -> u32 {
        allowed.saturating_sub((played / self.position.players()) as u32)
    }

    /// A right move at the end of `game`.
    pub fn right_move(&self, game: &Game) -> Option<Move> {
        let left = |allowed| self.moves_left(allowed, game.moves().len());
        match (&self.goal, game.position()) {
            (Goal::OneOf(moves), _) => moves.first().copied(),
            (&Goal::Mate(moves), Position::Chess(position)) => {
                let (_, key) = mate::quickest(position, left(moves), &mut Budget::unlimited())?;
                Some(Move::Chess(key))
            }
            (&Goal::Finish(moves), Position::Checkers(race)) => {
                finish::shortest(race, left(moves))?.first().copied().map(Move::Checkers)
            }
            (Goal::LongestChain, Position::Checkers(race)) => {
                longest_chain(race).map(Move::Checkers)
            }
            _ => None,
        }
    }

    /// Judges the last move of `game`, which must be the learner's.
    pub fn feedback(&self, game: &Game) -> Feedback {
        let left = |allowed| {
            self.moves_left(allowed, game.moves().len().saturating_sub(1)).saturating_sub(1)
        };
        match (&self.goal, game.position(), game.moves().last()) {
            (Goal::OneOf(moves), _, Some(mv)) if moves.contains(mv) => Feedback::Solved,
            (Goal::Mate(_), Position::Chess(position), _) if position.is_mate() => Feedback::Solved,
            (&Goal::Mate(moves), Position::Chess(position), _) => {
                match mate::best_defence(position, left(moves)) {
                    Some((defence, Some(_))) => Feedback::OnTrack(Some(Move::Chess(defence))),
                    Some((defence, None)) if left(moves) == 0 => {
                        Feedback::Wrong(Miss::NotMate(position.describe(defence)))
                    }
                    Some((defence, None)) => {
                        Feedback::Wrong(Miss::Defended(position.describe(defence)))
                    }
                    None => Feedback::Wrong(Miss::Stalemate),
                }
            }
            (&Goal::Finish(moves), Position::Checkers(race), _) => match race.winner() {
                Some(winner) if winner == self.position.turn() => Feedback::Solved,
                _ if finish::shortest(race, left(moves)).is_some() => Feedback::OnTrack(None),
                _ => Feedback::Wrong(Miss::TooSlow),
            },
            (Goal::LongestChain, _, Some(&Move::Checkers(mv)))
                if let Position::Checkers(race) = &self.position =>
            {
                let (made, most) =
                    (hops(race, mv), longest_chain(race).map_or(0, |it| hops(race, it)));
                if made == most {
                    Feedback::Solved
                } else {
                    Feedback::Wrong(Miss::ShortChain { made, most })
                }
            }
            _ => Feedback::Wrong(Miss::NotAsked),
        }
    }
}

fn longest_chain(race: &checkers::Position) -> Option<checkers::Move> {
    race.legal_moves().into_iter().max_by_key(|&mv| (hops(race, mv), race.gain(mv)))
}
