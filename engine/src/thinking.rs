//! What a search may spend, and what it reports.

/// Bounds on one search. They can only shorten what a level does by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// The most single moves to look ahead.
    pub depth: Option<u32>,
}

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Ahead by this many hundredths of a pawn.
    Centipawns(i32),
    /// Mates in this many moves, or is mated if negative.
    Mate(i32),
}

/// The result of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought<M> {
    /// The move to play.
    pub best: M,
    /// The verdict, from levels that form one.
    pub score: Option<Score>,
    /// How many single moves ahead it looked.
    pub depth: u32,
    /// How many positions it visited.
    pub nodes: u64,
}

impl<M> Thought<M> {
    /// A move chosen by weighing `candidates` moves against each other.
    pub(crate) fn chosen_from(candidates: usize, best: M) -> Self {
        Self { best, score: None, depth: 1, nodes: candidates as u64 }
    }

    pub(crate) fn map<N>(self, convert: impl FnOnce(M) -> N) -> Thought<N> {
        let Self { best, score, depth, nodes } = self;
        Thought { best: convert(best), score, depth, nodes }
    }
}

/// Counts nodes and says when a search must end.
///
/// The caller supplies the stop test, so the engine needs neither a clock nor threads.
pub(crate) struct Meter<'a> {
    nodes: u64,
    budget: u64,
    interrupted: Option<&'a mut dyn FnMut() -> bool>,
}

/// A search ran out of nodes or was told to stop.
#[derive(Debug)]
pub(crate) struct Stopped;

impl<'a> Meter<'a> {
    const NODES_PER_POLL: u64 = 1024;

    pub(crate) fn new(budget: Option<u64>, interrupted: &'a mut dyn FnMut() -> bool) -> Self {
        Self { nodes: 0, budget: budget.unwrap_or(u64::MAX), interrupted: Some(interrupted) }
    }

    /// For searches so shallow that they need no stopping.
    pub(crate) fn unlimited() -> Self {
        Self { nodes: 0, budget: u64::MAX, interrupted: None }
    }

    /// Counts one node, if the search may go on.
    pub(crate) fn tick(&mut self) -> Result<(), Stopped> {
        let poll = self.nodes % Self::NODES_PER_POLL == Self::NODES_PER_POLL - 1;
        if poll && self.interrupted.as_mut().is_some_and(|interrupted| interrupted()) {
            self.budget = self.nodes;
        }
        if self.nodes >= self.budget {
            return Err(Stopped);
        }
        self.nodes += 1;
        Ok(())
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }
}
