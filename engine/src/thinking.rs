//! What a search may spend, and what it reports.

/// Bounds on one search.
///
/// With neither bound a level spends its own budget, as in the game. A bound replaces Master's
/// budget, but can only shorten what the other levels do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// The most single moves to look ahead.
    pub depth: Option<u32>,
}

impl Limits {
    /// No bound at all: Master searches until it is interrupted or has nothing left to learn.
    pub const NONE: Self = Self { nodes: Some(u64::MAX), depth: None };

    /// The node budget of a level whose own is `usual`.
    pub(crate) fn nodes_or(self, usual: u64) -> Option<u64> {
        if self == Self::default() { Some(usual) } else { self.nodes }
    }
}

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Ahead by this many hundredths of a pawn, or in Star Checkers of a move.
    Centipawns(i32),
    /// Mates or fills its point in this many moves of its own; if negative, the other side does.
    Mate(i32),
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

/// Counts nodes and says when a search must end.
///
/// The caller supplies the stop test, so the engine needs neither a clock nor threads.
pub(crate) struct Budget<'a> {
    nodes: u64,
    limit: u64,
    interrupted: Option<&'a mut dyn FnMut() -> bool>,
}

/// A search ran out of nodes or was told to stop.
#[derive(Debug)]
pub(crate) struct Stopped;

impl<'a> Budget<'a> {
    const NODES_PER_POLL: u64 = 1024;

    pub(crate) fn new(limit: Option<u64>, interrupted: &'a mut dyn FnMut() -> bool) -> Self {
        Self { nodes: 0, limit: limit.unwrap_or(u64::MAX), interrupted: Some(interrupted) }
    }

    /// For searches so shallow that they need no stopping.
    pub(crate) fn unlimited() -> Self {
        Self { nodes: 0, limit: u64::MAX, interrupted: None }
    }

    /// Counts one node, if the search may go on.
    pub(crate) fn tick(&mut self) -> Result<(), Stopped> {
        let poll = self.nodes % Self::NODES_PER_POLL == Self::NODES_PER_POLL - 1;
        if poll && self.interrupted.as_mut().is_some_and(|interrupted| interrupted()) {
            self.limit = self.nodes;
        }
        if self.nodes >= self.limit {
            return Err(Stopped);
        }
        self.nodes += 1;
        Ok(())
    }

    pub(crate) fn nodes_left(&self) -> u64 {
        self.limit - self.nodes
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }
}
