//! The shipped puzzles.

use std::{fmt, sync::LazyLock};

use super::{Exercise, Goal};
use crate::{Game, Kind, Move, Rules, text::join};

/// An exercise with its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position and what is to be done in it.
    pub exercise: Exercise,
    /// The right moves, with the best defence between them.
    pub solution: Vec<Move>,
}

/// Every puzzle of `kind`, the easiest first.
pub fn puzzles(kind: Kind) -> &'static [Puzzle] {
    static ALL: LazyLock<[Vec<Puzzle>; 2]> = LazyLock::new(|| {
        let lines = || include_str!("../../../assets/puzzles/puzzles.tsv").lines();
        Kind::BOTH.map(|kind| lines().filter_map(|line| Puzzle::parse(kind, line)).collect())
    });
    &ALL[kind as usize]
}

impl Puzzle {
    fn parse(kind: Kind, line: &str) -> Option<Self> {
        let [name, position, moves, solution] = *line.split('\t').collect::<Vec<_>>() else {
            return None;
        };
        let position = Rules::new(kind).parse(position).ok().filter(|_| name == kind.name())?;
        let mut game = Game::new(position);
        solution.split(' ').try_for_each(|mv| game.play_text(mv)).ok()?;
        let goal = match kind {
            Kind::Chess => Goal::Mate(moves.parse().ok()?),
            Kind::Checkers if game.outcome().is_some() => Goal::Finish(moves.parse().ok()?),
            Kind::Checkers => Goal::LongestChain,
        };
        Some(Self { exercise: Exercise { position, goal }, solution: game.moves().into() })
    }
}

/// The game, the position, the moves allowed and the solution, parted by tabs.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Exercise { position, goal } = &self.exercise;
        let allowed = if let Goal::Mate(moves) | Goal::Finish(moves) = *goal { moves } else { 1 };
        write!(
            f,
            "{}\t{position}\t{allowed}\t{}",
            position.kind().name(),
            join(&self.solution, " ")
        )
    }
}
