//! Keeping out of dead ends behind other players' marbles, and getting round them.
//!
//! Gain alone leads a marble up against a wall, and back to it after every step away. So the
//! levels also measure the real way home, with the others' marbles standing still. It is a matter
//! of the position alone, and needs no memory of the game.

use crate::checkers::{Holes, Move, MoveList, Position, lattice::Ladders};

/// The length of a way that does not exist.
const NO_WAY: u8 = u8::MAX;

/// How far a player is from bringing one more marble home. Less is nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Remoteness {
    empty_holes: usize,
    /// The steps and single hops of the shortest way that never loses ground.
    onward: u8,
    /// Those of the shortest way round, if there is no way onward.
    roundabout: u8,
}

/// The other players' marbles, as they stand in the way of the player to move.
pub(super) struct Walls {
    /// They, and the holes where the player may not rest.
    marbles: Holes,
    /// Short hops alone, since the player's own marbles may stand in the way of long ones.
    ladders: Ladders,
    now: Remoteness,
}

impl Walls {
    pub(super) fn facing(position: &Position) -> Self {
        let others = position.with_marbles(Holes::EMPTY);
        let barred = position.rules().barred(position.turn()) - position.marbles(position.turn());
        let now = Remoteness { empty_holes: 0, onward: 0, roundabout: 0 };
        let walls = Self { marbles: others.occupied() | barred, ladders: others.ladders(), now };
        Self { now: walls.remoteness(position), ..walls }
    }

    /// The legal moves worth playing: in a dead end the quickest ways round, and elsewhere all but
    /// those that enter one.
    pub(super) fn open_moves(&self, position: &Position) -> MoveList {
        let mut moves = position.legal_moves();
        if self.now.onward == NO_WAY && self.now.roundabout != NO_WAY {
            let cost =
                |mv| (position.hands_over_the_win(mv), self.remoteness(&position.after_own(mv)));
            let least = moves.iter().map(|&mv| cost(mv)).min();
            moves.retain(|mv| Some(cost(*mv)) == least);
        } else {
            moves.retain(|mv| !self.is_dead_end(&position.after_own(*mv)));
        }
        moves
    }

    /// Whether the player has given up a way onward by coming to `reached`.
    pub(super) fn is_dead_end(&self, reached: &Position) -> bool {
        self.now.onward != NO_WAY
            && empty_holes(reached).len() == self.now.empty_holes
            && self.way_home(reached, false) == NO_WAY
    }

    /// The first of `moves` that comes nearest to bringing a marble home.
    pub(super) fn nearest(&self, position: &Position, moves: &[Move]) -> Option<Move> {
        moves.iter().copied().min_by_key(|&mv| self.remoteness(&position.after_own(mv)))
    }

    fn remoteness(&self, position: &Position) -> Remoteness {
        let onward = self.way_home(position, false);
        let roundabout = if onward == NO_WAY { self.way_home(position, true) } else { 0 };
        Remoteness { empty_holes: empty_holes(position).len(), onward, roundabout }
    }

    /// Spreads out from the empty holes of the far point until it meets a marble that is not home.
    ///
    /// The player's own marbles bar nothing, since one that stands on the way can go ahead.
    fn way_home(&self, position: &Position, may_retreat: bool) -> u8 {
        let point = position.size().far_point(position.turn());
        let (goal, stragglers) =
            (position.rules().goal(position.turn()), position.stragglers(position.turn()));
        let leading_to = |hole| {
            let barred = match may_retreat {
                false => point.onward(hole, true),
                true if goal.contains(hole) => Holes::EMPTY,
                true => goal,
            };
            (hole.neighbours() | self.ladders.hops(hole)) - barred
        };
        let (mut ring, mut seen, mut length) = (empty_holes(position), self.marbles, 0);
        while !ring.intersects(stragglers) {
            if ring.is_empty() {
                return NO_WAY;
            }
            seen |= ring;
            ring = ring.iter().fold(Holes::EMPTY, |all, hole| all | leading_to(hole)) - seen;
            length += 1;
        }
        length
    }
}

fn empty_holes(position: &Position) -> Holes {
    position.rules().goal(position.turn()) - position.occupied()
}
