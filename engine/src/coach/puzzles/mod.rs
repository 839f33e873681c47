//! Puzzles: what they are, finding and rating them, and choosing the next one for a player.

mod compose;
mod difficulty;
mod file;
mod prove;
mod training;

pub use compose::{compose, compose_rated};
pub use file::{BadPuzzle, puzzles, rated_puzzles, read_puzzles};
pub use training::{Acquaintance, next_puzzle, puzzle_of_the_day, puzzle_rating};

use super::{Exercise, Feedback, Goal, Miss};
use crate::{Game, Kind, Move};

/// An exercise with its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position and what is to be done in it.
    pub exercise: Exercise,
    /// The right moves, with the best defence between them.
    pub solution: Vec<Move>,
}

/// A puzzle as it is offered to a player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RatedPuzzle {
    /// The puzzle itself.
    pub puzzle: Puzzle,
    /// What it is about.
    pub theme: Theme,
    /// How hard it is, on the scale of [`puzzle_rating`].
    pub rating: i32,
}

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// The chain of most hops.
    Chain,
    /// The same, where one of its hops goes backwards.
    Detour,
    /// Filling the far point in the fewest moves.
    Finish,
    /// A forced mate.
    Mate,
    /// Winning a man by attacking two.
    Fork,
    /// Winning a man because one must shield its king.
    Pin,
    /// Making a new piece.
    Promotion,
    /// The one move that saves an ending.
    Draw,
}

impl Theme {
    /// Those of one game.
    pub const fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Checkers => &[Self::Chain, Self::Detour, Self::Finish],
            Kind::Chess => &[Self::Mate, Self::Fork, Self::Pin, Self::Promotion, Self::Draw],
        }
    }

    /// Its name in a list of puzzles.
    pub const fn word(self) -> &'static str {
        ["chain", "detour", "finish", "mate", "fork", "pin", "promotion", "draw"][self as usize]
    }
}

/// One whose solution is worked out when it is needed.
impl From<Exercise> for Puzzle {
    fn from(exercise: Exercise) -> Self {
        Self { exercise, solution: Vec::new() }
    }
}

impl Puzzle {
    /// The learner's moves in it.
    pub fn length(&self) -> usize {
        self.solution.len().div_ceil(self.exercise.position.players())
    }

    /// A right move at the end of `game`.
    pub fn right_move(&self, game: &Game) -> Option<Move> {
        match self.is_scripted() {
            true => self.solution.get(game.moves().len()).copied(),
            false => self.exercise.right_move(game),
        }
    }

    /// Judges the last move of `game`, which must be the learner's.
    pub fn feedback(&self, game: &Game) -> Feedback {
        match self.solution.strip_prefix(game.moves()) {
            _ if !self.is_scripted() => self.exercise.feedback(game),
            Some([]) => Feedback::Solved,
            Some([defence, ..]) => Feedback::OnTrack(Some(*defence)),
            None => Feedback::Wrong(Miss::NotAsked),
        }
    }

    /// Whether the solution goes on past its goal, which names only the first move.
    fn is_scripted(&self) -> bool {
        matches!(self.exercise.goal, Goal::OneOf(_)) && self.solution.len() > 1
    }
}
