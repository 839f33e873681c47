//! What another player at a crowded table is likely to do, going by what they have done.

use super::evaluation::Evaluation;
use crate::{
    Seat,
    checkers::{Holes, Move, Position, computer::sharp},
    rng::scramble,
    search::{Budget, Stopped},
};

/// How many of a player's last moves are read.
const REMEMBERED: usize = 10;
/// Moves that are this close in appeal are as good as tied.
const TIE: i32 = 12;
/// The doubt about a player who has done nothing that was expected: two steps.
const GREATEST_DOUBT: i32 = 2 * sharp::STEP;

/// What a player looks for in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Taste {
    /// The longest stride.
    Distance,
    /// Progress, and a long chain for the next turn.
    Ladders,
    /// The army that looks best afterwards.
    Shape,
}

/// One player's way of choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Habit {
    taste: Taste,
    /// The percentage of their last moves that the taste does not explain.
    surprises: i32,
}

impl Habit {
    /// That of a player who has not been seen to move.
    pub(super) const UNKNOWN: Self = Self { taste: Taste::Shape, surprises: 50 };

    /// The habit that best explains the last moves of `seat`.
    pub(super) fn read(history: &[Position], seat: Seat, evaluation: &Evaluation) -> Self {
        let turns = history.array_windows().rev().filter(|[before, _]| before.turn() == seat);
        let played = |[before, after]: &[Position; 2]| {
            let (was, is) = (before.marbles(seat), after.marbles(seat));
            Some((*before, Move::Marble { from: (was - is).first()?, to: (is - was).first()? }))
        };
        let seen: Vec<_> = turns.take(REMEMBERED).filter_map(played).collect();
        let habit = |taste: Taste| {
            let misses = seen.iter().filter(|(it, mv)| !taste.explains(it, *mv, evaluation));
            // One odd move is forgiven, and a few moves prove little.
            let misses = misses.count().saturating_sub(1) + usize::from(seen.len() < 3);
            Self { taste, surprises: (100 * misses / seen.len().max(2)) as i32 }
        };
        let habits = [Taste::Ladders, Taste::Distance, Taste::Shape].map(habit);
        let likeliest = habits.into_iter().min_by_key(|habit| habit.surprises);

        likeliest.filter(|_| !seen.is_empty()).unwrap_or(Self::UNKNOWN)
    }

    /// Whether the player's next several moves can be counted on.
    pub(super) const fn is_settled(self) -> bool {
        self.surprises <= 20
    }

    /// A finish, or else the most appealing move once `lot` has settled the doubt. It is a pass if
    /// no move gains.
    pub(super) fn predict(
        self,
        position: &Position,
        evaluation: &Evaluation,
        lot: u64,
        budget: &mut Budget,
    ) -> Result<Move, Stopped> {
        let doubt = (TIE + GREATEST_DOUBT * self.surprises / 100) as u64;
        let (finishes, mut best) = (last_arrival(position), (i32::MIN, Move::Pass));
        let mut nodes = 1;
        self.taste.rate_moves(position, evaluation, |mv, appeal| {
            let Move::Marble { from, to } = mv else { return };
            let luck = scramble(lot << 16 | (from.index() << 8 | to.index()) as u64) >> 32;
            let appeal =
                if finishes(mv) { i32::MAX } else { appeal + ((luck * doubt) >> 32) as i32 };
            if appeal > best.0 {
                best = (appeal, mv);
            }
            nodes += u64::from(self.taste == Taste::Ladders);
        });
        budget.spend(nodes + u64::from(self.taste == Taste::Shape)).map(|()| best.1)
    }
}

impl Taste {
    /// Calls `visit` with each move that gains, and its appeal in hundredths of a step.
    #[inline]
    fn rate_moves(
        self,
        position: &Position,
        evaluation: &Evaluation,
        mut visit: impl FnMut(Move, i32),
    ) {
        let (seat, reach) = (position.turn(), position.reach());
        let point = position.size().far_point(seat);
        let onward = |from| point.onward(from, true);
        if position.sits_out(seat) {
            return;
        }
        if self == Self::Shape {
            // A step is worth about a quarter of a move, so the units are alike.
            return evaluation.rate_moves(position, onward, |from, to, merit| {
                visit(Move::Marble { from, to }, merit);
            });
        }
        let with_ladders = (self == Self::Ladders).then(|| sharp::quick_scores(position));
        for from in position.marbles(seat).iter() {
            for to in (reach.destinations(from) & onward(from)).iter() {
                let mv = Move::Marble { from, to };
                let stride = || position.gain(mv) * sharp::STEP;
                visit(mv, with_ladders.as_ref().map_or_else(stride, |score| score(from, to)));
            }
        }
    }

    fn explains(self, position: &Position, played: Move, evaluation: &Evaluation) -> bool {
        let (mut greatest, mut own) = (i32::MIN, None);
        self.rate_moves(position, evaluation, |mv, appeal| {
            greatest = greatest.max(appeal);
            own = own.or((mv == played).then_some(appeal));
        });
        own.is_some_and(|own| own + TIE >= greatest)
    }
}

/// Tells whether a move brings home the last marble that the player to move needs there.
#[inline]
pub(super) fn last_arrival(position: &Position) -> impl Fn(Move) -> bool {
    let seat = position.turn();
    let goal = position.rules().goal(seat);
    let last_holes = if position.arrivals_needed(seat) == 1 { goal } else { Holes::EMPTY };
    move |mv| matches!(mv, Move::Marble { from, to } if last_holes.contains(to) && !goal.contains(from))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Level, checkers::TableSize, computer, weights};

    #[test]
    fn each_level_is_known_by_its_moves() {
        let evaluation = Evaluation::new(&weights::read(super::super::CROWD_WEIGHTS));
        let levels = [Level::Easy, Level::Normal, Level::Sharp];
        let mut game = Game::new(crate::Position::checkers(TableSize::Three));
        for &level in levels.repeat(20).iter() {
            game.play(computer::choose(&game, level).unwrap()).unwrap();
        }
        let history = computer::history(&game, crate::Position::as_checkers);
        let habits: Vec<_> =
            Seat::all(3).map(|seat| Habit::read(&history, seat, &evaluation)).collect();
        assert!(!habits[0].is_settled());
        assert_eq!(habits[1], Habit { taste: Taste::Distance, surprises: 0 });
        assert_eq!(habits[2], Habit { taste: Taste::Ladders, surprises: 0 });
    }
}
