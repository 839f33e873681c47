//! What a search reports.

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Ahead by this many hundredths of a pawn, or in Star Checkers of a move.
    Centipawns(i32),
    /// Mates or fills its point in this many moves of its own; if negative, the other side does.
    Mate(i32),
}

impl Score {
    /// The same for the other side.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Centipawns(lead) => Self::Centipawns(-lead),
            Self::Mate(moves) => Self::Mate(-moves),
        }
    }

    /// Greater for the better score.
    pub(crate) const fn rank(self) -> i32 {
        match self {
            Self::Centipawns(lead) => lead,
            Self::Mate(moves) => moves.signum() * 1_000_000 - moves,
        }
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult<M> {
    /// The move to play.
    pub best: M,
    /// The legal moves expected after it, in turn, from levels that foresee any.
    pub sequel: Vec<M>,
    /// The verdict, from levels that form one.
    pub score: Option<Score>,
    /// How many single moves ahead it looked.
    pub depth: u32,
    /// How many positions it visited.
    pub nodes: u64,
}

impl<M> SearchResult<M> {
    /// The best line: the move to play, and then its sequel.
    pub fn line(&self) -> impl Iterator<Item = &M> {
        std::iter::once(&self.best).chain(&self.sequel)
    }

    /// A move chosen by weighing `candidates` moves against each other.
    pub(crate) fn chosen_from(candidates: usize, best: M) -> Self {
        Self { best, sequel: Vec::new(), score: None, depth: 1, nodes: candidates as u64 }
    }

    pub(crate) fn map<N>(self, convert: impl Fn(M) -> N) -> SearchResult<N> {
        let Self { best, sequel, score, depth, nodes } = self;
        SearchResult {
            best: convert(best),
            sequel: sequel.into_iter().map(convert).collect(),
            score,
            depth,
            nodes,
        }
    }
}
