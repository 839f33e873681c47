//! A game's moves, graded by what they lost.

use std::fmt;

use super::{Curve, Judgement, Prospect, chances::sigmoid, judge, judgement::WON, slip::Slip};
use crate::{Game, Move, Position, Seat};

/// The least loss that earns each [`Grade`], in the two measures of a [`Loss`]. Those of the chances
/// are for two players, and shrink with each one's share of a larger table.
const LEAST_CHANCES: [u32; 5] = [0, 1, 6, 12, 20];
const LEAST_MOVES: [u32; 5] = [0, 1, 70, 120, 200];

/// A move that is worse than another by more than this is not the best, however decided the game.
const TRIFLE: i32 = 20;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names are the grades")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// What a move cost the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    /// Percentage points of winning chances.
    Chances(u32),
    /// Hundredths of a move in the race, alone, where play goes on, or in a crowd if it is the graver.
    Moves(u32),
}

impl Loss {
    /// The grade of a move that loses this much between two players.
    pub const fn grade(self) -> Grade {
        self.grade_among(2)
    }

    const fn grade_among(self, players: u32) -> Grade {
        let (lost, least) = match self {
            Self::Chances(points) => (points.saturating_mul(players) / 2, LEAST_CHANCES),
            Self::Moves(hundredths) => (hundredths, LEAST_MOVES),
        };
        match () {
            () if lost >= least[Grade::Blunder as usize] => Grade::Blunder,
            () if lost >= least[Grade::Mistake as usize] => Grade::Mistake,
            () if lost >= least[Grade::Inaccuracy as usize] => Grade::Inaccuracy,
            () if lost >= least[Grade::Good as usize] => Grade::Good,
            () => Grade::Best,
        }
    }
}

/// A game, and the judgements of as many of its moves as have been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The game under review.
    pub game: Game,
    /// From the first move on.
    pub judgements: Vec<Judgement>,
}

impl Review {
    /// Judges every move of `game`.
    pub fn of(game: Game) -> Self {
        let mut review = Self { game, judgements: Vec::new() };
        while review.judge_next().is_some() {}
        review
    }

    /// Judges one more move, if there is one, and gives its index.
    pub fn judge_next(&mut self) -> Option<usize> {
        let index = self.judgements.len();
        self.judgements.push(judge(&self.game, index, &mut || false)?);
        Some(index)
    }

    /// What the move with this index lost, once it has been judged.
    ///
    /// The chances hardly move in a game that is all but decided, so a move that puts off a forced
    /// win or brings on a forced loss counts for no less than an inaccuracy.
    pub fn loss(&self, index: usize) -> Option<Loss> {
        let judgement = self.judgements.get(index)?;
        let least = Slip::of(judgement).map_or(Grade::Best, Slip::grade) as usize;
        Some(match self.measure(index)? {
            Loss::Chances(points) => {
                Loss::Chances(points.max((2 * LEAST_CHANCES[least]).div_ceil(self.players())))
            }
            Loss::Moves(hundredths) => Loss::Moves(hundredths.max(LEAST_MOVES[least])),
        })
    }

    /// The grade of the move with this index, once it has been judged.
    pub fn grade(&self, index: usize) -> Option<Grade> {
        Some(self.loss(index)?.grade_among(self.players()))
    }

    fn players(&self) -> u32 {
        self.game.start().players() as u32
    }

    /// Its loss in words that follow "it lost", such as "a mate in 1".
    pub fn loss_in_words(&self, index: usize) -> Option<String> {
        let (judgement, loss) = (self.judgements.get(index)?, self.loss(index)?);
        let is_measured = self.players() == 2
            && matches!(loss, Loss::Chances(_))
            && loss == self.measure(index)?;
        Some(match Slip::of(judgement) {
            Some(slip) if !is_measured => slip.words(self.game.kind()),
            _ => loss.to_string(),
        })
    }

