//! Puzzles as lines of text, and the shipped ones.

use std::{fmt, sync::LazyLock};

use super::{Exercise, Goal, Puzzle, RatedPuzzle, Theme};
use crate::{Game, Kind, Rules, text::join};

/// The number of a line that is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} is not a puzzle")]
pub struct BadPuzzle(pub usize);

/// Every shipped puzzle, each game's the easiest first. A program that calls neither this nor
/// [`puzzles`] is built without them.
pub fn rated_puzzles() -> &'static [RatedPuzzle] {
    static ALL: LazyLock<Vec<RatedPuzzle>> = LazyLock::new(|| {
        read_puzzles(include_str!("../../../../assets/puzzles/puzzles.tsv"))
            .expect("the tests prove every puzzle")
    });
    &ALL
}

/// Every shipped puzzle of `kind`, the easiest first.
pub fn puzzles(kind: Kind) -> &'static [Puzzle] {
    static ALL: LazyLock<[Vec<Puzzle>; 2]> = LazyLock::new(|| {
        let all = || rated_puzzles().iter().map(|it| &it.puzzle);
        Kind::BOTH
            .map(|kind| all().filter(|it| it.exercise.position.kind() == kind).cloned().collect())
    });
    &ALL[kind as usize]
}

/// Reads lines that [`RatedPuzzle`] wrote.
pub fn read_puzzles(text: &str) -> Result<Vec<RatedPuzzle>, BadPuzzle> {
    text.lines().zip(1..).map(|(line, number)| read(line).ok_or(BadPuzzle(number))).collect()
}

fn read(line: &str) -> Option<RatedPuzzle> {
    let [kind, position, moves, solution, theme, rating] = *line.split('\t').collect::<Vec<_>>()
    else {
        return None;
    };
    let kind = Kind::from_name(kind)?;
    let theme = Theme::of(kind).iter().copied().find(|it| it.word() == theme)?;
    let position = Rules::new(kind).parse(position).ok()?;
    let mut game = Game::new(position);
    solution.split(' ').try_for_each(|mv| game.play_text(mv)).ok()?;
    let goal = match theme {
        Theme::Mate => Goal::Mate(moves.parse().ok()?),
        Theme::Finish => Goal::Finish(moves.parse().ok()?),
        Theme::Chain | Theme::Detour => Goal::LongestChain,
        _ => Goal::OneOf(game.moves()[..1].into()),
    };
    let puzzle = Puzzle { exercise: Exercise { position, goal }, solution: game.moves().into() };
    Some(RatedPuzzle { puzzle, theme, rating: rating.parse().ok()? })
}

/// The game, the position, the moves allowed and the solution, parted by tabs.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Exercise { position, goal } = &self.exercise;
        let allowed = match *goal {
            Goal::Mate(moves) | Goal::Finish(moves) => moves as usize,
            _ => self.length(),
        };
        write!(
            f,
            "{}\t{position}\t{allowed}\t{}",
            position.kind().name(),
            join(&self.solution, " ")
        )
    }
}

/// The same, and then its theme and rating.
impl fmt::Display for RatedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.puzzle, self.theme.word(), self.rating)
    }
}
