//! What a search may spend.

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

    /// Counts several nodes.
    pub(crate) fn spend(&mut self, nodes: u64) -> Result<(), Stopped> {
        (0..nodes).try_for_each(|_| self.tick())
    }

    pub(crate) fn nodes_left(&self) -> u64 {
        self.limit - self.nodes
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }
}