    /// The line that [`Display`](fmt::Display) gives the move with this index, short of its mark.
    pub fn line(&self, index: usize) -> Option<String> {
        let (grade, mv) = (self.grade(index)?, self.game.moves().get(index)?);
        let seat = self.game.positions()[index].turn().number();
        let line = format!("{}\tp{seat}\t{mv}\t{grade}", self.game.round_of(index));
        Some(match self.better_move(index) {
            Some(better) => format!("{line}\tbetter {better}\tlost {}", self.loss_in_words(index)?),
            None => line,
        })
    }

    fn measure(&self, index: usize) -> Option<Loss> {
        let judgement = self.judgements.get(index)?;
        let (best, played) = (judgement.advice.value, judgement.value);
        let moves = match best - played {
            // A forced ending has no distance in moves from a position without one.
            lost if lost > WON / 4 => Loss::Moves(if played < -WON / 2 { 300 } else { 100 }),
            lost => Loss::Moves(lost.max(0) as u32),
        };
        let Some((curve, prospect)) = Curve::of(self.game.start()).zip(self.prospect(index)) else {
            return Some(moves);
        };
        let lost = curve.chances(prospect.at(best)) - curve.chances(prospect);
        let chances =
            Loss::Chances(((100.0 * lost).round() as u32).max((best - played > TRIFLE).into()));
        // In a crowd, so much is luck that even a leap backwards hardly changes the chances.
        let is_understated = self.players() > 2
            && moves.grade() > chances.grade_among(self.players()).max(Grade::Good);
        Some(if is_understated { moves } else { chances })
    }

    /// That of whoever made the move with this index, after it.
    fn prospect(&self, index: usize) -> Option<Prospect> {
        let [before, after] = self.game.positions().get(index..)?.first_chunk()?;
        Some(Prospect::new(after, before.turn(), self.judgements.get(index)?.value))
    }

    /// The move that should have been played instead of a poor one.
    pub fn better_move(&self, index: usize) -> Option<Move> {
        let best = &self.judgements.get(index)?.advice.best;
        let is_poor = self.grade(index)? > Grade::Good;
        self.game.positions()[index].parse_move(best).ok().filter(|_| is_poor)
    }

    /// The indices of the three moves that lost most, in order of play. People's come first.
    pub fn turning_points(&self) -> Vec<usize> {
        let is_persons =
            |index: usize| self.game.player(self.game.positions()[index].turn()).level.is_none();
        let mut poor: Vec<_> =
            (0..self.judgements.len()).filter(|&it| self.better_move(it).is_some()).collect();
        poor.sort_by_key(|&index| std::cmp::Reverse((is_persons(index), self.loss(index))));
        poor.truncate(3);
        poor.sort_unstable();
        poor
    }

    /// How `seat` stood after the move with this index, from 0 to 1: between two players its
    /// winning chances, and otherwise its lead in steps, with a half for level.
    pub fn standing(&self, seat: Seat, index: usize) -> Option<f32> {
        let (prospect, mover) = (self.prospect(index)?, self.game.positions()[index].turn());
        Some(match &self.game.positions()[index + 1] {
            Position::Checkers(race) if race.size().players() != 2 => {
                let steps_left = |seat| f32::from(race.steps_to_go(seat));
                let mean =
                    race.size().seats().map(steps_left).sum::<f32>() / race.size().players() as f32;
                match race.size().players() {
                    1 => 1.0 - steps_left(seat) / 160.0,
                    _ => sigmoid(mean - steps_left(seat), 30.0),
                }
            }
            position => {
                let chances = Curve::of(position)?.chances(prospect);
                if seat == mover { chances } else { 1.0 - chances }
            }
        })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["best", "good", "inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Chances(points) => write!(f, "{points}% of the winning chances"),
            Self::Moves(hundredths) => {
                write!(f, "{}.{} moves", hundredths / 100, hundredths / 10 % 10)
            }
        }
    }
}

/// A line for each move: its round, seat, text and grade, and for a poor one the better move and
/// the loss, parted by tabs. A turning point says so last.
impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turning_points = self.turning_points();
        for (index, line) in (0..).map_while(|index| Some((index, self.line(index)?))) {
            let mark = if turning_points.contains(&index) { "\tturning point" } else { "" };
            writeln!(f, "{line}{mark}")?;
        }
        Ok(())
    }
}
